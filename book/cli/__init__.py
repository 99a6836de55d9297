"""The `wordvec` command. Heavy libraries load inside each command, so help is quick."""

import argparse
import os
import sys
import warnings
from collections.abc import Sequence
from io import TextIOWrapper
from typing import NoReturn

from book.cli import classify, course, explore, mark, search, train, vectors
from book.lib.errors import InputError


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: object) -> None:
        settings["formatter_class"] = argparse.RawDescriptionHelpFormatter
        super().__init__(**settings)  # type: ignore[arg-type]

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"wordvec: {message}. See {self.prog} --help.\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status. A user's mistake gives one line."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = _Parser(
        prog="wordvec",
        description="A course on word vectors, and the tools that it builds.",
        epilog="example:\n  wordvec similar en king woman --minus man",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (course, mark, train, vectors, explore, search, classify):
        module.add_to(commands)
    args = parser.parse_args(argv)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: _say(f"warning: {message}")
            status = args.run(args)
        sys.stdout.flush()
        return status or 0
    except BrokenPipeError:  # as under `| head`, which has read all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1 if "output" in args else 0  # a file that was due has not been written
    except InputError as error:
        _say(str(error))
    except OSError as error:
        _say(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.")
    except MemoryError:
        _say("there is not enough memory for this.")
    except KeyboardInterrupt:
        _say("stopped.")
        return 130
    return 1


def _say(message: str) -> None:
    print("wordvec:", *message.splitlines(), file=sys.stderr)
