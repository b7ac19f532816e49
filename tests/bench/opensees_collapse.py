"""Runs the reference's collapse analysis. Usage: opensees_collapse.py REFERENCE FRAME.json CASE PIECES [--elastic]

Prints JSON: the first peak of the load factor, or null, and the processor seconds that it took.
"""
import importlib
import json
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
with open(sys.argv[2], encoding="utf-8") as file:
    frame = json.load(file)
peer = importlib.import_module("frame_peer")
factor, seconds = peer.collapse(frame, sys.argv[3], int(sys.argv[4]), "--elastic" not in sys.argv)
print(json.dumps({"load_factor": factor, "seconds": seconds}))
