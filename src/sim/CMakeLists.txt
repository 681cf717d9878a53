# The world, the commands that alter it and the systems that advance it, with a subfolder for each area.
motte_library(sim USES motte_content motte_grid HIDES entt)
