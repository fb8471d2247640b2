/* Hawaii in plain numbers, in the order of engine/hawaii/components.py. cffi reads this too. */

enum { SEATS = 5, INPUTS = 736, STACKS = 10 };
enum { FEET, SHELLS, FRUIT };
enum {
    SHELL_HUT,
    FOOT_HUT,
    SPEAR_HUT,
    EXCHANGE_HUT,
    LONG_HUT,
    IRRIGATION,
    HULA,
    BANANA,
    BREADFRUIT,
    COCONUT,
    GUAVA,
    BOAT,
    SURFER,
    KAHUNA,
    TIKI,
    KU,
    KANE,
    PELE,
    LONO,
    LAKA,
    KANALOA,
    TILES
};
enum { BUY, SAIL, FISH, PASS };
enum { NONE = -1, ROUNDS = 5, PLACES = 10, BEACH = 10, DOCKS = 4, VILLAGES = 5, MOST_TIKIS = 4 };

typedef struct {
    int points, fruit, tiles, kind; /* `tiles` is a set of bits. Like islands are of one kind. */
} Island;

/* A token is twice its value, plus one for spears. Lists by level begin with a level 0. */
typedef struct {
    int start_fruit[SEATS], income[ROUNDS][3], shield[ROUNDS], bonus[ROUNDS][3];
    int equal_qualifies, last_first_space_points;
    int sells[PLACES], sold_at[TILES], spaces[PLACES], limit[PLACES], walks[11][PLACES];
    int token_count, tokens[60], fish[10];
    int dock_feet[DOCKS], dock_points[DOCKS], island_count;
    Island islands[30];
    int boat_sizes[3], kahuna_shells[VILLAGES], kahuna_points[VILLAGES], tiki_feet[MOST_TIKIS];
    int lengths_needed[5], long_hut_length, irrigation_points[5], ku_feet[3];
    int supply[TILES], effects[TILES][3];
} Edition;

typedef struct {
    int8_t levels[TILES], tiles, length, kinds_of_fruit, symbols, god; /* `god` is 0 for none. */
} Village;

typedef struct {
    int16_t goods[3], points, total, income[3];
    Village villages[VILLAGES];
    int8_t village_count, owned[TILES], power[TILES], boats[3], ready_boats[3], chief;
    int8_t space; /* The order space taken, from 1; 0 until the player passes. */
} Realm;

/* What everyone knows. Rounds count from 0, and `round` is ROUNDS once the game is over. */
typedef struct {
    Realm realms[SEATS];
    int8_t players, round, active, order[SEATS], site[PLACES], stalls[PLACES][4], cove[5];
    int8_t waiting[SEATS], taken[SEATS], docks[DOCKS], supply[TILES];
} Game;

/* No seat knows more than another. */
typedef struct {
    int nothing;
} Secret;

typedef struct {
    int8_t verb, tile, level, village;
    int8_t which; /* The token on its stall, the dock or the order space. */
    int8_t boats[3],
        goods[3];   /* Boats by level. The goods are paid; with a pass, they are the income named. */
    int8_t haul[5]; /* Tokens from the cove, by their fish. */
} Move;

/* Once all have passed. Tokens come from the front of the bag, and so do islands from the pile. */
void next_round(Game *game, const int8_t *bag, const int8_t *pile);
