core_sources += files(
  'band.c',
  'beam.c',
  'buckling.c',
  'factor.c',
  'frame.c',
  'freedoms.c',
  'incidence.c',
  'lanczos.c',
  'modal-results.c',
  'modal-solvers.c',
  'modes.c',
  'ordering.c',
  'solver.c',
  'state.c',
  'symmetry.c',
)
subdir('rod')
