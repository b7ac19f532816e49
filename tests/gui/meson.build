gui_support_dep = declare_dependency(
  link_with: static_library('gui-support', 'gui-support.c', dependencies: [app_dep.partial_dependency(compile_args: true, includes: true), support_dep]),
  include_directories: include_directories('.'),
  dependencies: [app_dep, support_dep],
)
with_display = find_program('with-display.sh')

# Each folder adds {name: sources} for its programs that drive the window.
gui_tests = {}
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

executable('screenshots', 'screenshots.c', dependencies: gui_support_dep)
