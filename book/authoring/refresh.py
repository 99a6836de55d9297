"""Run notebooks and store their outputs. With no notebook named, run them all.

    python -m book.authoring.refresh [NOTEBOOK...]

A notebook whose new outputs may not go on a page is left as it was.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from book.authoring import chinese_figures
from book.authoring.contents import notebooks, read
from book.authoring.stored import output_faults, seal
from book.lib.io.files import replacing


def refresh(path: Path) -> list[str]:
    """Renew one notebook, or return the faults of the first cell that prevents it."""
    notebook = read(path)
    client = NotebookClient(
        notebook, allow_errors=True, coalesce_streams=True, record_timing=False
    )
    with client.setup_kernel(cwd=path.parent):
        _add_chinese_figures(client, path)
        for index, cell in enumerate(notebook.cells):
            if cell.cell_type != "code":
                continue
            client.execute_cell(cell, index)
            # A progress bar that has finished leaves an output with nothing in it.
            cell.outputs = [out for out in cell.outputs if out.get("data") != {}]
            if faults := output_faults(cell):
                return faults
    seal(notebook)
    with replacing(path) as partial:
        nbformat.write(notebook, partial)
    return []


def _add_chinese_figures(client: NotebookClient, path: Path) -> None:
    module = f"__import__('importlib').import_module({chinese_figures.__name__!r})"
    code = f"{module}.install({str(path.resolve())!r})"
    assert client.kc is not None
    reply = client.wait_for_reply(client.kc.execute(code, silent=True))
    assert reply and reply["content"]["status"] == "ok", reply


def main(names: list[str]) -> int:
    """Renew each notebook that can be, and return 1 if any could not."""
    status = 0
    for path in [Path(name) for name in names] or notebooks():
        faults = refresh(path) if path.is_file() else ["no such file"]
        if faults:
            print(f"{path.name} is not renewed:", *faults, sep="\n  ", file=sys.stderr)
            status = 1
        else:
            print(f"{path.name} is renewed.", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
