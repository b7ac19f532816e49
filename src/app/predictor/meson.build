app_sources += files('jobs.c', 'predictor-page.c', 'training-form.c')
app_pages += ['predictor']
app_templates += ['predictor/page.ui', 'predictor/training-form.ui']
