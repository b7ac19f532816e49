core_sources += files('effects.c', 'explanation.c', 'shap.c', 'sobol.c', 'tree-shap.c')
