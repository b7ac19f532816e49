"""The work of compare and explain in scikit-learn, XGBoost, LightGBM, CatBoost, shap and SALib.

It has our grids, numbers of folds and sample sizes, and our economies: folds run in parallel on
all cores, and one fit scores every number of trees. scikit-learn's Gaussian process has no learnt
directions, so its grid is half of ours.
"""
import argparse
import itertools
import warnings

import numpy as np
from joblib import Parallel, cpu_count, delayed
from sklearn.compose import TransformedTargetRegressor
from sklearn.ensemble import AdaBoostRegressor, RandomForestRegressor
from sklearn.gaussian_process import GaussianProcessRegressor, kernels
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import r2_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor
from threadpoolctl import threadpool_limits

INPUTS, FOLDS, SOBOL_POINTS, BACKGROUND_ROWS, CURVE_POINTS, SHUFFLES = 8, 10, 8192, 100, 21, 5


def scaled(model):
    return make_pipeline(StandardScaler(), model)


def svr(cost, gamma):
    model = scaled(SVR(C=cost, gamma=gamma / INPUTS, epsilon=0.05, tol=0.01))
    return TransformedTargetRegressor(model, transformer=StandardScaler())


def adaboost(depth, loss, trees):
    return AdaBoostRegressor(DecisionTreeRegressor(max_depth=depth), n_estimators=trees, loss=loss, random_state=0)


def xgboost(depth, trees):
    from xgboost import XGBRegressor
    return XGBRegressor(max_depth=depth, n_estimators=trees, learning_rate=0.06, subsample=0.7, n_jobs=1,
                        colsample_bylevel=0.5, min_child_weight=3, tree_method="exact")


def leafwise(leaves, min_leaf, trees):
    from lightgbm import LGBMRegressor
    return LGBMRegressor(num_leaves=leaves, min_child_samples=min_leaf, n_estimators=trees, learning_rate=0.05,
                         subsample=0.7, subsample_freq=1, feature_fraction_bynode=0.5, n_jobs=1, verbose=-1)


def symmetric(depth, rate, trees):
    from catboost import CatBoostRegressor
    return CatBoostRegressor(depth=depth, learning_rate=rate, iterations=trees, rsm=0.5, subsample=0.7,
                             bootstrap_type="Bernoulli", thread_count=1, verbose=0, allow_writing_files=False)


def gp(log_target):
    kernel = kernels.ConstantKernel() * kernels.Matern(np.full(INPUTS, 5.0), nu=2.5) + kernels.WhiteKernel(0.02)
    model = scaled(GaussianProcessRegressor(kernel, normalize_y=True))
    return TransformedTargetRegressor(model, func=np.log, inverse_func=np.exp) if log_target else model


MODELS = {
    "linear": (LinearRegression, []),
    "ridge": (lambda penalty: scaled(Ridge(penalty)), [[0.01, 0.1, 1, 3, 10, 30, 100]]),
    "svr": (svr, [[1, 5, 25], [0.2, 0.5, 1.25]]),
    "knn": (lambda count, weights: scaled(KNeighborsRegressor(count, weights=weights)),
            [[1, 2, 3, 5, 7, 10, 15], ["uniform", "distance"]]),
    "tree": (lambda depth, leaf: DecisionTreeRegressor(max_depth=depth, min_samples_leaf=leaf),
             [[3, 4, 6, 8, 12], [1, 3, 5, 10]]),
    "forest": (lambda share, leaf: RandomForestRegressor(150, max_features=share, min_samples_leaf=leaf),
               [[0.5, 0.75, 1.0], [1, 3]]),
    "adaboost": (adaboost, [[8, 12], ["linear", "square"], [100, 200]]),
    "xgboost": (xgboost, [[3, 5], [100, 200, 400]]),
    "leafwise": (leafwise, [[6, 16], [4, 12], [150, 300, 600]]),
    "symmetric": (symmetric, [[4, 6], [0.04, 0.08], [200, 400, 800]]),
    "gp": (gp, [[False, True]]),
}
STAGED = {
    "adaboost": lambda model, x, trees: model._get_median_predict(x, min(trees, len(model.estimators_))),
    "xgboost": lambda model, x, trees: model.predict(x, iteration_range=(0, trees)),
    "leafwise": lambda model, x, trees: model.predict(x, num_iteration=trees),
    "symmetric": lambda model, x, trees: model.predict(x, ntree_end=trees),
}


def fit(name, recipe, x, y):
    warnings.simplefilter("ignore")
    return MODELS[name][0](*recipe).fit(x, y)


