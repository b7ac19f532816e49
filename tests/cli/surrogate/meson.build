unit_tests += {
  'cli-surrogate': files('test-surrogate.c'),
  'surrogate-scores': files('test-scores.c'),
}
