core_sources += files(
  'checks.c',
  'collapse.c',
  'history.c',
  'results-checks.c',
  'results-earthquake.c',
  'results-model.c',
  'results.c',
  'study.c',
  'supports.c',
  'verdict-gaps.c',
  'verdict.c',
)
