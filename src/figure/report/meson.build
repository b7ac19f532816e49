figure_sources += files('cells.c', 'checks.c', 'inputs.c', 'reactions.c', 'report.c', 'seismic.c')
