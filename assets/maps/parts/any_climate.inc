/* Mostly mild, sometimes alpine, now and then dry. */

start_random
    percent_chance 25 #define ALPINE_MAP
    percent_chance 15 #define DESERT_MAP
end_random
#include climate.inc
