gui_tests += {'sizing': files('test-sizing.c')}
