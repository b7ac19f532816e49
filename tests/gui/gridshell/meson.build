gui_tests += {'structure': files('test-structure.c')}
executable('bench-slider', 'bench-slider.c', dependencies: gui_support_dep)
