unit_tests += {'figure-predictor': files('test-figures.c')}
