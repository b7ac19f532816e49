gui_tests += {'predictor': files('test-predictor-page.c')}
