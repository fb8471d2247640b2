/* A whole game: setting up, what is hidden, and the result. */

typedef struct {
    Game game;
    Secret secrets[SEATS];
    int8_t bag[60], pile[30 + ROUNDS * DOCKS], docked[DOCKS]; /* `docked` as the round began. */
    int top, bottom;
} Table;

/* Islands that were visited go under the pile. */
static void prepare_round(Table *table) {
    FOR(i, edition.token_count) table->bag[i] = edition.tokens[i];
    shuffle(table->bag, edition.token_count);
    FOR(dock, DOCKS) {
        if (table->game.docks[dock] == NONE && table->docked[dock] != NONE)
            table->pile[table->bottom++] = table->docked[dock];
    }
}

/* Seats are numbered in the order of the first round. */
static void set_up(Table *table, int players) {
    *table = (Table){.game.players = players, .bottom = edition.island_count, .top = DOCKS};
    Game *game = &table->game;
    FOR(seat, players) {
        game->order[seat] = seat;
        game->realms[seat] =
            (Realm){.villages = {{.tiles = 1, .length = 1}}, .village_count = 1, .boats = {1}};
        game->realms[seat].goods[FRUIT] = edition.start_fruit[seat], game->realms[seat].chief = BEACH;
    }
    FOR(place, PLACES) game->site[place] = place;
    FOR(island, edition.island_count) table->pile[island] = island;
    FOR(tile, TILES) game->supply[tile] = edition.supply[tile];
    FOR(dock, DOCKS) game->docks[dock] = table->docked[dock] = NONE;
    shuffle(game->site, PLACES), shuffle(table->pile, edition.island_count);
    prepare_round(table);
    begin_round(game, table->bag, table->pile);
    memcpy(table->docked, game->docks, DOCKS);
}

/* A tile, and as often as not a god, since a network would seldom try one by itself. */
static void give_gift(Game *game, int seat) {
    Realm *realm = &game->realms[seat];
    int tile = below(2) ? KU + below(TILES - KU) : below(TILES), set = spots(game, realm, tile);
    if (set && below(2))
        take(game, realm, tile, 1 + below(2), below(2) ? __builtin_ctz(set) : 31 - __builtin_clz(set));
}

/* Deals the next round if it is time, and says whether it did. */
static bool reveal(Table *table, const Mind *minds) {
    Game *game = &table->game;
    if (!all_passed(game)) return false;
    int8_t *pile = table->pile + table->top;
    FOR(dock, DOCKS) table->top += game->docks[dock] == NONE;
    prepare_round(table);
    next_round(game, table->bag, pile);
    memcpy(table->docked, game->docks, DOCKS);
    return !is_over(game);
}

static void finish(const Game *game, const Secret *secrets, Outcome *outcome, float targets[SEATS][OUTPUTS]) {
    float top = 0, winners = 0;
    FOR(seat, game->players) {
        outcome->scores[seat] = score(&game->realms[seat]), targets[seat][0] = value_of(NULL, game, seat);
        RAISE(top, targets[seat][0]);
    }
    FOR(seat, game->players) winners += targets[seat][0] == top;
    FOR(seat, game->players) outcome->wins[seat] = (targets[seat][0] == top) / winners;
}
