motte_tests(ui motte_ui motte_files)
add_dependencies(ui_tests free_media)
