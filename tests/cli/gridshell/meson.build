unit_tests += {'cli-gridshell': files('test-gridshell.c')}
