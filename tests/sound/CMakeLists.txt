motte_tests(sound motte_bake_sound)
add_dependencies(sound_tests free_sound)
