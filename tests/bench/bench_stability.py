"""Collapse of whole designs: the gymnasium's checks, the paper's sizing, seeded roofs and the quick estimate."""
import collections
import concurrent.futures
import json
import random
import subprocess

from made_designs import seeded_design

GYMNASIUM = ("--span 32 --length 44 --rise 5 --nx 12 --column-height 7 --snow-depth 1.5 --wind 1000 --finishes 600 "
             "--tube chords=0.2674x0.009 --tube diagonals=0.3556x0.0095 --tube edges=0.2674x0.009").split()
ROOFS = range(2000, 3000)
CHECKED_ROOFS = range(1000, 1150)  # the estimate was set on seeds below 150


def run_all(bench, commands):
    """One result for each command that is not refused."""
    def run_one(words):
        done = subprocess.run([bench.cli, *map(str, words), "--json"], capture_output=True, timeout=300)
        if done.returncode not in (0, 1):
            raise SystemExit(f"{words} ended with {done.returncode}")
        return json.loads(done.stdout) if done.returncode == 0 else None
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        return [result for result in pool.map(run_one, commands) if result is not None]


def tabulate_paper(bench):
    """The ratio depends on neither the span nor the safety factor, which only scale the roof and its wall."""
    for slenderness in (30, 45, 60):
        for angle in (30, 45, 60):
            results = run_all(bench, [["collapse", "--safety-factor", 4, "--slenderness", slenderness,
                                       "--half-angle", angle, "--nx", nx, "--ny", ny]
                                      for nx in (8, 16, 24) for ny in (8, 12)])
            ratios = [result["load_factor"] / 4 for result in results]
            print(f"slenderness {slenderness}, {angle} degrees: {min(ratios):.2f} to {max(ratios):.2f} of the target")


def survey_outcomes(bench):
    cases = ["dead", "G + S", "snow", "G + 0.5S + W", "earthquake"]
    results = run_all(bench, [["collapse", *seeded_design(seed, 7), "--direction-rule", "single",
                               "--case", random.Random(seed).choice(cases)] for seed in ROOFS])
    print(f"{len(results)} of {len(ROOFS)} seeded roofs: {dict(collections.Counter(r['outcome'] for r in results))}")
    loads = collections.Counter(load["outcome"] for result in results for load in result["loads"])
    print(f"all their loads: {dict(loads)}")


def judge_estimate(bench):
    results = run_all(bench, [["collapse", "--checks", *seeded_design(seed)] for seed in CHECKED_ROOFS])
    rows = [row for result in results for row in result["combinations"]]
    for seismic in (False, True):
        # An earthquake's estimate also scales gravity, so it compares with a multiple only from 1 up.
        chosen = [row for row in rows if (" along " in row["load"]) == seismic
                  and (not seismic or row["estimated_collapse_factor"] >= 1)]
        ratios = sorted(row["stable_factor"] / row["estimated_collapse_factor"] for row in chosen)
        print(f"{len(ratios)} {'seismic' if seismic else 'static'} combinations of {len(results)} roofs: "
              f"{sum(ratio < 1 for ratio in ratios)} unsafe, true over estimate from {ratios[0]:.2f}, "
              f"median {ratios[len(ratios) // 2]:.2f}")
    failing = [row for row in rows if row["stable_factor"] < row["required_factor"]]
    passed = sum(row["estimated_collapse_factor"] >= row["required_factor"] for row in failing)
    print(f"of {len(failing)} that truly fail, the estimate passes {passed}")


def run(bench):
    bench.row("gymnasium, all collapse checks", bench.time([bench.cli, "collapse", "--checks", *GYMNASIUM], 1))
    tabulate_paper(bench)
    survey_outcomes(bench)
    judge_estimate(bench)
