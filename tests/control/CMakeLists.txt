motte_tests(control motte_control nlohmann_json::nlohmann_json)
