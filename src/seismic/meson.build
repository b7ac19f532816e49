core_sources += files('response.c', 'series.c', 'static-load.c')
