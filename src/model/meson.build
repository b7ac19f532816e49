core_sources += files('analysis.c', 'model.c', 'sizing.c', 'weather.c')
