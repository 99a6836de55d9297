"""The trainer against gensim's fastest mode, from a text file to saved vectors.

    python benchmarks/trainer.py CORPUS... [--dim 300 --window 10 --negative 15]
    python benchmarks/trainer.py CORPUS... --words 4000000 --no-gensim
    python benchmarks/trainer.py CORPUS... --against 0a9afb5

The corpus is tokenised once, beforehand, so that both read the same file. Each job is a
new process, timed from start to exit, after an untimed one that compiles it.
Peak memory is measured as Linux reports it.
"""

import argparse
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from jobs import measure

GENSIM = """
import sys
from gensim.models import Word2Vec
text, out, model, dim, window, negative, epochs, threads = sys.argv[1:]
Word2Vec(
    corpus_file=text, sg=model == "skipgram", vector_size=int(dim), window=int(window),
    negative=int(negative), epochs=int(epochs), workers=int(threads), sample=1e-3,
    min_count=5, alpha=0.025 if model == "skipgram" else 0.05, seed=0,
).wv.save_word2vec_format(out, binary=True)
"""
TOKENISE = """
import sys
from book.lib.text import tokenize
from book.lib.io.corpus_files import paragraphs
out, left, *paths = sys.argv[1:]
left = int(left)
with open(out, "w", encoding="utf-8") as file:
    for line in (s for p in paths for b in paragraphs(p) for s in b.split("\\n")):
        if tokens := tokenize(line)[:left]:
            file.write(" ".join(tokens) + "\\n")
            if not (left := left - len(tokens)):
                break
"""
ROOT = Path(__file__).parents[1]
SETTINGS = {"dim": 100, "window": 5, "negative": 5, "epochs": 5, "threads": 2}


def check_out(commit: str, folder: Path) -> Path:
    """The package as it was. Python takes `book` from the folder that it starts in."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


def wordvec(folder: Path) -> list[str]:
    """The command of the package in this folder, wherever that version keeps it."""
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    return [sys.executable, "-m", project["scripts"]["wordvec"].partition(":")[0]]


def race(args: argparse.Namespace, folder: Path) -> None:
    text, out = folder / "tokens.txt", folder / "vectors.bin"
    tokenise: list = [
        sys.executable,
        "-c",
        TOKENISE,
        text,
        str(args.words),
        *args.corpus,
    ]
    subprocess.run(tokenise, check=True)
    values = [str(getattr(args, name)) for name in SETTINGS]
    flags = [f"--{name}={value}" for name, value in zip(SETTINGS, values)]
    versions = {"ours": ROOT}
    if args.against:
        versions[args.against] = check_out(args.against, folder / "earlier")
    short = folder / "short.txt"
    with text.open(encoding="utf-8") as file:
        short.write_text(file.read(300_000), "utf-8")
    print("| model | trainer | seconds | peak MB | analogies | WordSim | SimLex |")
    for model in args.models:
        jobs: dict[str, tuple[list, Path]] = {}
        for name, place in versions.items():
            train = [*wordvec(place), "train", "-o", out, "--model", model, *flags]
            measure([*train, short, "--epochs=40"], place)
            jobs[name] = [*train, text], place
        if not args.no_gensim:
            gensim = [sys.executable, "-c", GENSIM, text, out, model, *values]
            jobs["gensim"] = gensim, ROOT
        if args.fasttext:
            options = "-dim {} -ws {} -neg {} -epoch {} -thread {}".format(*values)
            rate = 0.025 if model == "skipgram" else 0.05
            script = (
                f"fasttext {model} -input {text} -output ft {options} -maxn 0 -t 1e-3 "
                f"-lr {rate} && mv ft.vec {out}"
            )
            jobs["fastText"] = ["sh", "-c", script], folder
        for name, job in jobs.items():
            seconds, megabytes, _ = measure(*job)
            report = subprocess.check_output([*wordvec(ROOT), "evaluate", out]).decode()
            scores = [line.split("\t")[1] for line in report.splitlines()]
            row = [model, name, f"{seconds:.1f}", f"{megabytes:.0f}", *scores]
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="+")
    parser.add_argument("--models", nargs="+", default=["skipgram", "cbow"])
    parser.add_argument("--words", type=int, default=10**12, help="use only this many")
    parser.add_argument("--no-gensim", action="store_true")
    parser.add_argument("--fasttext", action="store_true", help="race it too")
    parser.add_argument("--against", metavar="COMMIT", help="race this version too")
    for name, default in SETTINGS.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    with TemporaryDirectory() as folder:
        race(parser.parse_args(), Path(folder))
