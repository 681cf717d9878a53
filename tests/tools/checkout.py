"""A throwaway checkout for a test to fill."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class CheckoutTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="motte test "))).resolve()

    def write(self, name: str, text: str) -> Path:
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def copy(self, name: str) -> None:
        shutil.copymode(ROOT / name, self.write(name, (ROOT / name).read_text()))

    def execute(self, *command: str | Path, **environment: str) -> tuple[int, str]:
        """The exit status and all that was printed."""
        result = subprocess.run(command, cwd=self.root, env=os.environ | environment, capture_output=True, text=True)
        return result.returncode, result.stdout + result.stderr
