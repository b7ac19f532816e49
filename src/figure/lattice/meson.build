figure_sources += files(
  'builders.c',
  'cases.c',
  'combining.c',
  'earthquake.c',
  'forces.c',
  'images.c',
  'kinds.c',
  'loads.c',
  'range.c',
  'shapes.c',
  'spectra.c',
)
