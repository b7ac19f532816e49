unit_tests += {
  'mode-image': files('test-mode-image.c'),
  'predictor-training': files('test-training.c'),
}
