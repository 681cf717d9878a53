/* Names a map's ground, woods and trees. Define DESERT_MAP or ALPINE_MAP first, or neither for a mild climate. */

if DESERT_MAP
    #const GROUND 6      /* dirt */
    #const PATCH 14      /* sand */
    #const PATCH_2 11    /* sparse dirt */
    #const BARE 3        /* grassy dirt */
    #const WOOD 13       /* palms */
    #const WOOD_2 10     /* mixed forest */
    #const HOME_TREE 351
elseif ALPINE_MAP
    #const GROUND 12     /* lush grass */
    #const PATCH 0       /* grass */
    #const PATCH_2 9     /* dry grass */
    #const BARE 3        /* grassy dirt */
    #const WOOD 19       /* pines */
    #const WOOD_2 10     /* mixed forest */
    #const HOME_TREE 350
else
    #const GROUND 0      /* grass */
    #const PATCH 9       /* dry grass */
    #const PATCH_2 12    /* lush grass */
    #const BARE 3        /* grassy dirt */
    #const WOOD 10       /* mixed forest */
    #const WOOD_2 19     /* pines */
    #const HOME_TREE 349
endif
