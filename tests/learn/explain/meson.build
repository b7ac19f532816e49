unit_tests += {
  'shap': files('test-shap.c') + sample_fixtures,
  'sensitivity': files('test-sensitivity.c') + sample_fixtures,
}
threaded_tests += 'sensitivity'
