"""The gridshell: single analyses, its sliders, a table beside OpenSees, and the search.

OpenSees is timed on the first 24 designs of a seeded table, and Shellwave on the same ones.
SHELLWAVE_BENCH_GRIDSHELLS=400 takes all of them, which adds some minutes.
"""

import json
import os
import statistics
import subprocess

SHAPE = "--h1 6.3 --h2 5.8 --h3 6.6 --d1 15.2 --d2 17.1 --d3 16.4 --length 35.2".split()


def time_slider(bench, grid):
    display = bench.source / "tests/gui/with-display.sh"
    output = subprocess.run(
        [display, bench.build / "tests/gui/gridshell/bench-slider", grid],
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=True,
        text=True,
    )
    moves = [line.split() for line in output.stdout.splitlines() if line.startswith("move ")]
    slowest = statistics.quantiles([float(move[1]) for move in moves], n=20)[-1]
    processor = statistics.median(float(move[2]) for move in moves)
    note = f"95th percentile; median processor time {1e3 * processor:.0f} ms"
    bench.row(f"window, slider to picture, G = {grid} m", slowest, note=note)


def run(bench):
    for grid in "2", "1", "0.5":
        time_slider(bench, grid)
    for grid in "2", "1", "0.5", "0.25":
        seconds = bench.time([bench.cli, "gridshell", *SHAPE, "--grid", grid])
        bench.row(f"gridshell, G = {grid} m", seconds, note="statics and buckling, with start-up")

    table = os.path.join(bench.scratch, "gridshells.csv")
    generate = [bench.cli, "gridshell-table", "--seed", "77", "-o", table]
    bench.row("gridshell-table, 400 designs", bench.time(generate, repeat=1), note="all processors")
    bench.row("gridshell-lightest", bench.time([bench.cli, "gridshell-lightest"], repeat=1))

    rows = os.environ.get("SHELLWAVE_BENCH_GRIDSHELLS", "24")
    seconds = bench.time([*generate, "--rows", rows, "--threads", "1"])
    name = f"gridshell-table, {rows} designs, one thread"
    if bench.python_fe is None:
        bench.row(name, seconds)
        return
    script = os.path.join(os.path.dirname(__file__), "opensees_gridshell.py")
    output = subprocess.run(
        [bench.python_fe, script, table],
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
        capture_output=True,
        check=True,
        text=True,
    )
    peer = json.loads(output.stdout)
    if peer["difference"] > 1e-5:
        raise RuntimeError(f"OpenSees differs from Shellwave by {peer['difference']:.1e}")
    note = f"statics agree to {peer['difference']:.0e}; OpenSees does no buckling"
    bench.row(name, seconds, peer="OpenSees", peer_seconds=peer["seconds"], note=note)
