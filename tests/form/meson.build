unit_tests += {'forms': files('test-forms.c'), 'presets': files('test-presets.c')}
