"""Drawing as the window does it, and figures and reports from the command line."""

import subprocess


def run(bench):
    program = bench.build / "tests/figure/bench-figures"
    for line in subprocess.run([program], check=True, capture_output=True, text=True).stdout.splitlines():
        name, seconds = line.split("\t")
        bench.row(name, float(seconds), note="processor time")

    usual = ["--nx", 24, "--ny", 12, "--half-angle", 37]
    large = ["--nx", 76, "--ny", 38, "--half-angle", 37]
    for name, words, output in [
        ("plot modes, PNG, 24 × 12", ["plot", "modes", *usual], "modes.png"),
        ("plot modes, PDF, 24 × 12", ["plot", "modes", *usual], "modes.pdf"),
        ("plot modes, GIF of 50 frames, 800 × 500", ["plot", "modes", "--size", "800x500", *usual], "modes.gif"),
        ("plot all, 24 × 12", ["plot", "all", *usual], "figures"),
        ("report, 24 × 12", ["report", *usual], "report.pdf"),
        ("report, 76 × 38", ["report", *large], "large.pdf"),
    ]:
        bench.row(name, bench.time([bench.cli, *words, "-o", bench.scratch / output], repeat=2))
