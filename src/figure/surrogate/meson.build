figure_sources += files('effects.c', 'names.c', 'scores.c', 'sensitivity.c', 'shap.c')
