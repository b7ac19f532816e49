man_pages = []
foreach name, program : {'shellwave': app_program, 'shellwave-cli': cli_program}
  man_pages += custom_target(
    input: ['make-page.py', name + '.1.in'],
    output: name + '.1',
    command: [find_program('python3'), '@INPUT@', program, meson.project_version()],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach
