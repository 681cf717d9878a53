motte_tests(render motte_render motte_files)
add_dependencies(render_tests free_media)
