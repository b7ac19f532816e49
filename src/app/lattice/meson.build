app_sources += files(
  'check-tables.c',
  'combination-table.c',
  'derived.c',
  'earthquake-page.c',
  'exports.c',
  'forms.c',
  'group-tubes.c',
  'fault-view.c',
  'imports.c',
  'lattice-page.c',
  'lattice-view.c',
  'lattice-workspace.c',
  'loads-page.c',
  'members-page.c',
  'modes-page.c',
  'overview-page.c',
  'own-combinations.c',
  'study-job.c',
  'result-facts.c',
  'verdict-label.c',
  'working-pane.c',
)
app_templates += 'lattice/group-tubes.ui'
app_templates += ['lattice/own-combinations.ui', 'lattice/working-pane.ui']
foreach name : ['overview', 'modes', 'loads', 'members', 'earthquake']
  app_pages += name
  app_templates += 'lattice/@0@-page.ui'.format(name)
endforeach
