figure_sources += files('cells.c', 'checks.c', 'collapse.c', 'inputs.c', 'reactions.c', 'report.c', 'seismic.c')