def predict_fold(name, recipes, x, y, unseen):
    """The recipes differ only in their number of trees."""
    model = fit(name, recipes[-1], x[~unseen], y[~unseen])
    shorter = [STAGED[name](model, x[unseen], recipe[-1]) for recipe in recipes[:-1]]
    return shorter + [model.predict(x[unseen])]


def validate(pool, name, groups, x, y):
    """The pooled R² of each recipe."""
    folds = [np.arange(len(y)) % FOLDS == fold for fold in range(FOLDS)]
    results = iter(pool(delayed(predict_fold)(name, group, x, y, fold) for group in groups for fold in folds))
    scores = {}
    for group in groups:
        predicted = np.empty((len(group), len(y)))
        for fold in folds:
            predicted[:, fold] = next(results)
        scores.update(zip(group, (r2_score(y, row) for row in predicted)))
    return scores


def tune(pool, name, x, y):
    axes = MODELS[name][1]
    recipes, stages = list(itertools.product(*axes)), len(axes[-1]) if name in STAGED else 1
    training = round(0.7 * len(y))
    groups = [recipes[i:i + stages] for i in range(0, len(recipes), stages)]
    scores = validate(pool, name, groups, x[:training], y[:training])
    return max(scores, key=scores.get)


def compare(pool, x, y):
    training = round(0.7 * len(y))
    for name in MODELS:
        recipe = tune(pool, name, x, y)
        tested, _ = pool(delayed(fit)(name, recipe, x[:rows], y[:rows]) for rows in (training, len(y)))
        held_out = r2_score(y[training:], tested.predict(x[training:]))
        print(f"{name:<10} {held_out:.3f} {validate(pool, name, [[recipe]], x, y)[recipe]:.3f} {recipe}", flush=True)


def predict_moved(model, x, column, values):
    moved = x.copy()
    moved[:, column] = values
    return model.predict(moved)


def study_input(model, x, y, column):
    """PDP, ALE, and the error with the input shuffled."""
    edges = np.quantile(x[:, column], np.linspace(0, 1, CURVE_POINTS), method="lower")
    bins = np.searchsorted(edges, x[:, column]).clip(1)
    steps = predict_moved(model, x, column, edges[bins]) - predict_moved(model, x, column, edges[bins - 1])
    shuffled = [predict_moved(model, x, column, np.random.permutation(x[:, column])) for _ in range(SHUFFLES)]
    return ([predict_moved(model, x, column, edge).mean() for edge in edges],
            np.cumsum(np.bincount(bins, steps)[1:] / np.bincount(bins)[1:]), np.mean((np.array(shuffled) - y) ** 2))


def shap_values(name, model, background, rows):
    if name == "symmetric":  # shap cannot set CatBoost's trees against a background; CatBoost can
        from catboost import Pool
        rows, background = (Pool(x, model.predict(x)) for x in (rows, background))
        return model.get_feature_importance(rows, type="ShapValues", reference_data=background, thread_count=1)[:, :-1]
    import shap
    if name in ("tree", "forest", "xgboost", "leafwise"):
        return shap.TreeExplainer(model, background, feature_perturbation="interventional").shap_values(
            rows, check_additivity=False)
    # One order and its reverse for each row, over the whole background.
    return shap.PermutationExplainer(model.predict, background)(rows, max_evals=2 * INPUTS + 1, silent=True).values


def explain(pool, name, x, y):
    from SALib.analyze import sobol
    from SALib.sample.sobol import sample
    model = fit(name, tune(pool, name, x, y), x, y)
    problem = {"num_vars": INPUTS, "names": list(map(str, range(INPUTS))), "bounds": np.c_[x.min(0), x.max(0)]}
    design = sample(problem, SOBOL_POINTS, calc_second_order=False, seed=1)
    results = np.concatenate(pool(delayed(model.predict)(part) for part in np.array_split(design, 32)))
    indices = sobol.analyze(problem, results, calc_second_order=False)
    pool(delayed(study_input)(model, x, y, column) for column in range(INPUTS))
    parts = np.array_split(x, cpu_count())
    values = np.vstack(pool(delayed(shap_values)(name, model, x[:BACKGROUND_ROWS], part) for part in parts))
    print(np.round([indices["S1"], indices["ST"], abs(values).mean(0)], 3))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["compare", "explain"])
    parser.add_argument("table", help="eight inputs, then the target")
    parser.add_argument("--model", choices=MODELS, default="gp")
    options = parser.parse_args()
    table = np.random.default_rng(0).permutation(np.loadtxt(options.table, delimiter=",", skiprows=1))
    x, y = table[:, :INPUTS], table[:, INPUTS]
    with threadpool_limits(1), Parallel(n_jobs=-1) as pool:
        if options.command == "compare":
            compare(pool, x, y)
        else:
            explain(pool, options.model, x, y)


if __name__ == "__main__":
    main()
