/* Machu Picchu in plain numbers, in the order of engine/machu_picchu/components.py. cffi reads this too. */

enum { SEATS = 5, INPUTS = 640, STACKS = 2 };
enum { CORN, LLAMA, COCA, POTTERY, CLOTH, VIRGIN, PUMA, CONDOR, SYMBOLS, GOODS = 5, STEPS = 5 };
/* The districts before these have the number of the symbol that works there. */
enum { MAIN_TEMPLE = 8, WATCHMAN, PALACE, SUNDIAL, MARKET, VIRGINS, PRIESTS, DISTRICTS, ONCE_A_DAY = 9 };
enum { PLAYING, RESCUE, CONQUEST };
enum { PLACE, GO, REST };

typedef struct {
    int start_goods[GOODS], start_cards, incas[4], first_day[4], last_day, most_moves;
    int neighbours[DISTRICTS], fare, pile_limit;
    int bonus[GOODS], output[GOODS], wage[GOODS], cost[SYMBOLS][GOODS];
    int stock, prices[9], price_count;
    int row[SYMBOLS], steps[SYMBOLS][10];
    int stone_steps, main_steps, main_most, summit, draw, put_back;
    int sun_disc, tile_count, tiles[10][6];
    int card_count, symbols[60][2], gold[60];
    int factor_count, factors[SEATS];
    float mean_symbols[SYMBOLS], mean_gold;
} Edition;

typedef struct {
    int16_t goods[GOODS], owned[SYMBOLS], reserve, cards, climbed, summits;
    int16_t district; /* -1 outside the city. */
    int16_t tiles, moves_today, bought_today, sold_today;
} Player;

/* What everyone knows. Every inbox is empty: players pay every wage and sacrifice every llama. */
typedef struct {
    Player seats[SEATS];
    int16_t players, active, to_place, day, turn, piles[ONCE_A_DAY], market[GOODS], for_sale[SYMBOLS];
    int16_t moon, sun_disc, last_turns, deck, ending;
} Game;

/* The cards of a hand that have been drawn, by their places in the edition. */
typedef struct {
    int count;
    int8_t cards[60];
} Secret;

typedef struct {
    int8_t verb, target;    /* The target is a good, a district, or a moon tile (-1 for none). */
    int8_t counts[SYMBOLS]; /* How often each of the district's deals is made. A sale is negative. */
} Move;
