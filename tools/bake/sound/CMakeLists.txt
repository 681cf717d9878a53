# The synthesiser: turns physical models and the texts in assets/sound into the free set's sounds and music.
motte_library(bake_sound USES motte_formats)
target_include_directories(motte_bake_sound PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_compile_options(motte_bake_sound PRIVATE -ffp-contract=off -fno-math-errno)

add_executable(motte-bake-sound main.cpp)
target_link_libraries(motte-bake-sound PRIVATE motte_bake_sound)
motte_fingerprint(synthesiser *.cpp *.h ${PROJECT_SOURCE_DIR}/src/formats/wav.cpp)
target_compile_definitions(motte-bake-sound PRIVATE MOTTE_SYNTHESISER="${synthesiser}")

set(texts_folder ${PROJECT_SOURCE_DIR}/assets/sound)
file(GLOB_RECURSE texts CONFIGURE_DEPENDS ${texts_folder}/*.score ${texts_folder}/*.txt)
add_custom_command(
  OUTPUT ${media}/sounds.toml ${media}/sounds.drs
  COMMAND motte-bake-sound ${texts_folder} ${media}
  DEPENDS motte-bake-sound ${texts}
  COMMENT "Baking the free set's sound")
add_custom_target(free_sound DEPENDS ${media}/sounds.toml)
add_dependencies(free_media free_sound)
