gui_tests += {'collapse': files('test-collapse-page.c')}
