motte_tests(answers motte_game motte_files)
