motte_tests(movement motte_game motte_files)
