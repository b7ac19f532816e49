test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'SHELLWAVE_CLI': cli_program.full_path(),
})

support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: core_dep),
  include_directories: include_directories('.'),
  dependencies: [figure_dep, blas_dep, lapacke_dep],
)

# Each folder adds {name: sources} for its GLib test programs.
unit_tests = {}
foreach folder : [
  'base',
  'frame',
  'seismic',
  'seismic/motion',
  'learn/network',
  'learn/regression',
  'learn/explain',
  'lattice',
  'lattice/predictor',
  'gridshell',
  'io',
  'figure',
  'figure/predictor',
  'figure/surrogate',
  'figure/gridshell',
  'cli',
  'cli/lattice',
  'cli/plot',
  'cli/earthquake',
  'cli/predictor',
  'cli/surrogate',
  'cli/gridshell',
]
  subdir(folder)
endforeach

foreach name, sources : unit_tests
  program = executable('test-' + name, sources, dependencies: support_dep)
  test(name, program, env: test_env, protocol: 'tap', depends: cli_program, timeout: 300)
endforeach

subdir('gui')
subdir('bench')
subdir('fuzz')
