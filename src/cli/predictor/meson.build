cli_sources += files('dataset.c', 'evaluate.c', 'options.c', 'train.c', 'tune.c')
cli_commands += ['dataset', 'train', 'evaluate', 'cross_validate', 'search']
