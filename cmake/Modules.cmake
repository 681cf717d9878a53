# motte_library(NAME [USES libraries...] [HIDES libraries...])
# Makes motte_NAME from every source under the current folder. USES are passed on to its users, HIDES are not.
function(motte_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;HIDES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(motte_${name} STATIC ${sources})
  target_include_directories(motte_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(motte_${name} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES})
endfunction()

# motte_tests(NAME libraries...)
# Makes NAME_tests from every source under the current folder.
function(motte_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE MOTTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  # The time goes into the libraries; optimising the tests themselves would only slow the build.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST)
endfunction()
