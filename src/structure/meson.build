core_sources += files(
  'building.c',
  'catalogue.c',
  'edge-counts.c',
  'equal.c',
  'grow.c',
  'perimeter.c',
  'snow.c',
  'steel.c',
  'storey.c',
  'strips.c',
  'structure.c',
  'wind.c',
)
