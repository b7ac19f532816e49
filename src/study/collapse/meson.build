core_sources += files('cases.c', 'confirm.c', 'model.c', 'runs.c')
