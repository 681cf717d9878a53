# Driving a game by program: the control protocol that `motte serve` speaks.
motte_library(control USES motte_game HIDES nlohmann_json::nlohmann_json)
