unit_tests += {
  'collapse-checks': files('test-collapse-checks.c'),
  'combinations': files('test-combinations.c'),
  'lattice-engineering': files('test-engineering.c'),
  'lattice-properties': files('test-properties.c'),
  'lattice-reference': files('test-reference.c'),
  'member-rules': files('test-member-rules.c'),
}
threaded_tests += ['collapse-checks']
unit_tests += {'sizing': files('test-sizing.c')}
threaded_tests += ['sizing']
