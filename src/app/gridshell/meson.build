app_sources += files(
  'gridshell-workspace.c',
  'prediction-panel.c',
  'results.c',
  'search-panel.c',
  'structure-page.c',
)
app_pages += ['structure']
app_templates += [
  'gridshell/prediction-panel.ui',
  'gridshell/search-panel.ui',
  'gridshell/structure-page.ui',
]
