name: ci

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-22.04 # for its build of Python 3.11.0
    timeout-minutes: 90
    strategy:
      matrix:
        python: ["3.11.0", "3.13"] # the oldest that we allow, and the newest
    env:
      CHROMIUM: google-chrome
      PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu  # torch without CUDA
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: .ci/run
      - if: matrix.python == '3.13'
        uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
      WORDVEC_OFFLINE: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
          cache: pip
      - run: pip install -r requirements.txt
      - run: >-
          pytest -n 2 --dist loadfile tests
          notebooks/01-words-as-numbers.ipynb notebooks/07-a-fast-trainer.ipynb

  # To publish, choose "GitHub Actions" as the source in the repository's Pages settings,
  # and set the repository variable PUBLISH to true.
  publish:
    if: github.ref == 'refs/heads/main' && vars.PUBLISH == 'true'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
