"""Times OpenSees on a lattice shell: build, modes, member forces and CQC, with no wall sizing.

Usage: opensees_lattice.py ANALYSIS.json MODES, with the output of `analyse --json --shapes --members`
under the default spectrum, direction and steel. Prints the best seconds and the largest moment.
"""
import json
import sys
import time

import numpy as np
import opensees as ops

shell = json.load(open(sys.argv[1], encoding="utf-8"))
count = int(sys.argv[2])
design, points = shell["design"], np.array(shell["coordinates_m"])
ends = [(member["node_1"], member["node_2"]) for member in shell["member_forces"]]
area = np.pi * shell["diameter_m"] * shell["thickness_m"]
inertia = area * shell["diameter_m"] ** 2 / 8
young, damping = design["young_modulus"], design["damping"]


def build():
    ops.wipe()
    ops.model("basic", "-ndm", 3, "-ndf", 6)
    plan = points[:, :2]
    on_edge = (np.isclose(plan, 0) | np.isclose(plan, plan.max(0))).any(1)
    for tag, (point, pinned, mass) in enumerate(zip(points.tolist(), on_edge, shell["node_masses_kg"]), 1):
        ops.node(tag, *point)
        if pinned:
            ops.fix(tag, 1, 1, 1, 0, 0, 0)
        else:
            ops.mass(tag, mass, mass, mass, 0.0, 0.0, 0.0)
    ops.geomTransf("Linear", 1, 0.0, 0.0, 1.0)
    for tag, pair in enumerate(ends, 1):
        ops.element("elasticBeamColumn", tag, *pair, area, young, young / 2.6, 2 * inertia, inertia, inertia, 1)
    ops.constraints("Plain")
    ops.numberer("RCM")
    ops.system("BandSPD")
    ops.algorithm("Linear")
    ops.integrator("LoadControl", 0.0)
    ops.analysis("Static")


def largest_moment():
    build()
    omega = np.sqrt(ops.eigen(count))
    ops.modalProperties("-return")
    periods = np.unique(np.r_[1e-9, 2 * np.pi / omega, 20])
    rock = np.minimum(np.minimum(0.64 + 6 * periods, 1.6), 1.024 / periods)
    spectrum = rock * np.clip(periods / 0.64, 1, 1.35) * 1.5 * (4.75 / (1 + 75 * damping)) ** 0.5
    ops.timeSeries("Path", 1, "-time", *periods.tolist(), "-values", *spectrum.tolist())
    forces = np.empty((count, len(ends), 12))
    for mode in range(count):
        ops.responseSpectrumAnalysis(1, 2, "-mode", mode + 1)
        forces[mode] = [ops.eleResponse(tag + 1, "localForce") for tag in range(len(ends))]
    ratio = np.divide.outer(omega, omega)
    rho = 8 * damping**2 * ratio**1.5 / ((1 + ratio) * ((1 - ratio) ** 2 + 4 * damping**2 * ratio))
    squares = (np.tensordot(rho, forces, 1) * forces).sum(0)
    return max((squares[:, 4] + squares[:, 5]).max(), (squares[:, 10] + squares[:, 11]).max()) ** 0.5


times = []
for _ in range(3):
    start = time.perf_counter()
    moment = largest_moment()
    times.append(time.perf_counter() - start)
print("result", min(times), moment)
