motte_tests(ai motte_ai motte_game motte_files motte_formats)
