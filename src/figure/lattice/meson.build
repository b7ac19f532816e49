figure_sources += files(
  'builders.c',
  'combining.c',
  'earthquake.c',
  'forces.c',
  'images.c',
  'kinds.c',
  'loads.c',
  'range.c',
  'report-tables.c',
  'report.c',
  'shapes.c',
  'spectra.c',
)
