unit_tests += {'cli-analyse': files('test-analyse.c'), 'cli-sweep': files('test-sweep.c')}
unit_tests += {'cli-building': files('test-building.c')}
unit_tests += {'cli-inputs': files('test-inputs.c')}
unit_tests += {'cli-models': files('test-models.c')}
threaded_tests += ['cli-sweep']
unit_tests += {'cli-design-values': files('test-design-values.c')}
unit_tests += {'cli-size': files('test-size.c')}
