cmake_minimum_required(VERSION 3.25)
project(Motte VERSION 1.0.0 LANGUAGES CXX)

option(MOTTE_TESTS "Build the tests" ON)
option(MOTTE_FUZZER "Build motte-fuzz, which needs the flags of the fuzz preset" OFF)
option(MOTTE_BATCHES "Compile sources several at a time: a much quicker first build, and slower small ones" OFF)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Modules.cmake)

# A folder may include only the folders before it. tools/check_layers.py reads this list.
set(MOTTE_FOLDERS core files formats content grid sim mapgen ai game net control platform render audio ui editor app)

foreach(folder IN LISTS MOTTE_FOLDERS)
  add_subdirectory(src/${folder})
endforeach()
# The baker runs on the machine that builds, so a cross build takes the free set from a native one.
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(tools/bake)
  add_subdirectory(python)
endif()
if(WIN32)
  add_subdirectory(packaging/windows)
elseif(EMSCRIPTEN)
  add_subdirectory(packaging/web)
endif()

# These go into the Python module as well as the program. With their symbols hidden, that costs them no speed.
if(NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
  foreach(folder core files formats content grid sim mapgen ai game control)
    set_target_properties(motte_${folder} PROPERTIES
      POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endforeach()
endif()

# The program finds the free set beside itself: the text as it stands in assets/, the baked media in free/media.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/free)
foreach(part rules strings maps ai campaigns art sound)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets/${part} ${PROJECT_BINARY_DIR}/free/${part} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/examples/mods ${PROJECT_BINARY_DIR}/free/mods SYMBOLIC)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  include(cmake/Install.cmake)
endif()

if(MOTTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
