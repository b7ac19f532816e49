sample_fixtures = files('sample-fixtures.c')
unit_tests += {
  'models': files('test-models.c') + sample_fixtures,
  'trees': files('test-trees.c') + sample_fixtures,
  'gaussian-process': files('test-gaussian-process.c') + sample_fixtures,
  'comparison': files('test-comparison.c') + sample_fixtures,
}
threaded_tests += 'comparison'

# This one calls XGBoost itself.
xgboost_test = executable(
  'test-xgboost',
  ['test-xgboost.c', sample_fixtures],
  dependencies: [support_dep, core_deps],
)
test('xgboost', xgboost_test, env: test_env, protocol: 'tap', timeout: 300)
