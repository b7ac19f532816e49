app_sources += files('surrogate-jobs.c', 'surrogates.c')
