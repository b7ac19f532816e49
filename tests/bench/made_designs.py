"""Seeded designs of every form and support, as options of the command line."""
import math
import random


def seeded_design(seed, most_panels=8):
    draw = random.Random(seed)
    options = {"half-angle": draw.uniform(20, 70), "finishes": draw.uniform(300, 1200),
               "snow": draw.uniform(400, 4000), "wind": draw.uniform(400, 1500),
               "joint-fixity": draw.choice([1, 1, 1, 0.7, 0.4]),
               "spectrum": draw.choice(["japan", "japan", "eurocode8"]),
               "supports": draw.choice(["pins", "pins", "rollers", "bearings"])}
    length = draw.uniform(2.5, 4.5)
    if seed % 3 == 0:
        rings = draw.randint(3, most_panels // 2 + 1)
        options |= {"form": "dome", "rings": rings, "pattern": draw.choice(["kiewitt", "schwedler"]),
                    "span": 1.7 * rings * length}
    else:
        across = draw.randint(5, most_panels)
        options |= {"nx": draw.randint(4, most_panels), "ny": across, "span": 0.78 * across * length,
                    "gables": draw.choice(["supported", "supported", "free"])}
    if options["supports"] == "bearings":
        options["bearing-stiffness"] = 10 ** draw.uniform(5.7, 7)
    diameter = 2 * math.sqrt(2) * length / draw.uniform(25, 90)
    options |= {"tube-diameter": diameter, "tube-thickness": diameter / draw.uniform(15, 50)}
    if draw.random() < 0.5:
        steel = draw.random() < 0.4
        options |= {"column-height": draw.uniform(3, 9), "column-material": "steel" if steel else "concrete",
                    "column-size": draw.uniform(0.3, 0.7) if steel else draw.uniform(0.4, 1.1),
                    "wall-stiffness": draw.choice([0, 2e6, 2e7])}
    if options["supports"] != "pins" and draw.random() < 0.3:
        options |= {"ties": "across", "tube": f"ties={1.5 * diameter}x{diameter / 25}"}
    return [str(word) for name, value in options.items() for word in ("--" + name, value)]
