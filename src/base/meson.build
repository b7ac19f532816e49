core_sources += files(
  'error.c',
  'file.c',
  'init.c',
  'matrix.c',
  'parallel.c',
  'parameter.c',
  'random.c',
  'sort.c',
  'task.c',
)
