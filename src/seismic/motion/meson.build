core_sources += files(
  'artificial.c',
  'history.c',
  'modal-motion.c',
  'motion.c',
  'oscillator.c',
  'peak-search.c',
  'spectrum.c',
)
