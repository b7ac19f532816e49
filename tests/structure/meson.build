unit_tests += {'building': files('test-building.c'), 'weather': files('test-weather.c')}
