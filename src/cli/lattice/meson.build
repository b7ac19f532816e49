cli_sources += files('design-options.c')
