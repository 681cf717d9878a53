/* Defines CROWDED where the map is far too small for its players. */

if TINY_MAP
    if 5_PLAYER_GAME #define CROWDED elseif 6_PLAYER_GAME #define CROWDED endif
    if 7_PLAYER_GAME #define CROWDED elseif 8_PLAYER_GAME #define CROWDED endif
elseif SMALL_MAP
    if 7_PLAYER_GAME #define CROWDED elseif 8_PLAYER_GAME #define CROWDED endif
endif
if CROWDED #define CRAMPED endif
