unit_tests += {'cli-nothing-lost': files('test-nothing-lost.c')}
