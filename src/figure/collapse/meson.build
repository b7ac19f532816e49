figure_sources += files('curve.c', 'labels.c', 'sensitivity.c', 'shape.c', 'subject.c', 'timeline.c')
