cli_sources += files('analyse.c', 'lightest.c', 'summary.c', 'table.c')
cli_commands += ['gridshell', 'gridshell_table', 'gridshell_lightest']
