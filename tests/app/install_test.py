"""Installs the build, moves the result, and uses it as a new user would. Arguments: cmake, and the build folder."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

CMAKE, BUILD = sys.argv[1:3]


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run([CMAKE, "--install", BUILD, "--prefix", cls.scratch / "first"], check=True, capture_output=True)
        cls.prefix = (cls.scratch / "first").rename(cls.scratch / "moved elsewhere")
        (cls.prefix / "bin/free").touch()  # As in /usr.

    def place(self):
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        return {"HOME": str(self.scratch), "PATH": f"{self.prefix / 'bin'}:{os.defpath}", **drivers}

    def output_of(self, *command):
        result = subprocess.run(command, cwd=self.scratch, env=self.place(), capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def completions(self, line):
        script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                    _motte motte "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}" """
        completion = self.prefix / "share/bash-completion/completions/motte"
        return self.output_of("bash", "-c", script, completion, *line.split(" ")).split()

    def test_it_leans_on_nothing_outside_itself(self):
        self.assertEqual([path for path in self.prefix.rglob("*") if path.is_symlink()], [])
        diagnosis = json.loads(self.output_of("motte", "doctor", "--data", "free", "--json"))
        self.assertEqual((diagnosis["missing"], diagnosis["without_art"]), ([], []))

    def test_under_dot_local_it_would_keep_out_of_the_users_own_folder(self):
        self.assertTrue((self.prefix / "share/games/motte/rules").is_dir())
        self.assertFalse((self.prefix / "share/motte").exists())

    def test_an_option_before_a_subcommand_is_not_passed_over(self):
        misplaced = ["motte", "--seed", "7", "simulate", "--minutes", "1"]
        result = subprocess.run(misplaced, env=self.place(), capture_output=True, text=True)
        self.assertEqual(result.returncode, 2)
        self.assertIn("--seed: it must come after 'simulate'", result.stderr)

    def test_it_plays_and_draws(self):
        self.output_of("motte", "--data", "free", "--map", "rivers", "--screenshot", "town.png", "--at", "30")
        self.assertGreater((self.scratch / "town.png").stat().st_size, 100_000)

    def test_it_opens_a_window_with_sound_and_keeps_each_file_where_the_system_expects_it(self):
        match = ["--data", "free", "--mod", "maceman", "--player", "human", "--player", "idle", "--size", "40"]
        recordings = self.scratch / ".local/share/motte/recordings"
        settings = self.scratch / ".config/motte"
        settings.mkdir(parents=True)
        (settings / "profile.toml").write_text("fault")  # Once read, it is put aside.
        with subprocess.Popen(["motte", *match], cwd=self.scratch, env=self.place(), stderr=subprocess.PIPE) as game:
            while game.poll() is None and not any(recordings.glob("*.mrec")):
                time.sleep(0.05)
            game.terminate()  # SDL takes it as the closing of the window.
            self.assertEqual(game.wait(), 0, game.stderr.read())
        self.assertEqual((settings / "profile.toml.old").read_text(), "fault")

    def test_the_manual_has_every_subcommand_and_option(self):
        manual = (self.prefix / "share/man/man6/motte.6").read_text().replace("\\-", "-")
        commands = re.findall(r"^  (\w+)  ", self.output_of("motte", "--help").split("Subcommands:")[1], re.MULTILINE)
        self.assertIn("simulate", commands)
        for command in commands:
            section = manual.split(f".SS motte {command}")[1].split(".SS ")[0]
            for option in re.findall(r"^  (--[\w-]+)", self.output_of("motte", command, "--help"), re.MULTILINE):
                self.assertIn(option, section, command)

    def test_bash_completes_subcommands_options_words_and_files(self):
        (self.scratch / "gold.rms").touch()
        self.assertEqual(self.completions("motte sim"), ["simulate"])
        self.assertEqual(self.completions("motte --pop"), ["--population"])
        self.assertEqual(self.completions("motte simulate --minu"), ["--minutes"])
        self.assertEqual(self.completions("motte play --size g"), ["giant"])
        self.assertCountEqual(self.completions("motte --map gol"), ["gold_rush", "gold.rms"])
        self.assertEqual(self.completions("motte check gol"), ["gold.rms"])
        self.assertEqual(self.completions("motte simulate --seed "), [])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
