unit_tests += {
  'collapse-published': files('../builder.c', 'push.c', 'test-published.c'),
  'collapse-random': files('../domes.c', 'push.c', 'test-random.c'),
  'collapse-struts': files('../builder.c', 'push.c', 'test-struts.c'),
  'collapse-tangent': files('../domes.c', 'test-tangent.c'),
}
threaded_tests += ['collapse-random']
