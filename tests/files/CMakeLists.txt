motte_tests(files motte_files PkgConfig::stb)
