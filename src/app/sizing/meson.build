app_sources += files('schedule-dialog.c', 'sizer.c', 'sizing-button.c')
app_templates += ['sizing/button.ui', 'sizing/schedule-dialog.ui']
