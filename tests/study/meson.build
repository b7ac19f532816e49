unit_tests += {
  'combinations': files('test-combinations.c'),
  'lattice-engineering': files('test-engineering.c'),
  'lattice-properties': files('test-properties.c'),
  'lattice-reference': files('test-reference.c'),
  'member-rules': files('test-member-rules.c'),
}
