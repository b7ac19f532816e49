figure_sources += files('effects.c', 'names.c', 'scores.c', 'sensitivity.c', 'sets.c', 'shap.c')
