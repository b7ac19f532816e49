cli_sources += files('picture-options.c', 'plot.c')
cli_commands += ['plot']
