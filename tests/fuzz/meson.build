# The suite replays each target's corpus. ./run builds the targets with libFuzzer.
foreach name : ['design', 'record', 'table', 'weights']
  source = files('fuzz-@0@.c'.format(name))
  test(
    'replay-' + name,
    executable('replay-' + name, source, 'replay.c', dependencies: core_dep),
    args: meson.current_source_dir() / 'corpus' / name,
    env: test_env,
  )
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + name, source, dependencies: core_dep, link_args: '-fsanitize=fuzzer')
  endif
endforeach
