"""./play and tools/setup, with stand-ins for the programs that they run."""

import shutil
import unittest

from checkout import CheckoutTest


class ScriptTest(CheckoutTest):
    def setUp(self) -> None:
        super().setUp()
        (self.root / "bin").mkdir()
        for program in ("bash", "env", "dirname"):
            (self.root / "bin" / program).symlink_to(shutil.which(program) or program)

    def stand_in(self, name: str, body: str) -> None:
        self.write(name, f"#!/bin/sh\n{body}\n").chmod(0o755)

    def script(self, name: str, *arguments: str, display: str = "") -> tuple[int, str]:
        self.copy(name)
        environment = {"PATH": str(self.root / "bin"), "DISPLAY": display, "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": ""}
        return self.execute(self.root / name, *arguments, **environment)


class Setup(ScriptTest):
    def debian(self, user: int, lacking: str) -> None:
        self.stand_in("bin/id", f"echo {user}")
        self.stand_in("bin/apt-get", 'echo "apt-get $*"')
        self.stand_in("bin/dpkg-query", f'[ "$3" = {lacking} ] && printf "not-installed " || printf "installed "')

    def test_only_what_is_missing_is_installed(self) -> None:
        self.debian(user=0, lacking="libglm-dev")
        self.assertIn("apt-get install -y -qq --no-install-recommends libglm-dev\n", self.script("tools/setup")[1])

    def test_the_linters_are_installed_only_on_request(self) -> None:
        self.debian(user=0, lacking="clang-tidy-19")
        self.assertEqual(self.script("tools/setup"), (0, ""))
        self.assertIn("recommends clang-tidy-19\n", self.script("tools/setup", "--checks")[1])

    def test_an_ordinary_user_needs_sudo(self) -> None:
        self.debian(user=1000, lacking="mold")
        status, output = self.script("tools/setup")
        self.assertEqual(status, 1)
        self.assertIn("As root, run: apt-get install mold", output)
        self.stand_in("bin/sudo", 'echo "sudo $*"')
        self.assertRegex(self.script("tools/setup")[1], "sudo .*apt-get install .* mold")

    def test_other_systems_get_the_list(self) -> None:
        status, output = self.script("tools/setup")
        self.assertEqual(status, 0)
        self.assertIn("libsdl2-dev", output)


class Play(ScriptTest):
    def setUp(self) -> None:
        super().setUp()
        self.stand_in("bin/uname", "echo Linux")
        self.stand_in("tools/build", "true")
        self.stand_in("build/release/motte", 'printf "%s:" "$SDL_VIDEODRIVER"; printf "[%s]" "$@"; echo')

    def test_arguments_reach_the_game_whole(self) -> None:
        self.assertEqual(self.script("play", "--map", "a b.rms", display=":0"), (0, ":[--map][a b.rms]\n"))

    def test_with_no_display_the_same_match_is_simulated_and_pictured(self) -> None:
        status, output = self.script("play", "--seed", "7", "--window", "800x600")
        self.assertEqual(status, 0)
        self.assertIn("no display", output)
        match = "[--player][ai][--player][ai][--seed][7]"
        self.assertIn(f"[simulate]{match}[--minutes]", output)
        self.assertIn(f"dummy:[play]{match}[--screenshot][motte-screenshot.png][--at]", output)

    def test_what_needs_no_display_runs_as_asked(self) -> None:
        self.assertEqual(self.script("play", "inspect", "a.dat"), (0, "dummy:[inspect][a.dat]\n"))
        self.assertEqual(self.script("play", "--help"), (0, "dummy:[--help]\n"))

    def test_a_failed_build_starts_nothing(self) -> None:
        self.stand_in("tools/build", "exit 1")
        self.assertEqual(self.script("play", display=":0"), (1, ""))


if __name__ == "__main__":
    unittest.main()
