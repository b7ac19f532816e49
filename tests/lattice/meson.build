unit_tests += {'lattice-reference': files('test-reference.c')}
