core_sources += files(
  'adaboost.c',
  'boosting.c',
  'comparison.c',
  'forest.c',
  'gaussian-process.c',
  'grower.c',
  'likelihood.c',
  'linear.c',
  'minimise.c',
  'model.c',
  'neighbours.c',
  'points.c',
  'recipe.c',
  'samples.c',
  'scaling.c',
  'svr.c',
  'trees.c',
  'xgboost.c',
)
core_deps += [
  cc.find_library('svm', has_headers: 'libsvm/svm.h'),
  cc.find_library('xgboost', has_headers: 'xgboost/c_api.h'),
]
