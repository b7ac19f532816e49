unit_tests += {
  'document': files('test-document.c'),
  'export': files('test-export.c'),
  'series-file': files('test-series-file.c'),
  'table': files('test-table.c'),
}
