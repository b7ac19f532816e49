unit_tests += {
  'frame-published': files('builder.c', 'test-published.c'),
  'frame-statics': files('builder.c', 'test-statics.c'),
}
