core_sources += files(
  'design.c',
  'dome.c',
  'form.c',
  'formula.c',
  'imported.c',
  'parameter-rules.c',
  'parameters.c',
  'presets.c',
  'vault.c',
)
