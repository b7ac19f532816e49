"""Runs every bench_AREA.py beside this file, or the areas named. See docs/performance.md."""
import argparse
import importlib
import os
import pathlib
import subprocess
import tempfile
import time

HERE = pathlib.Path(__file__).resolve().parent


class Bench:
    def __init__(self, options, scratch):
        self.build = options.build.resolve()
        self.source = HERE.parent.parent
        self.cli = self.build / "src/cli/shellwave-cli"
        self.scratch = pathlib.Path(scratch)
        self.reference = options.reference and options.reference.resolve()
        self.python_fe = options.python_fe
        self.python_ml = options.python_ml

    def measure(self, argv):
        """Wall seconds and peak megabytes of one run."""
        with tempfile.TemporaryFile() as errors:
            start = time.perf_counter()
            child = subprocess.Popen([str(word) for word in argv], stdout=subprocess.DEVNULL, stderr=errors)
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode != 0:
                errors.seek(0)
                raise SystemExit(f"{argv} failed: {errors.read().decode()}")
        return seconds, usage.ru_maxrss / 1024

    def time(self, argv, repeat=3):
        return min(self.measure(argv)[0] for _ in range(repeat))

    def row(self, name, seconds, peer=None, peer_seconds=None, note=""):
        against = f"{peer} {format_time(peer_seconds)}, {peer_seconds / seconds:.1f} times ours  " if peer_seconds else ""
        print(f"{name:<52}{format_time(seconds):>11}  {against}{note}", flush=True)


def format_time(seconds):
    if seconds is None:
        return ""
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1e3 * seconds:.3g} ms"


def main():
    areas = sorted(path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.py"))
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("build", type=pathlib.Path, help=argparse.SUPPRESS)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(areas))
    parser.add_argument("--python-fe", help="a Python with numpy, scipy and OpenSees")
    parser.add_argument("--python-ml", help="a Python with scikit-learn, the boosting packages, shap and SALib")
    parser.add_argument("--reference", type=pathlib.Path, help="a folder of independent reference programs")
    options = parser.parse_intermixed_args()
    for area in set(options.areas) - set(areas):
        parser.error(f"there is no area {area}")
    for area in options.areas or areas:
        print(f"\n== {area}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            importlib.import_module("bench_" + area).run(Bench(options, scratch))


main()
