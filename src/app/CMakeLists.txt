# One small file for each subcommand.
motte_library(app USES motte_control HIDES motte_audio motte_ui motte_editor motte_formats motte_render nlohmann_json::nlohmann_json Threads::Threads)

add_subdirectory(program)
