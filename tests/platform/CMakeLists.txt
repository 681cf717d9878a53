motte_tests(platform motte_platform SDL2::SDL2)
