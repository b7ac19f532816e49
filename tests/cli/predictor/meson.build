unit_tests += {'cli-predictor': files('test-commands.c')}
