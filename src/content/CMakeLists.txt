# Turns the free set and the player's copy into Rules, Strings and Media, and describes a match's Setup.
motte_library(content USES motte_core HIDES motte_files motte_formats tomlplusplus::tomlplusplus)
