"""Sizing: its time on several roofs, and its weight beside the lightest that an exhaustive search finds."""
import json
import subprocess

from made_frames import crooked_dome

GYMNASIUM = ("--span 32 --length 44 --rise 5 --nx 12 --ny 10 --column-height 7 --snow-depth 1.5 --wind 1000 "
             "--finishes 600")
ROOFS = {
    "the default roof": "",
    "gymnasium": GYMNASIUM,
    "gymnasium with free gables": GYMNASIUM + " --gables free",
    "gymnasium on bearings": GYMNASIUM + " --supports bearings",
    "gymnasium on rollers, with ties": GYMNASIUM + " --supports rollers --ties across",
    "gymnasium on steel columns": GYMNASIUM + " --column-material steel",
    "60 m dome": "--form dome --span 60 --rise 10 --rings 8 --spectrum eurocode8 --behaviour-factor 1.5 "
                 "--snow 1000 --wind 900 --finishes 600",
}
SMALL = "--span 12 --length 15 --rise 2.5 --nx 4 --ny 4 --finishes 600"
# With the number of groups in which the exhaustive search may differ.
SEARCHED = {
    "small vault": (3, SMALL + " --snow 1500 --wind 900"),
    "small vault on columns": (3, SMALL + " --snow-depth 1.5 --column-height 5 --column-size 0.5"),
    "small vault on rollers": (3, SMALL + " --supports rollers"),
    "small vault on bearings": (3, SMALL + " --supports bearings --bearing-stiffness 500000 --snow 600"),
    "small vault with free gables": (3, SMALL + " --gables free --snow 600 --spectrum eurocode8"),
    "small dome": (3, "--form dome --span 16 --rise 3 --rings 3 --spectrum eurocode8 --snow 1000 --wind 900"),
    "gymnasium": (2, GYMNASIUM),
}
RINGS = 8


def output_of(argv):
    return subprocess.run([str(word) for word in argv], check=True, capture_output=True, text=True).stdout


def dome_by_rings():
    """Each ring has its own hoop, ribs and diagonals."""
    frame = crooked_dome(RINGS, jitter=0, groups=3)
    for member in frame["members"]:
        ring = next(ring for ring in range(RINGS + 1) if max(member["nodes"]) <= 1 + 3 * ring * (ring + 1))
        member["section"] += f" ring {ring}"
    names = sorted({member["section"] for member in frame["members"]})
    frame["sections"] = [{**frame["sections"][0], "name": name} for name in names]
    return frame


def time_sizing(bench, name, options):
    command = [bench.cli, "size", "--json", *options]
    sized = json.loads(output_of(command))
    bench.row(name, bench.time(command, repeat=2),
              note=f"{len(sized['schedule'])} groups, {sized['steel_mass_kg'] / 1e3:.1f} t")


def time_roofs(bench):
    for name, options in ROOFS.items():
        time_sizing(bench, name, options.split())
    path = bench.scratch / "dome.json"
    path.write_text(json.dumps(dome_by_rings()), encoding="utf-8")
    time_sizing(bench, "imported dome, by rings", ["--frame", path])


def run(bench):
    time_roofs(bench)
    for name, (groups, options) in SEARCHED.items():
        words = options.split()
        settings = [f"{option[2:]}={value}" for option, value in zip(words[::2], words[1::2])]
        gap = output_of([bench.build / "tests/bench/bench-sizing-gap", groups, *settings])
        print(f"{name}, any {groups} groups: {gap.split(':')[0]}", flush=True)
