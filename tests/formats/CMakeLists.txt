motte_tests(formats motte_formats nlohmann_json::nlohmann_json)
