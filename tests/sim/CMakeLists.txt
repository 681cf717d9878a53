motte_tests(sim motte_game motte_files)
