unit_tests += {'network': files('test-network.c')}
