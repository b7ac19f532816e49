"""compare and explain, beside the same work in Python (surrogates_peer.py) on the same cores."""
import math
import pathlib
import random

PEER = pathlib.Path(__file__).with_name("surrogates_peer.py")


def write_friedman(path, rows):
    """Friedman's function with noise and three idle inputs: a table that no tuning has seen."""
    draw = random.Random(rows)
    with open(path, "w") as file:
        print(*(f"x{j}" for j in range(1, 9)), "y", sep=",", file=file)
        for _ in range(rows):
            x = [draw.random() for _ in range(8)]
            y = 10 * math.sin(math.pi * x[0] * x[1]) + 20 * (x[2] - 0.5) ** 2 + 10 * x[3] + 5 * x[4]
            print(*x, y + draw.gauss(2, 0.3), sep=",", file=file)
    return path


def run(bench):
    table = bench.source / "tests/data/gridshells.csv"
    for name, words in [
        ("compare", ["compare", table]),
        ("explain gp", ["explain", table, "--model", "gp"]),
        ("explain symmetric", ["explain", table, "--model", "symmetric"]),
    ]:
        ours = bench.time([bench.cli, *words, "--target", "stress_MPa"], repeat=2)
        peer = bench.python_ml and bench.time([bench.python_ml, PEER, *words], repeat=1)
        bench.row(f"{name}, 400 gridshells", ours, "Python", peer)
    for rows in (100, 4000):
        table = write_friedman(bench.scratch / "friedman.csv", rows)
        for command in ("compare", "explain"):
            seconds, megabytes = bench.measure([bench.cli, command, table])
            bench.row(f"{command}, {rows} rows of Friedman's function", seconds, note=f"{megabytes:.0f} MB")
