motte_tests(app motte_app motte_formats nlohmann_json::nlohmann_json)
add_dependencies(app_tests free_media)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_package(Python3 REQUIRED)
  add_test(NAME Installed COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py ${CMAKE_COMMAND}
                                  ${PROJECT_BINARY_DIR})
  add_test(NAME Releases COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/releases_test.py)
  set_tests_properties(Releases PROPERTIES ENVIRONMENT MOTTE=$<TARGET_FILE:motte>)
  # A sanitizer reserves more addresses than the memory cap allows.
  if(NOT CMAKE_CXX_FLAGS_DEBUG MATCHES "sanitize")
    add_test(NAME BadInput COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/bad_input_test.py)
    set_tests_properties(BadInput PROPERTIES ENVIRONMENT MOTTE=$<TARGET_FILE:motte>)
  endif()
endif()
