unit_tests += {'cli-collapse': files('test-collapse.c')}
