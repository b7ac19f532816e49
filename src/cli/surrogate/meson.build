cli_sources += files('compare.c', 'explain.c', 'table-options.c')
cli_commands += ['compare', 'explain']
