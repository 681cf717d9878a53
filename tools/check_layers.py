#!/usr/bin/env python3
"""Checks that a folder of src/ includes only those before it in MOTTE_FOLDERS, and SDL only from platform on.

Also that no two headers define a type of one name: no compiler need see both, but the linker would mix them up.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sources import ROOT, code_lines, report, source_files

INCLUDE = re.compile(r'\s*#\s*include\s*(?P<mark>["<])(?P<name>[^">]+)')
TYPE = re.compile(r"(?:struct|class|enum class) (?P<name>\w+) *(?::[^:;{]*)?\{")
FIRST_WITH_SDL = "platform"


def listed_folders(root: Path) -> list[str]:
    found = re.search(r"^set\(MOTTE_FOLDERS\s([^)]*)\)", (root / "CMakeLists.txt").read_text(), re.MULTILINE)
    if not found:
        sys.exit("CMakeLists.txt: no set(MOTTE_FOLDERS ...)")
    return found[1].split()


def fault_in(include: re.Match[str], folder: str, folders: list[str]) -> str | None:
    parts = include["name"].split("/")
    later = folders[folders.index(folder) + 1 :]
    if ".." in parts or (include["mark"] == '"' and parts[0] not in folders):
        return f'write "{include["name"]}" as a path from src/'
    if parts[0] in later:
        return f"{folder} may not include {parts[0]}, which comes after it in MOTTE_FOLDERS"
    if parts[0].startswith("SDL") and FIRST_WITH_SDL in later:
        return f"{folder} must build without SDL"
    return None


def layer_faults(root: Path) -> Iterator[str]:
    folders = listed_folders(root)
    for file in source_files(root / "src"):
        name = file.relative_to(root)
        folder = name.parts[1]
        if folder not in folders:
            yield f"{name}: its folder is not in MOTTE_FOLDERS"
            continue
        for number, line in code_lines(file):
            if (include := INCLUDE.match(line)) and (fault := fault_in(include, folder, folders)):
                yield f"{name}:{number}: {fault}"


def name_faults(root: Path) -> Iterator[str]:
    first_places: dict[str, str] = {}
    for file in source_files(root / "src"):
        for number, line in code_lines(file) if file.suffix == ".h" else ():
            if found := TYPE.match(line):
                place = f"{file.relative_to(root)}:{number}"
                if first_places.setdefault(found["name"], place) != place:
                    yield f"{place}: {found['name']} is defined at {first_places[found['name']]} too"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=ROOT, help="the checkout to check")
    checkout = parser.parse_args().root
    sys.exit(report([*layer_faults(checkout), *name_faults(checkout)], "Each folder includes only those before it."))
