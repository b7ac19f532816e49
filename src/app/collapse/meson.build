app_sources += files(
  'collapse-job.c',
  'collapse-page.c',
  'curve-input.c',
  'growing-curve.c',
  'stability-pane.c',
)
app_pages += ['collapse']
app_templates += ['collapse/page.ui', 'collapse/stability-pane.ui']
