figure_sources += files('scan.c', 'structure.c')
