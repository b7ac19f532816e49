figure_sources = []
subdir('lattice')
subdir('predictor')
subdir('surrogate')
subdir('gridshell')
figure_dep = core_dep
