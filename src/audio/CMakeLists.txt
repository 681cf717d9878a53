# The world, heard: chooses sounds from the event log and the animations, mixes them, and keeps the music going.
motte_library(audio USES motte_render HIDES motte_files Threads::Threads)
