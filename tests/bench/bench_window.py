"""The real window at 1280 × 720, under Xvfb with GTK's software renderer."""
import subprocess


def run(bench):
    command = [bench.source / "tests/gui/with-display.sh", bench.build / "tests/gui/bench-window"]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True).stdout
    for line in output.splitlines():
        if "\t" in line:
            name, seconds, note = line.split("\t")
            bench.row(name, float(seconds) if seconds else None, note=note)
