# A setup made into a Game; the order of a tick; snapshots, digests and differences.
motte_library(game USES motte_sim HIDES motte_ai motte_mapgen)
