cli_sources += files('picture-options.c', 'plot.c', 'report.c')
cli_commands += ['plot', 'report']
