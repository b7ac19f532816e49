core_sources += files('mode-image.c')
