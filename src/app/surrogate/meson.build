app_sources += files(
  'explain-page.c',
  'explainer.c',
  'models-page.c',
  'surrogate-jobs.c',
  'surrogates.c',
  'table-bar.c',
  'widgets.c',
)
app_pages += ['models', 'explain']
app_templates += ['surrogate/explain-page.ui', 'surrogate/models-page.ui', 'surrogate/table-bar.ui']
