gui_support_dep = declare_dependency(
  link_with: static_library(
    'gui-support',
    ['gui-support.c', 'lattice-support.c'],
    dependencies: [toolkit_dep, support_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [app_dep, support_dep],
)
with_display = find_program('with-display.sh')

# Each folder adds {name: sources} for its programs that drive the window.
gui_tests = {}
foreach name : ['sliders', 'forms', 'pages', 'checks', 'files', 'chooser', 'input', 'storm', 'closing']
  gui_tests += {name: files('test-@0@.c'.format(name))}
endforeach
subdir('import')
subdir('sizing')
subdir('collapse')
subdir('predictor')
subdir('gridshell')
subdir('surrogate')

foreach name, sources : gui_tests
  test(
    'gui-' + name,
    with_display,
    args: executable('test-gui-' + name, sources, dependencies: gui_support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'gui',
    timeout: 600,
  )
endforeach

numbers_test = executable('test-gui-numbers', 'test-numbers.c', dependencies: gui_support_dep)
foreach language : ['en', 'ja']
  language_env = test_env
  language_env.set('LANGUAGE', language)
  language_env.set('SHELLWAVE_LOCALE_DIR', meson.project_build_root() / 'po')
  test(
    'gui-numbers-' + language,
    with_display,
    args: numbers_test,
    env: language_env,
    depends: translations,
    protocol: 'tap',
    suite: 'gui',
    timeout: 600,
  )
endforeach

test(
  'runner',
  executable('test-runner', 'test-runner.c', dependencies: gui_support_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'threads',
)

executable('bench-window', 'bench-window.c', dependencies: gui_support_dep)
executable('screenshots', 'screenshots.c', dependencies: gui_support_dep)
