motte_tests(mapgen motte_mapgen motte_files)
