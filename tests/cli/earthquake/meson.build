unit_tests += {'cli-earthquake': files('test-earthquake.c')}
