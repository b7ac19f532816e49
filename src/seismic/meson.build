core_sources += files('cover.c', 'envelope.c', 'response.c', 'series.c', 'static-load.c')
