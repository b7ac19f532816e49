project(
  'shellwave',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'optimization=3', 'debug=true'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
app_id = 'org.shellwave.Shellwave'

add_project_arguments(
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wformat=2',
  '-Wwrite-strings',
  '-Wvla',
  '-Wundef',
  '-Wno-unused-parameter', # callbacks take what their signal gives
  '-fno-math-errno',
  '-fno-semantic-interposition',
  '-fopenmp-simd', # "omp simd" marks sums that may be reordered; it starts no threads
  '-DGETTEXT_PACKAGE="shellwave"',
  '-DSW_APP_ID="@0@"'.format(app_id),
  '-DSW_VERSION="@0@"'.format(meson.project_version()),
  '-DSW_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  language: 'c',
)

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
math_dep = cc.find_library('m')
blas_dep = dependency('openblas', include_type: 'system')
lapacke_dep = dependency('lapacke', include_type: 'system')
includes = include_directories('include', 'src')

subdir('data')
subdir('src')
subdir('data/man')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

alias_target('programs', app_program, cli_program, core_library, translations)
