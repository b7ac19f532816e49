core_deps += cc.find_library('csv', has_headers: 'csv.h')
core_sources += files(
  'csv.c',
  'table-cell.c',
  'table-layout.c',
  'table-reader.c',
  'table-rows.c',
  'table.c',
)
