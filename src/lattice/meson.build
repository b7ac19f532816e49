core_sources += files('analysis.c', 'design.c', 'mesh.c', 'model.c', 'parameters.c')
