# Each folder adds its own files and libraries to these lists. A folder may include only
# folders that come before it.
core_sources = []
core_deps = [gio_dep, math_dep, blas_dep, lapacke_dep]
subdir('base')
subdir('frame')
subdir('seismic')
subdir('seismic/motion')
subdir('learn/network')
subdir('learn/regression')
subdir('learn/explain')
subdir('structure')
subdir('form')
subdir('model')
subdir('paper')
subdir('study')
subdir('gridshell')
subdir('io')

# The programs link the core itself. Its resources register themselves, so nothing else pulls them in.
core = static_library('core', core_sources, include_directories: includes, dependencies: core_deps)
core_dep = declare_dependency(
  link_with: core,
  link_args: ['-Wl,-u,sw_weights_get_resource', '-Wl,-u,sw_io_get_resource'],
  include_directories: includes,
  dependencies: core_deps,
)
core_library = shared_library(
  'shellwave',
  link_whole: core,
  dependencies: core_deps,
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'shellwave.map',
  link_depends: 'shellwave.map',
  soversion: 3,
  install: true,
)
install_subdir('../include/shellwave', install_dir: get_option('includedir'))
import('pkgconfig').generate(
  core_library,
  description: 'Frame, seismic and surrogate analysis of lattice roofs',
  requires: ['gio-2.0'],
)

subdir('figure')
subdir('cli')
subdir('app')
