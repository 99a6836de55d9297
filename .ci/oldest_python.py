"""Fail if an installed package refuses the oldest Python that the project allows."""

import re
import sys
from importlib.metadata import distributions, metadata

from packaging.specifiers import SpecifierSet

[oldest] = re.findall(r">=([\d.]+)", metadata("wordvec")["Requires-Python"])
refusing = [
    f"{package.name} {package.version} needs Python {wanted}"
    for package in distributions()
    if oldest
    not in SpecifierSet(wanted := str(package.metadata.json.get("requires_python", "")))
]
sys.exit("\n".join(refusing) or 0)
