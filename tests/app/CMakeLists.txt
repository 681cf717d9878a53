motte_tests(app motte_app motte_formats nlohmann_json::nlohmann_json)
add_dependencies(app_tests free_media)
