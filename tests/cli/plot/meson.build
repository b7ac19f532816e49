unit_tests += {'cli-plot': files('../../figure/figure-support.c', 'test-plot.c')}
