core_sources += files('history.c')
core_sources += files(
  'analysis.c',
  'checks.c',
  'design.c',
  'mesh.c',
  'model.c',
  'parameters.c',
  'scan.c',
  'study.c',
)
