"""The gridshell's static analysis in OpenSees: a check of Shellwave's, and its speed peer.

    python opensees_gridshell.py TABLE.csv

TABLE.csv comes from `shellwave-cli gridshell-table` under the default load. The script prints the
seconds that OpenSees took to build, solve and report all its designs, and the largest relative
differences from the table. The geometry is worked out here, apart from Shellwave's, and is not
timed; nor is eq. (27). OpenSees has no linear buckling analysis, so it does less than Shellwave.
"""

import csv
import json
import math
import sys
import time
from dataclasses import dataclass

import numpy as np
import opensees as ops
from numpy.typing import NDArray
from scipy.interpolate import CubicSpline

Array = NDArray[np.float64]
Cell = tuple[int, int]

YOUNG, SHEAR = 26e9, 26e9 / 2.6
OUTER, INNER = 0.025, 0.021
AREA = math.pi * (OUTER**2 - INNER**2)
INERTIA = math.pi / 4 * (OUTER**4 - INNER**4)
WEIGHT = np.array([0, 0, -1850 * 9.8 * AREA])  # N/m
JOINT_LOAD = 100.0
SWIVEL_SPRING = 1e12  # N·m/rad about the tangents: some 1e7 times a part's stiffness
SYSTEM = "SparseSYM"  # the fastest here of BandSPD, ProfileSPD, SparseSYM and UmfPack


class Surface:
    def __init__(self, design: list[float]) -> None:
        heights, widths = np.array(design[:3]), np.array(design[3:6])
        q = np.log(4 * heights / widths**2)
        self.tip = design[6] / 2
        knots = np.c_[np.r_[0, heights, 0], np.r_[q[0], q, q[2]]]
        self.spline = CubicSpline(np.linspace(-self.tip, self.tip, 5), knots, bc_type="natural")

    def at(self, points: Array) -> tuple[Array, Array]:
        """The points moved vertically onto the surface, and its normals scaled to z = 1."""
        x, y = points[:, 0], points[:, 1]
        inside = np.clip(x, -self.tip, self.tip)
        slope = self.spline(inside, 1)
        ridge, q = (self.spline(inside) + slope * (x - inside)[:, None]).T
        fall = np.exp(q) * y
        up = np.c_[fall * y * slope[:, 1] - slope[:, 0], 2 * fall, np.ones_like(x)]
        return np.c_[x, y, ridge - fall * y], up

    def project(self, points: Array) -> tuple[Array, Array]:
        for _ in range(7):
            above, up = self.at(points)
            points = points + up * ((above - points)[:, 2] / dot(up, up))[:, None]
        return above, unit(up)


def dot(a: Array, b: Array) -> Array:
    return np.sum(a * b, axis=-1)


def unit(vectors: Array) -> Array:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def next_node(surface: Surface, net: dict[Cell, Array], cell: Cell, grid: float) -> Array:
    """One chord from each earlier neighbour, or from the only one along a cut."""
    i, j = cell
    back_i, back_j = i - int(np.sign(i)), j - int(np.sign(j))
    if i and j:
        centres = np.array([net[back_i, j], net[i, back_j]])
        point, free = centres.sum(0) - net[back_i, back_j], [0, 1]
    else:
        centres = np.array([net[back_i, back_j]])
        point, free = centres[0] + grid * np.sign([i, j, 0]), [0 if i else 1]
    for _ in range(50):
        (point,), (up,) = surface.at(point[None])
        arms = point - centres
        misses = (dot(arms, arms) - grid**2) / 2
        if abs(misses).max() < 1e-12:
            break
        point[free] -= np.linalg.solve((arms - arms[:, 2:] * up)[:, free], misses)
    return point


@dataclass
class Geometry:
    joints: dict[Cell, Array]
    members: list[tuple[int, Cell, Cell, Array, Array]]  # family, two cells, points, normals
    surface: Surface


def lay_out(design: list[float]) -> Geometry:
    surface, grid = Surface(design), design[7]
    net = {(0, 0): np.array([0, 0, design[1]])}

    def node(i: int, j: int) -> Array:
        if (i, j) not in net:
            if i:
                node(i - int(np.sign(i)), j)
            if j:
                node(i, j - int(np.sign(j)))
            net[i, j] = next_node(surface, net, (i, j), grid)
        return net[i, j]

    along = np.linspace(0, 1, math.ceil(grid / 0.2 - 1e-9) + 1)[:, None]
    shell = Geometry({(0, 0): net[0, 0]}, [], surface)
    queue = [(0, 0)]
    for i, j in queue:
        for family, step in (0, 1), (0, -1), (1, 1), (1, -1):
            cell = (i, j + step) if family else (i + step, j)
            start, end = node(i, j), node(*cell)
            if end[2] > 0.05 and cell not in shell.joints:
                shell.joints[cell] = end
                queue.append(cell)
            if end[2] > 0.05 and step < 0:
                continue
            if end[2] < 0:
                end = start + (end - start) * start[2] / (start[2] - end[2])
            points, normals = surface.project(start + along * (end - start))
            points += along * (end - points[-1])
            shell.members.append((family, (i, j), cell, points, normals))
    return shell


