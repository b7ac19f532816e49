executable('bench-stages', 'stages.c', dependencies: [core_dep, blas_dep])
executable('bench-mode-count', 'mode-count.c', dependencies: core_dep)
