"""Timing a whole job, from starting Python. Memory is as Linux reports it."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

WORDVEC = [sys.executable, "-m", "book.cli"]
# A child starts with its parent's peak memory, so a small process starts the job.
_STARTER = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
job = subprocess.run(sys.argv[1:], capture_output=True, text=True)
job.returncode and sys.exit(job.stderr)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e3
print(json.dumps([time.perf_counter() - start, peak, job.stdout]))
"""


class Cost(NamedTuple):
    """What a job took, and what it printed."""

    seconds: float
    megabytes: float
    printed: str

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes:,.0f} MB"


def measure(command: Sequence[object], folder: Path | None = None) -> Cost:
    """Run a command to its end."""
    line = [sys.executable, "-c", _STARTER, *map(str, command)]
    return Cost(*json.loads(subprocess.check_output(line, cwd=folder)))
