"""Collapse: processor time and factors beside OpenSees, and memory at 1,000 nodes."""
import json
import random
import resource

from bench_frames import output_of, write
from made_frames import GRAVITY, crooked_dome, mixed_frame, tube

EXAMPLES = {"vault-on-pins": "dead", "vault-on-columns": "half snow", "dome": "half snow"}


def collapse(bench, path, case, *options):
    return [bench.cli, "collapse", "--frame", path, "--case", case, "--json", *options]


def peer(bench, path, case, *options):
    script = bench.source / "tests/bench/opensees_collapse.py"
    return output_of([bench.python_fe, script, bench.reference, path, case, *options])


def processor_seconds(argv):
    start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    output_of(argv)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start


def time_examples(bench):
    for name, case in EXAMPLES.items():
        path = bench.source / f"tests/data/frames/{name}.json"
        theirs = peer(bench, path, case, 2)["seconds"] if bench.python_fe and bench.reference else None
        for imperfection in (0, 0.2):
            command = collapse(bench, path, case, "--imperfection", imperfection)
            seconds = min(processor_seconds(command) for _ in range(3))
            bench.row(f"{name}, imperfection {imperfection}", seconds, "OpenSees", theirs)


def seeded_vault(bench, draw, most_panels):
    """On pins, springs, bearings or columns, with snow on half of it."""
    path = bench.scratch / "vault.json"
    nx, ny = draw.randint(3, most_panels), draw.randint(4, most_panels)
    diameter = draw.uniform(0.1, 0.3)
    bench.measure([bench.cli, "export", "frame", "-o", path, "--nx", nx, "--ny", ny,
                   "--span", ny * draw.uniform(2, 4), "--half-angle", draw.uniform(20, 70),
                   "--tube-diameter", diameter, "--tube-thickness", diameter / draw.uniform(15, 50),
                   "--joint-fixity", draw.choice([1, 1, 0.7, 0.3])])
    frame = json.loads(path.read_text(encoding="utf-8"))
    nodes = frame["nodes"]
    middle = max(node["at_m"][1] for node in nodes) / 2
    snow = [[i, 0, 0, -GRAVITY * node["mass_kg"]] for i, node in enumerate(nodes, 1) if node["at_m"][1] < middle]
    frame["load_cases"] = [frame["load_cases"][0], {"name": "half snow", "kind": "snow", "nodal": snow}]
    support = draw.choice(["pins", "springs", "bearings", "columns"])
    height, stiffness = draw.uniform(3, 7), 10 ** draw.uniform(6, 8)
    frame["sections"].append(tube("column", 0.6, 0.016))
    frame["links"] = []
    for number, node in enumerate(list(nodes), 1):
        if support == "pins" or not node.get("held"):
            continue
        node["held"] = []
        if support == "springs":
            node["springs"] = [stiffness, stiffness, 1e9, 0, 0, 0]
            continue
        x, y, z = node["at_m"]
        foot = [x, y, -height if support == "columns" else z]
        nodes.append({"at_m": foot, "held": ["x", "y", "z", "rx", "ry", "rz"]})
        if support == "bearings":
            frame["links"].append({"nodes": [len(nodes), number], "stiffness": [stiffness, stiffness, 1e9, 0, 0, 0]})
        else:
            frame["members"].append({"nodes": [len(nodes), number], "section": "column",
                                     "end_springs_Nm_rad": [None, draw.choice([None, 0])]})
    return frame


def seeded_roof(bench, seed, largest):
    draw = random.Random(seed)
    if seed % 4 == 0:
        return crooked_dome(draw.randint(2, largest // 2), jitter=draw.choice([0, 0.1]),
                            seed=seed, groups=draw.randint(1, 3))
    return mixed_frame(seed) if seed % 4 == 1 else seeded_vault(bench, draw, largest)


def compare_seeded_roofs(bench):
    for seed in [seed for seed in range(24) if seed % 4 != 1]:  # OpenSees fails on the mixed frames
        path = write(bench, seeded_roof(bench, seed, 7))
        options = ["--elastic"] if seed % 3 == 2 else []
        ours = output_of(collapse(bench, path, "half snow", "--imperfection", 0, *options))
        theirs = peer(bench, path, "half snow", 6, *options)["load_factor"]
        print("seed", seed, *options, f"{ours['outcome']} at {ours['stable_factor']:.4g}, OpenSees {theirs}")


def run(bench):
    time_examples(bench)
    frame = crooked_dome(18)
    seconds, megabytes = bench.measure(collapse(bench, write(bench, frame), "half snow"))
    bench.row(f"crooked dome of {len(frame['nodes'])} nodes", seconds, note=f"{megabytes:.0f} MB")
    if bench.python_fe and bench.reference:
        compare_seeded_roofs(bench)
