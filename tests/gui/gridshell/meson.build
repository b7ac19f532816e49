gui_tests += {'structure': files('test-structure.c')}
