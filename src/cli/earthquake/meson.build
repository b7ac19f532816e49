cli_sources += files('export.c', 'history.c')
cli_commands += ['history', 'export']
