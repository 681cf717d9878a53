motte_tests(audio motte_audio motte_game motte_files)
add_dependencies(audio_tests free_sound)
