"""Writes surrogate-reference.json: what scikit-learn, shap and SALib give on gridshells.csv.

Run it from this folder, with a Python that has those three packages.
"""
import importlib.metadata
import json

import numpy as np
import shap
from SALib.analyze import sobol
from SALib.sample.sobol import sample
from sklearn.compose import TransformedTargetRegressor
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor

table = np.loadtxt("gridshells.csv", delimiter=",", skiprows=1)
inputs, stress = table[:300, :8], table[:300, 8]
background, points = inputs[:100], table[300:310, :8]
problem = {"num_vars": 8, "names": list("abcdefgh"), "bounds": np.c_[inputs.min(0), inputs.max(0)]}
design = sample(problem, 2**15, calc_second_order=False, seed=1)


def scaled(model):
    return make_pipeline(StandardScaler(), model)


# Each has our hyperparameters, in our order, and the model that they mean.
models = {
    "linear": ([], LinearRegression()),
    "ridge": ([30], scaled(Ridge(30))),
    "svr": ([5, 0.5], TransformedTargetRegressor(
        scaled(SVR(C=5, gamma=0.5 / 8, epsilon=0.05, tol=0.01)), transformer=StandardScaler())),
    "knn": ([5, 1], scaled(KNeighborsRegressor(5, weights="distance"))),
    "tree": ([6, 8], DecisionTreeRegressor(max_depth=6, min_samples_leaf=8, random_state=0)),
}
packages = ("scikit-learn", "shap", "SALib")
results = {"versions": {name: importlib.metadata.version(name) for name in packages}}
for name, (recipe, model) in models.items():
    model.fit(inputs, stress)
    if name == "tree":
        values = shap.TreeExplainer(model, background, feature_perturbation="interventional").shap_values(points)
    else:
        values = shap.ExactExplainer(model.predict, background)(points).values
    indices = sobol.analyze(problem, model.predict(design), calc_second_order=False, seed=1)
    results[name] = {
        "recipe": recipe,
        "predictions": model.predict(points).tolist(),
        "shap": values.ravel().tolist(),
        "sobol_first": indices["S1"].tolist(),
        "sobol_total": indices["ST"].tolist(),
    }
with open("surrogate-reference.json", "w") as file:
    json.dump(results, file)
    file.write("\n")
