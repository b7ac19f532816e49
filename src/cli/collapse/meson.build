cli_sources += files('collapse.c', 'print.c', 'raising.c')
cli_commands += ['collapse']
