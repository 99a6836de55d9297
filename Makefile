PYTHON ?= python3
PROCESSES := 2
BIN := .venv/bin
PORT := 8000
INSTALLED := .venv/installed
READABLE := .venv/readable
WRONG_PYTHON := The course needs Python 3.11 to 3.13. Name one: make PYTHON=python3.12

INSTALL := $(BIN)/python .ci/install.py --quiet
# The installer would compile every file, tests and all.
COMPILE := $(BIN)/python -W ignore -m compileall -qq -j 0 -x '/(tests|testing|debugpy|jedi)/' .venv/lib

.PHONY: book read pdf test lab tasks translations refresh diffs lint

book: $(INSTALLED)
	$(BIN)/python -m book.site.build

# Installs only what rendering needs. The book is served with or without its Python.
read: $(READABLE)
	-$(BIN)/python -m book.site.runtime
	$(BIN)/python -m book.site.build
	$(BIN)/python -m book.site.serve $(PORT)

pdf: book
	$(BIN)/python -m book.site.pdf

# Each process has one thread. A notebook's cells stay together, in order.
test: $(INSTALLED)
	WORDVEC_OFFLINE=1 OMP_NUM_THREADS=1 $(BIN)/pytest -n $(PROCESSES) --dist loadfile

lab: $(INSTALLED)
	$(BIN)/jupyter lab --config lab/config.py

tasks: $(INSTALLED)
	$(BIN)/python -m book.authoring.generate

translations: $(INSTALLED)
	$(BIN)/python -m book.i18n.translations

# To renew one notebook: make refresh NOTEBOOKS=notebooks/04-cbow.ipynb
refresh: $(INSTALLED)
	$(BIN)/python -m book.authoring.refresh $(NOTEBOOKS)

# Has git, in this clone, compare notebooks as prose, code and printed results.
diffs: $(INSTALLED)
	git config diff.notebook.textconv "$(BIN)/jupyter-nbconvert --to markdown --stdout \
		--log-level ERROR --NbConvertBase.display_data_priority text/plain"

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 14) or sys.exit("$(WRONG_PYTHON)")'
	$(PYTHON) -m venv .venv

$(INSTALLED): requirements.txt pyproject.toml | $(BIN)/pip
	$(INSTALL) -r requirements.txt
	$(COMPILE) || true  # a few packages hold templates that only look like Python
	touch $@ $(READABLE)

$(READABLE): requirements.txt | $(BIN)/pip
	grep == requirements.txt > .venv/versions.txt
	$(INSTALL) -c .venv/versions.txt jupyter-book sphinx-mathjax-offline
	touch $@
