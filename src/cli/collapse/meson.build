cli_sources += files('collapse.c', 'print.c')
cli_commands += ['collapse']
