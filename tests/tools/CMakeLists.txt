# The scripts and checks, each shown a small checkout with a fault in it.
find_package(Python3 REQUIRED)
foreach(name checks scripts)
  add_test(NAME Tools.${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
endforeach()
