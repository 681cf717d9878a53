# The window, the input devices and the drawing device: all that knows of SDL.
motte_library(platform USES motte_core HIDES motte_files SDL2::SDL2)
