"""What the checks on the C++ source share."""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A number is matched so that its digit separators are not taken for quotes, and an include to keep its name.
_PIECE = re.compile(
    r"""(?P<kept>\#[ \t]*include[ \t]*"[^"\n]*"|\b\d[\w.']*)
      | //[^\n]* | /\*.*?\*/
      | R"(?P<fence>\w*)\(.*?\)(?P=fence)"
      | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'""",
    re.VERBOSE | re.DOTALL,
)


def source_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".cpp", ".h"))


def code_lines(file: Path) -> Iterator[tuple[int, str]]:
    """The numbered lines of a file, without comments or the text of strings."""
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    code = _PIECE.sub(lambda piece: piece["kept"] or " " + "\n" * piece[0].count("\n"), text)
    return enumerate(code.split("\n"), start=1)


def report(faults: Iterable[str], verdict: str) -> int:
    """Prints the faults, or the verdict if there are none, and returns the exit status."""
    lines = list(faults)
    print("\n".join(lines) or verdict, file=sys.stderr if lines else sys.stdout)
    return 1 if lines else 0
