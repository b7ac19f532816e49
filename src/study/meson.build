core_sources += files(
  'history.c',
  'results-checks.c',
  'results-earthquake.c',
  'results-model.c',
  'results.c',
  'schedule.c',
  'storey.c',
  'study.c',
  'warnings.c',
)
subdir('checks')
subdir('collapse')
subdir('sizing')
