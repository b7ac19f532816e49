unit_tests += {
  'document': files('test-document.c'),
  'export': files('test-export.c'),
  'record-formats': files('test-record-formats.c'),
  's2k': files('test-s2k.c'),
  's2k-export': files('test-s2k-export.c'),
  's2k-loads': files('test-s2k-loads.c'),
  'samples-table': files('test-samples-table.c'),
  'series-columns': files('test-series-columns.c'),
  'export-model': files('test-export-model.c', 'random-structure.c'),
  'frame-file': files('test-frame-file.c', 'random-structure.c'),
  'json': files('test-json.c'),
  'series-file': files('test-series-file.c'),
  'table': files('test-table.c'),
}
unit_tests += {'catalogue-file': files('test-catalogue-file.c')}
