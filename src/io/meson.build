core_deps += cc.find_library('csv', has_headers: 'csv.h')
core_sources += files(
  'csv.c',
  'document-read.c',
  'document-write.c',
  'document.c',
  'record-knet.c',
  'record-peer.c',
  'record-text.c',
  'series-columns.c',
  'series-file.c',
  'table-layout.c',
  'table-reader.c',
  'table-rows.c',
  'table.c',
  'text.c',
  'unit.c',
)