@dataclass
class Model:
    """Plain lists, so that the timed part makes only OpenSees calls. Joint k is nodes 2k + 1 and
    2k + 2, one for each family of rods."""

    nodes: list[list[float]]
    pins: list[int]
    swivels: list[list[float]]  # the normal and a tangent
    parts: list[tuple[int, int, list[float], list[float]]]  # nodes, local z, local load y z x


def mesh(shell: Geometry) -> Model:
    positions = np.array(list(shell.joints.values()))
    first = {cell: 2 * k + 1 for k, cell in enumerate(shell.joints)}
    normals = shell.surface.project(positions)[1]
    swivels = np.c_[normals, np.cross([0, 1, 0], normals)].tolist()
    model = Model(np.repeat(positions, 2, axis=0).tolist(), [], swivels, [])
    for family, start, end, points, normals in shell.members:
        tags = [first[start] + family]
        for point in points[1:-1] if end in first else points[1:]:
            model.nodes.append(point.tolist())
            tags.append(len(model.nodes))
        if end in first:
            tags.append(first[end] + family)
        else:
            model.pins.append(tags[-1])
        x = unit(np.diff(points, axis=0))
        y = unit(np.cross(normals[:-1] + normals[1:], x))
        z = np.cross(x, y)
        loads = np.c_[y @ WEIGHT, z @ WEIGHT, x @ WEIGHT]
        model.parts += zip(tags, tags[1:], z.tolist(), loads.tolist())
    return model


def solve(model: Model) -> tuple[list[list[float]], list[list[float]]]:
    """The parts' local end forces and the joints' displacements."""
    ops.wipe()
    ops.model("basic", "-ndm", 3, "-ndf", 6)
    for tag, position in enumerate(model.nodes, 1):
        ops.node(tag, *position)
    for tag in model.pins:
        ops.fix(tag, 1, 1, 1, 0, 0, 0)
    ops.timeSeries("Constant", 1)
    ops.pattern("Plain", 1, 1)
    section = YOUNG, SHEAR, AREA, 2 * INERTIA, INERTIA, INERTIA, 0.53 * AREA, 0.53 * AREA
    for tag, (start, end, z, load) in enumerate(model.parts, 1):
        ops.geomTransf("Linear", tag, *z)
        ops.element("ElasticTimoshenkoBeam", tag, start, end, *section, tag)
        ops.eleLoad("-ele", tag, "-type", "-beamUniform", *load)
    ops.uniaxialMaterial("Elastic", 1, SWIVEL_SPRING)
    for k, axes in enumerate(model.swivels):
        nodes = 2 * k + 1, 2 * k + 2
        ops.equalDOF(*nodes, 1, 2, 3)
        tag = len(model.parts) + k + 1
        ops.element("zeroLength", tag, *nodes, "-mat", 1, 1, "-dir", 5, 6, "-orient", *axes)
        ops.load(nodes[0], 0.0, 0.0, -JOINT_LOAD, 0.0, 0.0, 0.0)
    ops.constraints("Plain")
    ops.numberer("RCM")
    ops.system(SYSTEM)
    ops.algorithm("Linear")
    ops.integrator("LoadControl", 1.0)
    ops.analysis("Static")
    if ops.analyze(1) != 0:
        raise RuntimeError("OpenSees could not solve the model")
    forces = [ops.eleResponse(tag + 1, "localForce") for tag in range(len(model.parts))]
    return forces, [ops.nodeDisp(2 * k + 1) for k in range(len(model.swivels))]


def largest_stress(forces: list[list[float]]) -> float:
    axial, shear_y, shear_z, _, moment_y, moment_z = abs(np.reshape(forces, (-1, 6))).T
    normal = axial / AREA + (moment_y + moment_z) * OUTER / INERTIA
    return float(np.sqrt(normal**2 + 3 * (shear_y**2 + shear_z**2) / AREA**2).max())


def main(path: str) -> None:
    seconds, difference = 0.0, 0.0
    with open(path, newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            model = mesh(lay_out([float(row[name]) for name in "H1 H2 H3 D1 D2 D3 S G".split()]))
            start = time.perf_counter()
            forces, moved = solve(model)
            seconds += time.perf_counter() - start
            results = {
                "stress_MPa": largest_stress(forces) / 1e6,
                "displacement_mm": np.linalg.norm(np.array(moved)[:, :3], axis=1).max() * 1e3,
            }
            for name, value in results.items():
                difference = max(difference, abs(value / float(row[name]) - 1))
    print(json.dumps({"seconds": seconds, "difference": difference}))


if __name__ == "__main__":
    main(sys.argv[1])
