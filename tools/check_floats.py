#!/usr/bin/env python3
"""Rejects floating point in the folders that decide play, where every machine must get the same bits."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sources import ROOT, code_lines, report, source_files

FOLDERS = ("grid", "sim", "mapgen", "ai", "game")

# Types, and the headers and functions that yield one without naming it.
FLOATING_NAME = re.compile(
    r"""\b(?:float|double|float_t|double_t|_Float\d+|__float\d+|to_float|to_double|atof|strto(?:f|d|ld)|sto(?:f|d|ld))\b
      | \bstd::(?:sqrt|cbrt|pow|exp2?|log(?:2|10)?|hypot|a?(?:sin|cos|tan)|atan2|floor|ceil|l{0,2}round|trunc
                 |fabs|fmod|lerp|numbers)\b
      | \bglm::
      | <(?:cmath|math\.h|cfloat|float\.h|numbers|random|complex)>
      | "core/decimal\.h"
    """,
    re.VERBOSE,
)
NUMBER = re.compile(r"(?<![\w.])\.?\d(?:[eEpP][+-]|[\w.'])*")


def is_floating(number: str) -> bool:
    if number.endswith("_fx"):
        return False
    marks = r"[.pP]" if number.lower().startswith("0x") else r"\.|\d[eE]"
    return re.search(marks, number) is not None


def float_faults(root: Path) -> Iterator[str]:
    for folder in FOLDERS:
        for file in source_files(root / "src" / folder):
            for number, line in code_lines(file):
                for word in [*FLOATING_NAME.findall(line), *filter(is_floating, NUMBER.findall(line))]:
                    yield f"{file.relative_to(root)}:{number}: {word} is floating point; use Fixed, as in 0.5_fx"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=ROOT, help="the checkout to check")
    sys.exit(report(float_faults(parser.parse_args().root), f"No floating point in {', '.join(FOLDERS)}."))
