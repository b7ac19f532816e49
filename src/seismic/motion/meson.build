core_sources += files('motion.c', 'oscillator.c', 'spectrum.c')
