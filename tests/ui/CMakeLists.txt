motte_tests(ui motte_ui)
add_dependencies(ui_tests free_media)
