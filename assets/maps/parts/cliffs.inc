/* A handful of short cliffs, and more on a larger map. */

<CLIFF_GENERATION>
min_length_of_cliff 4 max_length_of_cliff 9 min_distance_cliffs 4
if TINY_MAP min_number_of_cliffs 3 max_number_of_cliffs 6
elseif SMALL_MAP min_number_of_cliffs 4 max_number_of_cliffs 8
elseif MEDIUM_MAP min_number_of_cliffs 6 max_number_of_cliffs 10
else min_number_of_cliffs 9 max_number_of_cliffs 15
endif
