"""How the two static loads compare with CQC on shells drawn from the paper's range."""
import collections
import csv
import random


def run(bench):
    designs, results = bench.scratch / "designs.csv", bench.scratch / "results.csv"
    for direction, count in (("y", 5000), ("x", 500), ("z", 500)):
        draw = random.Random(direction)
        with designs.open("w") as out:
            print("span,half_angle,nx,ny,slenderness,safety_factor", file=out)
            for _ in range(count):
                print(draw.uniform(20, 40), draw.uniform(30, 60), draw.randrange(8, 25, 2), draw.randrange(8, 13, 2),
                      draw.uniform(30, 60), draw.uniform(3, 6), sep=",", file=out)
        seconds = bench.time([bench.cli, "sweep", designs, "-o", results, "--envelope", "--direction", direction], 1)
        with results.open(encoding="utf-8") as table:
            rows = list(csv.DictReader(table))
        bench.row(f"{count} shells shaken in {direction.upper()}", seconds)
        for load in ("two_mode", "envelope"):
            lowest = min(float(row[load + "_min_ratio"]) for row in rows)
            highest = [float(row[load + "_max_ratio"]) for row in rows]
            print(f"  {load}: {lowest:.3f} to {max(highest):.3f} times CQC; {sum(r > 1.2 for r in highest)} shells above 1.2")
        patterns = collections.Counter(int(row["envelope_patterns"]) for row in rows)
        print("  shells by number of patterns:", dict(sorted(patterns.items())))
