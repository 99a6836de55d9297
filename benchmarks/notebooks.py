"""Time and peak memory of each notebook, in a fresh kernel. Nothing is written.

    python benchmarks/notebooks.py [--seed N] [NOTEBOOK...]

With --seed, the notebooks' SEED is replaced, to try their asserts on other seeds.
"""

import argparse
import re
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from book.authoring.contents import notebooks

PEAK = "import resource; print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"


def measure(path: Path, seed: int) -> None:
    notebook = nbformat.read(path, 4)
    for cell in notebook.cells:
        cell.source = re.sub(r"(?m)^SEED = 0\b", f"SEED = {seed}", cell.source)
    notebook.cells.append(nbformat.v4.new_code_cell(PEAK))
    start = time.perf_counter()
    NotebookClient(notebook, allow_errors=True).execute(cwd=path.parent)
    seconds = time.perf_counter() - start
    gigabytes = int(notebook.cells[-1].outputs[0].text) / 1e6  # Linux counts in kB
    print(f"| {path.stem} | {seconds:.0f} | {gigabytes:.1f} |", flush=True)
    for cell in notebook.cells:
        if any(output.output_type == "error" for output in cell.get("outputs", [])):
            for output in cell.outputs:
                shown = output.get("text") or output.get("data", {}).get("text/plain")
                print(shown or "\n".join(output.get("traceback", [])))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for path in args.notebooks or notebooks():
        measure(path, args.seed)
