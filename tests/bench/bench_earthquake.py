"""Time histories and exports, each checked against an independent program where one is at hand."""
import json
import math
import random
import subprocess

SMALL = ["--nx", "24", "--ny", "12", "--span", "34", "--half-angle", "41"]
LARGE = ["--nx", "76", "--ny", "38", "--span", "80"]

REFERENCE_HISTORY = """
import json, sys, time
sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
import numpy
from shell_oracle import Shell, analyse, history
ground = numpy.loadtxt(sys.argv[2], delimiter=",", skiprows=1)[:, 1]
shell = Shell(34, 41, 24, 12, 45, 4.5)
start = time.perf_counter()
peaks = history(shell, analyse(shell), ground, 0.01)
print(json.dumps(dict(peaks, seconds=time.perf_counter() - start)))
"""

RUN_SCRIPT = "import runpy, sys; print(runpy.run_path(sys.argv[1])['main']())"


def output(*argv):
    return subprocess.run([str(word) for word in argv], check=True, capture_output=True, text=True).stdout


def write_record(bench, seconds):
    """Noise at 100 Hz that stays strong throughout, which leaves the search the least to skip."""
    draw, value, rows = random.Random(seconds), 0.0, ["time (s),acceleration (m/s2)"]
    for i in range(100 * seconds):
        value = 0.85 * value + draw.gauss(0, 0.4)
        rows.append(f"{i / 100},{value * math.tanh(i / 100):.6f}")
    path = bench.scratch / f"{seconds}.csv"
    path.write_text("\n".join(rows))
    return path


def row(bench, name, *words):
    seconds, megabytes = min(bench.measure([bench.cli, *words]) for _ in range(2))
    bench.row(name, seconds, note=f"{megabytes:.0f} MB")


def compare_history(bench, record):
    argv = [bench.cli, "history", record, "--json", *SMALL]
    ours = json.loads(output(*argv))
    theirs = json.loads(output(bench.python_fe, "-c", REFERENCE_HISTORY, bench.reference, record))
    worst = max(abs(ours[key] / theirs[key] - 1) for key in ("max_moment_Nm", "max_base_shear_N"))
    bench.row("history, 60 s, 24 × 12, beside the reference", bench.time(argv), "SciPy", theirs["seconds"],
              f"peaks differ by {worst:.1e}")
    if worst > 0.01:
        raise SystemExit("the time history differs from the reference program")


def check_opensees(bench):
    script = bench.scratch / "roof.py"
    shells = {
        "24 × 12 in Y": ["opensees", *SMALL],
        "9 × 7 in X": ["opensees", "--nx", "9", "--ny", "7", "--direction", "x"],
        "own tube in Z": ["opensees", "--direction", "z", "--tube-diameter", "0.2", "--tube-thickness", "0.006"],
        "2 × 3, two-mode": ["two-mode-opensees", "--nx", "2", "--ny", "3"],
    }
    for name, words in shells.items():
        seconds = bench.time([bench.cli, "export", *words, "-o", script])
        worst = float(output(bench.python_fe, "-c", RUN_SCRIPT, script).splitlines()[-1])
        bench.row(f"export opensees, {name}", seconds, note=f"OpenSees differs by {worst:.0e}")
        if not worst < 1e-6:
            raise SystemExit("OpenSees does not give our periods and forces")


def run(bench):
    minute, ten_minutes = write_record(bench, 60), write_record(bench, 600)
    row(bench, "history, 60 s, 24 × 12", "history", minute, *SMALL)
    row(bench, "history, 60 s, 24 × 11 in X", "history", minute, *SMALL, "--ny", "11", "--direction", "x")
    row(bench, "history, 600 s, 24 × 12", "history", ten_minutes, *SMALL)
    row(bench, "history, 60 s, 76 × 38", "history", minute, *LARGE)
    row(bench, "history, 600 s, 76 × 38", "history", ten_minutes, *LARGE)
    for damping in ("0.005", "0.02", "0.05"):
        row(bench, f"history, artificial at damping {damping}, 24 × 12", "history", "artificial", "--seed", "23",
            "--damping", damping, *SMALL)
    for kind in ("loads", "members", "vtk", "opensees"):
        for name, shell in (("24 × 12", SMALL), ("76 × 38", LARGE)):
            row(bench, f"export {kind}, {name}", "export", kind, "-o", bench.scratch / kind, *shell)
    if bench.python_fe:
        check_opensees(bench)
        if bench.reference:
            compare_history(bench, minute)
