test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'SHELLWAVE_CLI': cli_program.full_path(),
})

add_test_setup(
  'address',
  env: {
    'ASAN_OPTIONS': 'exitcode=66', # not 1, which a refusal exits with
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1:exitcode=66',
  },
  timeout_multiplier: 4,
)
add_test_setup(
  'thread',
  env: {'TSAN_OPTIONS': 'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'tsan.supp'},
  timeout_multiplier: 4,
)

# The tests read our JSON with another library than the product's.
json_dep = dependency('json-glib-1.0', include_type: 'system')
support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: [core_dep, json_dep]),
  include_directories: include_directories('.'),
  dependencies: [figure_dep, json_dep, blas_dep, lapacke_dep],
)

# Each folder adds {name: sources} for its GLib test programs.
unit_tests = {}
threaded_tests = [] # names that also run under the thread sanitizer
foreach folder : [
  'base',
  'frame',
  'frame/collapse',
  'seismic',
  'seismic/motion',
  'learn/network',
  'learn/regression',
  'learn/explain',
  'structure',
  'form',
  'paper',
  'study',
  'gridshell',
  'io',
  'io/drawing',
  'figure',
  'figure/collapse',
  'figure/predictor',
  'figure/surrogate',
  'figure/gridshell',
  'cli',
  'cli/lattice',
  'cli/plot',
  'cli/earthquake',
  'cli/collapse',
  'cli/predictor',
  'cli/surrogate',
  'cli/gridshell',
  'lessons',
  'desktop',
]
  subdir(folder)
endforeach

foreach name, sources : unit_tests
  program = executable('test-' + name, sources, dependencies: support_dep)
  test(
    name,
    program,
    env: test_env,
    protocol: 'tap',
    depends: cli_program,
    timeout: 300,
    suite: name in threaded_tests ? ['threads'] : [],
  )
endforeach

test('layers', find_program('python3'), args: files('layers.py'))

subdir('gui')
subdir('bench')
subdir('fuzz')
