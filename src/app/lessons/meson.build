app_sources += [files('lessons.c'), data_resources]
app_templates += ['lesson-pane.ui']
