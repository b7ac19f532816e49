core_sources += files('design.c', 'parameters.c')
