executable('bench-stages', 'stages.c', dependencies: [core_dep, blas_dep])
executable('bench-mode-count', 'mode-count.c', dependencies: core_dep)
executable('bench-sizing-gap', 'sizing-gap.c', dependencies: core_dep)
