# The ground as tiles: terrain, height, passability, connected regions and the route search. Knows no entities.
motte_library(grid USES motte_core)
