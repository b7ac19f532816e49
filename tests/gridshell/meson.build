unit_tests += {
  'gridshell-properties': files('test-properties.c'),
  'gridshell-reference': files('test-reference.c'),
  'gridshell-search': files('test-search.c'),
  'rod': files('test-rod.c'),
}
threaded_tests += ['gridshell-properties']
