cli_sources += files('size.c', 'summary.c')
cli_commands += ['size']
