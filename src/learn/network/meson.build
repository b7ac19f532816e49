core_sources += files('layers.c', 'network.c', 'trainer.c')
