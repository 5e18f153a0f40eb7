"""Runs the benchmarks: all of them, or those named."""

import importlib
import os
import sys

BENCHMARKS = (
    "loading",
    "languages",
    "frames",
    "files",
    "publishing",
    "browsers",
    "physics",
    "pacing",
    "balance",
    "commands",
    "memory",
)
GROUPS = {"page": ("loading", "frames")}

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
names = [name for word in sys.argv[1:] or BENCHMARKS for name in GROUPS.get(word, [word])]
if not set(names) <= set(BENCHMARKS):
    sys.exit(f"Choose among: {', '.join([*GROUPS, *BENCHMARKS])}")
del sys.argv[1:]
for name in names:
    print(f"Measuring {name} ...", file=sys.stderr)
    importlib.import_module(f"tests.bench.{name}").main()
