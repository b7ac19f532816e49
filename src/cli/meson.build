cli_sources = files('arguments.c', 'main.c', 'output.c')
# Each folder names its commands; "name" stands for "const SwCommand sw_command_name".
cli_commands = []
subdir('lattice')
subdir('sizing')
subdir('plot')
subdir('earthquake')
subdir('collapse')
subdir('predictor')
subdir('gridshell')
subdir('surrogate')

command_list = ''
foreach name : cli_commands
  command_list += 'EACH(sw_command_@0@) '.format(name)
endforeach
configure_file(output: 'command-list.h', configuration: {'SW_COMMANDS(EACH)': command_list})

cli_program = executable('shellwave-cli', cli_sources, dependencies: figure_dep, install: true)
