"""Exercises that check the reader's work. What each check demands is in book.checks."""

from book.lib.exercises.checking import check, checks, expect, still_to_do
from book.lib.exercises.steps import done, passed, ready

__all__ = ["check", "checks", "done", "expect", "passed", "ready", "still_to_do"]
