unit_tests += {'figure-gridshell': files('test-figures.c')}
