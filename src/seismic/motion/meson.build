core_sources += files('spectrum.c')
