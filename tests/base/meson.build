unit_tests += {'base': files('test-base.c')}
threaded_tests += ['base']
