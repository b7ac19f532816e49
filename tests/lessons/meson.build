unit_tests += {'lessons': files('test-lessons.c')}
