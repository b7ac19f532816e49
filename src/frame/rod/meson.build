core_sources += files('buckling.c', 'interior.c', 'rod.c', 'small.c', 'statics.c')
