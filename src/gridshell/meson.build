core_sources += files('design.c')
