unit_tests += {
  'marks': files('figure-support.c', 'test-marks.c'),
  'range': files('test-range.c'),
  'room': files('figure-support.c', 'test-room.c'),
  'toolkit': files('figure-support.c', 'test-toolkit.c'),
  'building-figures': files('figure-support.c', 'test-building-figures.c'),
  'lattice-figures': files('figure-support.c', 'test-lattice-figures.c'),
}
executable('bench-figures', 'bench-figures.c', dependencies: figure_dep)
threaded_tests += ['range']
