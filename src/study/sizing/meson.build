core_sources += files(
  'annealing.c',
  'descent.c',
  'forecast.c',
  'influence.c',
  'lines.c',
  'obstacle.c',
  'screening.c',
  'search.c',
  'sizing.c',
  'space.c',
  'trial.c',
)
