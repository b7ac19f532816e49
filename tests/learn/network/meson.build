unit_tests += {'network': files('test-network.c')}
threaded_tests += ['network']
