unit_tests += {
  'history': files('test-history.c'),
  'motion': files('test-motion.c'),
  'spectrum': files('test-spectrum.c'),
}
