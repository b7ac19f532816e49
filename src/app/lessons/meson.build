app_sources += data_resources
