"""Each check passes good code and fails bad code, naming the place."""

import json
import shlex
import shutil
import sys
import unittest

from checkout import ROOT, CheckoutTest


class CheckTest(CheckoutTest):
    def check(self, script: str, *arguments: str) -> tuple[int, str]:
        command = [sys.executable, "-B", str(ROOT / "tools" / script), "--root", str(self.root), *arguments]
        return self.execute(*command, XDG_CACHE_HOME=str(self.root / "cache"))

    def assert_passes(self, script: str, *arguments: str) -> str:
        status, output = self.check(script, *arguments)
        self.assertEqual(status, 0, output)
        return output

    def assert_fails(self, script: str, naming: str) -> None:
        status, output = self.check(script)
        self.assertEqual(status, 1, output)
        self.assertIn(naming, output)


class Layers(CheckTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("CMakeLists.txt", "set(MOTTE_FOLDERS core sim\n  platform ui)\n")

    def test_earlier_folders_and_libraries_may_be_included(self) -> None:
        self.write("src/sim/a.cpp", '#include "sim/a.h"\n#include "core/b.h"\n#include <vector>\n// #include "ui/c.h"')
        self.write("src/ui/c.h", "#include <SDL.h>\n")
        self.assert_passes("check_layers.py")

    def test_every_way_of_reaching_upwards_fails(self) -> None:
        for include in ('"ui/c.h"', "<ui/c.h>", '"../../ui/c.h"', '"core/../ui/c.h"', "<SDL.h>", "<SDL2/SDL.h>"):
            with self.subTest(include):
                self.write("src/sim/combat/a.cpp", f"/* One.\n   Two. */\n#include {include}\n")
                self.assert_fails("check_layers.py", "src/sim/combat/a.cpp:3:")

    def test_one_name_for_two_types_fails(self) -> None:
        self.write("src/sim/a.h", "struct Chunk;\nstruct Chunk {\n    struct Part {};\n};\n")
        self.write("src/ui/c.h", "struct Part {};\n")
        self.assert_passes("check_layers.py")
        self.write("src/ui/c.h", "enum class Chunk : int {};\n")
        self.assert_fails("check_layers.py", "src/ui/c.h:1: Chunk is defined at src/sim/a.h:2")

    def test_an_unlisted_folder_fails(self) -> None:
        self.write("src/misc/a.cpp", "")
        self.assert_fails("check_layers.py", "src/misc/a.cpp")


class Floats(CheckTest):
    def test_fixed_point_and_mere_mentions_pass(self) -> None:
        self.write(
            "src/sim/a.cpp",
            "auto a = 0.5_fx + sqrt(p1.x) + fixed(0xe5e + 1'000);  // Half: 0.5, as a double.\n"
            'auto b = "1.0c float";\nauto c = R"(say "2.5")";\nchar d = \'"\'; int doubled = e2.x;\n',
        )
        self.write("src/render/b.cpp", "float zoom = 1.5F;\n")
        self.assert_passes("check_floats.py")

    def test_every_kind_fails(self) -> None:
        faults = ("float a;", "long double a;", "a * .5", "a * 2.", "1e3", "0x1p-2", "1'000 * 0.5f + 1'000")
        for line in (*faults, "std::sqrt(a)", "to_double(a)", "#include <cmath>", '#include "core/decimal.h"'):
            with self.subTest(line):
                self.write("src/sim/combat/a.h", f"#pragma once\n{line}\n")
                self.assert_fails("check_floats.py", "src/sim/combat/a.h:2:")

    def test_every_folder_that_decides_play_is_covered(self) -> None:
        for folder in ("grid", "sim", "mapgen", "ai", "game"):
            self.write(f"src/{folder}/a.cpp", "double a;")
            self.assert_fails("check_floats.py", f"src/{folder}/a.cpp:1:")


@unittest.skipUnless(shutil.which("clang-tidy-19"), "needs clang-tidy-19")
class Lint(CheckTest):
    def setUp(self) -> None:
        super().setUp()
        self.copy(".clang-tidy")
        sources = [
            self.write("src/core/a.cpp", '#include "core/a.h"\nCount one() { return 1; }\n'),
            self.write("src/core/more/b.cpp", "int two() { return 2; }\n"),
            self.write("tests/core/a_test.cpp", '#include "core/a.h"\nint twice(Count count) { return count.n; }\n'),
        ]
        self.write("src/core/a.h", "#pragma once\nstruct Count { Count(int); int n; };\n")
        command = shlex.join(["c++", f"-I{self.root}/src", "-std=c++20"])
        entries = [{"file": str(source), "command": command} for source in sources]
        self.write("build/release/compile_commands.json", json.dumps(entries))

    def test_a_fault_in_any_file_fails_every_time(self) -> None:
        self.write("src/core/more/b.cpp", "\nint BadName() { return 2; }\n")
        self.write("src/core/unused.h", "inline int* none() { return 0; }\n")
        self.assert_fails("lint.py", "src/core/more/b.cpp:2:")
        self.assert_fails("lint.py", "src/core/unused.h:1:")
        self.assert_passes("lint.py", "tests/core")

    def test_a_clean_result_stands_until_something_it_read_changes(self) -> None:
        self.assertIn("tests/core: clean", self.assert_passes("lint.py"))
        self.assertIn("tests/core: unchanged", self.assert_passes("lint.py"))
        self.write("src/core/a.h", "#pragma once\nstruct Count { Count(int); Count(const Count&); int n; };\n")
        self.assert_fails("lint.py", "tests/core/a_test.cpp:2:")

    def test_a_misspelt_folder_is_not_a_pass(self) -> None:
        self.assertEqual(self.check("lint.py", "src/cor")[0], 2)


if __name__ == "__main__":
    unittest.main()
