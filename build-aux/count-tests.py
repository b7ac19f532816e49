"""Prints "N passed, N failed" from meson's test logs.

A case counts once however many builds ran it, and fails if it failed in any. A program that
prints no TAP, or that fails outside its cases, is one case.
"""
import json
import re
import sys

passed, failed, skipped = set(), set(), set()
for path in sys.argv[1:]:
    with open(path, encoding="utf-8") as log:
        for program in map(json.loads, log):
            name = program["name"]
            cases = re.findall(r"^(ok|not ok) \d+ (.*)$", program["stdout"], re.MULTILINE)
            for verdict, title in cases:
                title, skip, _ = title.partition(" # SKIP")
                (failed if verdict != "ok" else skipped if skip else passed).add((name, title))
            if program["result"] not in ("OK", "SKIP"):
                if all(verdict == "ok" for verdict, _ in cases):
                    failed.add((name, ""))
            elif not cases:
                (passed if program["result"] == "OK" else skipped).add((name, ""))

passed -= failed
skipped -= passed | failed
print(f"{len(passed)} passed, {len(failed)} failed" + (f", {len(skipped)} skipped" if skipped else ""))
sys.exit(1 if failed or not passed else 0)
