"""What each release offered to programs is still there, and what it stored still opens.

With --note, writes this version's folder in tests/releases instead, all but its profile.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

MOTTE = Path(os.environ["MOTTE"]).resolve()
SOURCE = Path(__file__).resolve().parents[2]
RELEASES = SOURCE / "tests/releases"
REQUESTS = [
    {"op": "new", "map": "blank"},
    {"op": "spawn", "player": 1, "type": "town_center", "x": 10, "y": 10},
    {"op": "spawn", "player": 1, "type": "villager", "x": 14, "y": 10},
    {"op": "step", "ticks": 2},
    {"op": "unit", "id": 0},
    {"op": "player", "player": 1},
    {"op": "ground", "as": 1},
    *({"op": op} for op in ["state", "picture", "match", "digest", "export_log"]),
]


def motte(*arguments, given=""):
    with tempfile.TemporaryDirectory() as home:
        place = {"HOME": home, "MOTTE_DATA": "free"}
        return subprocess.check_output([MOTTE, *map(str, arguments)], env=place, input=given, text=True)


def keys_in(value, path):
    if isinstance(value, list):
        return {key for item in value for key in keys_in(item, path)}
    if not isinstance(value, dict):
        return set()
    # A number as a key is an id, and so data.
    inner = {f"{path}.{name}": item for name, item in value.items() if not name.isdigit()}
    return {*inner, *(key for name, item in inner.items() for key in keys_in(item, name))}


def interface():
    names = set()
    for command in re.findall(r"^  (\w+)  ", motte("--help").split("Subcommands:")[1], re.MULTILINE):
        names |= {f"{command} {flag}" for flag in re.findall(r"^  (--[\w-]+)", motte(command, "--help"), re.MULTILINE)}
    for command in [["simulate", "--minutes", 1], ["doctor"], ["map", "meadows"], ["check", "meadows"]]:
        names |= keys_in(json.loads(motte(*command, "--json")), command[0])
    answers = motte("serve", given="".join(json.dumps(request) + "\n" for request in REQUESTS)).splitlines()
    for request, answer in zip(REQUESTS, answers, strict=True):
        names |= keys_in(json.loads(answer), f"serve.{request['op']}")
    return names


def outcome_of(*arguments):
    outcome = json.loads(motte(*arguments, "--json"))
    return {"ticks": outcome["ticks"], "gathered": [player["gathered"] for player in outcome["players"]]}


def note_this_release():
    folder = RELEASES / motte("--version").split()[1]
    folder.mkdir(parents=True)
    (folder / "interface.txt").write_text("".join(name + "\n" for name in sorted(interface())))
    save = folder / "game.msav"
    motte("simulate", "--map", "rivers", "--size", 80, "--minutes", 25, "--save", save)
    played = outcome_of("simulate", "--load", save, "--minutes", 1, "--save", save, "--record", folder / "game.mrec")
    (folder / "game.json").write_text(json.dumps(played) + "\n")
    shutil.copy(next((SOURCE / "assets/campaigns").glob("*/1*.toml")), folder / "scenario.toml")
    motte("convert", folder / "scenario.toml", folder / "scenario.scx")


class EachRelease(unittest.TestCase):
    def setUp(self):
        self.releases = sorted(RELEASES.iterdir())
        self.assertTrue(self.releases)

    def test_its_flags_and_keys_are_still_there(self):
        present = interface()
        for release in self.releases:
            self.assertEqual(set((release / "interface.txt").read_text().splitlines()) - present, set(), release.name)

    def test_its_save_and_recording_hold_the_game_that_was_played(self):
        for release in self.releases:
            played = json.loads((release / "game.json").read_text())
            for file in [release / "game.msav", release / "game.mrec"]:
                self.assertEqual(outcome_of("simulate", "--load", file, "--minutes", 0), played, file)

    def test_its_scenario_means_the_same_in_both_forms(self):
        scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for release in self.releases:
            for form in ["toml", "scx"]:
                motte("convert", release / f"scenario.{form}", scratch / f"{form}.scx")
            self.assertEqual((scratch / "toml.scx").read_bytes(), (scratch / "scx.scx").read_bytes(), release.name)


if __name__ == "__main__":
    if sys.argv[1:] == ["--note"]:
        note_this_release()
    else:
        unittest.main()
