cli_sources += files('collapse.c')
cli_commands += ['collapse']
