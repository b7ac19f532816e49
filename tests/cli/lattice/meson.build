unit_tests += {'cli-analyse': files('test-analyse.c'), 'cli-sweep': files('test-sweep.c')}
threaded_tests += ['cli-sweep']
