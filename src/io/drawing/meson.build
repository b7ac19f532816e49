core_sources += files(
  'box-tree.c',
  'cells.c',
  'convert.c',
  'drawing.c',
  'dxf-records.c',
  'dxf-shapes.c',
  'dxf.c',
  'near-miss.c',
  'obj.c',
  'overlaps.c',
  'pins.c',
  'weld.c',
)
