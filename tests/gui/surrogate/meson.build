gui_tests += {'surrogate': files('test-surrogate.c')}
