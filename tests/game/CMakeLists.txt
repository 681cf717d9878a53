motte_tests(game motte_game motte_files)
