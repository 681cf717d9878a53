# The motte program: its command line, and main.
add_executable(motte main.cpp command_line.cpp)
target_link_libraries(motte PRIVATE motte_app CLI11::CLI11)
target_compile_definitions(motte PRIVATE MOTTE_VERSION="${PROJECT_VERSION}")
# Parsing the command line is never slow, but optimising the library that does it is.
target_compile_options(motte PRIVATE -O0)
