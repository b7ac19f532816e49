"""The exact analysis through `sweep` and `analyse`, beside OpenSees."""
import json
import random
import subprocess

NAMES = ("span", "half_angle", "nx", "ny", "slenderness", "safety_factor")
LARGE = (80, 40, 76, 38, 20, 3)


def options(design):
    return [word for name, value in zip(NAMES, design) for word in ("--" + name.replace("_", "-"), str(value))]


def table(bench, rows, nx, ny):
    """Fresh designs from the paper's range, all of one size."""
    draw = random.Random(f"{nx} {ny}").uniform
    path = bench.scratch / "designs.csv"
    with path.open("w") as out:
        print(*NAMES, sep=",", file=out)
        for _ in range(rows):
            print(draw(20, 40), draw(30, 60), nx, ny, draw(30, 60), draw(3, 6), sep=",", file=out)
    return [bench.cli, "sweep", path, "-o", bench.scratch / "results.csv"]


def peer_output(argv, **settings):
    lines = subprocess.run(argv, check=True, capture_output=True, text=True, **settings).stdout.splitlines()
    return [float(word) for line in lines if line.startswith("result") for word in line.split()[1:]]


def opensees_seconds(bench, design, modes=None):
    """With the modes of all classes up to 90 % of the mass, unless their number is given."""
    if not bench.python_fe:
        return None
    path = bench.scratch / "shell.json"
    with path.open("w") as out:
        subprocess.run([bench.cli, "analyse", *options(design), "--json", "--shapes", "--members"],
                       stdout=out, stderr=subprocess.DEVNULL, check=True)
    if modes is None:
        modes = peer_output([bench.build / "tests/bench/bench-mode-count", *map(str, design)])[0]
    seconds, moment = peer_output([bench.python_fe, bench.source / "tests/bench/opensees_lattice.py", path, str(int(modes))])
    ours = json.loads(path.read_text())["cqc"]["max_moment_Nm"]
    if abs(moment / ours - 1) > 0.01:
        print(f"  (OpenSees gives a largest moment {moment / ours:.3g} times ours)")
    return seconds


def reference_seconds(bench, design):
    script = f"import opensees_peer as p; print('result', p.seconds(p.Shell{design}))"
    return peer_output([bench.python_fe, "-B", "-c", script], cwd=bench.reference)[0]


def run(bench):
    for nx, ny in ((8, 8), (8, 12), (14, 10), (24, 8), (24, 12)):
        design = (30, 45, nx, ny, 45, 4.5)
        seconds = bench.time(table(bench, 400, nx, ny) + ["--threads", 1]) / 400
        bench.row(f"sweep --threads 1, {nx} x {ny}, per shell", seconds, "OpenSees", opensees_seconds(bench, design))
        if bench.reference and bench.python_fe:
            bench.row("  beside the reference script", seconds, "OpenSees", reference_seconds(bench, design))
    command = table(bench, 1000, 24, 12)
    one, two = (bench.time(command + ["--threads", count], repeat=2) / 1000 for count in (1, 2))
    bench.row("sweep --threads 2, 24 x 12, per shell", two, note=f"{one / two:.2f} times one thread")
    for extra in ("--envelope", "--checks"):
        seconds = bench.time(table(bench, 200, 24, 12) + ["--threads", 1, extra]) / 200
        bench.row(f"sweep --threads 1 {extra}, 24 x 12, per shell", seconds)
    for rows in (2000, 200000):
        seconds, megabytes = bench.measure(table(bench, rows, 8, 8))
        bench.row(f"sweep, {rows} shells of 8 x 8", seconds, note=f"{megabytes:.0f} MB")

    for design in ((30, 45, 24, 12, 45, 4.5), (50, 40, 41, 21, 30, 3), LARGE, (120, 40, 120, 60, 14, 3)):
        command = [bench.cli, "analyse", *options(design), "--json"]
        seconds, megabytes = min(bench.measure(command) for _ in range(3))
        peer = opensees_seconds(bench, design, 100) if design == LARGE else None
        bench.row(f"analyse, {design[2]} x {design[3]}", seconds, "OpenSees", peer, f"{megabytes:.0f} MB")
    subprocess.run([bench.build / "tests/bench/bench-stages", "24", "12"], check=True)
