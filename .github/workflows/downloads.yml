# The other checks never download a data set. This one does, as a reader would.
name: downloads

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  real-data:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu # torch without CUDA
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
          cache: pip
      - run: pip install -r requirements.txt
      - name: Download every file, and hold it to its checksum
        shell: python
        run: |
          from book.lib.io.fetching import fetch
          from book.lib.io.sources import downloads

          for download in downloads():
              fetch(download)
      - run: pytest -m real_data
