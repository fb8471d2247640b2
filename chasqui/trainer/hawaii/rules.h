/* The rules of engine/hawaii/rules/, on plain numbers. */

static Edition edition;

void use_edition(const Edition *given) { edition = *given; }

static bool is_over(const Game *game) { return game->round == ROUNDS; }
static bool is_god(int tile) { return tile >= KU; }
static bool is_fruit(int tile) { return tile >= BANANA && tile <= GUAVA; }
static bool is_paired(int tile) { return tile == KAHUNA || tile == TIKI; }

static bool all_passed(const Game *game) {
    FOR(seat, game->players)
        if (!game->realms[seat].space) return false;
    return true;
}

static bool covers(int has_feet, int has_shells, int fruit, int feet, int shells, int exchange) {
    int feet_short = MAX(0, feet - has_feet), shells_short = MAX(0, shells - has_shells);
    return has_feet + has_shells + fruit >= feet + shells &&
           (feet_short + shells_short <= exchange || feet_short + MAX(0, shells - fruit) <= exchange ||
            MAX(0, feet - fruit) + shells_short <= exchange || feet + shells - fruit <= exchange);
}

static bool affords(const Realm *realm, int feet, int shells) {
    const int16_t *goods = realm->goods;
    return covers(goods[FEET], goods[SHELLS], goods[FRUIT], feet, shells, realm->power[EXCHANGE_HUT]);
}

static int walk_cost(const Game *game, const Realm *realm, int place) {
    int walk = edition.walks[realm->chief][game->site[place]];
    return realm->owned[PELE] ? MIN(walk, realm->power[PELE]) : walk;
}

static int space_in(const int8_t *boats) {
    return boats[0] * edition.boat_sizes[0] + boats[1] * edition.boat_sizes[1] +
           boats[2] * edition.boat_sizes[2];
}

static int trip_cost(const int8_t *boats, int needed) {
    return MAX(0, needed - boats[1] * edition.effects[BOAT][1] - boats[2] * edition.effects[BOAT][2]);
}

static int room_for_pair(const Game *game, const Realm *realm, int tile) {
    return MIN(game->supply[tile], (tile == KAHUNA ? VILLAGES : MOST_TIKIS) - realm->owned[tile]);
}

/* The set of villages that could take a tile. What lies outside villages goes to the first. */
static int spots(const Game *game, const Realm *realm, int tile) {
    if (!game->supply[tile] || (is_god(tile) && realm->owned[tile])) return 0;
    if (tile == BOAT || is_paired(tile)) return tile == BOAT || room_for_pair(game, realm, tile);
    int set = (tile <= LONG_HUT && realm->village_count < VILLAGES) << realm->village_count;
    FOR(i, realm->village_count) {
        set |= (is_god(tile) ? !realm->villages[i].god : !realm->villages[i].levels[tile]) << i;
    }
    return set;
}

static void take(Game *game, Realm *realm, int tile, int level, int row) {
    if (is_paired(tile)) {
        for (int count = MIN(level, room_for_pair(game, realm, tile)); count; count--) {
            if (tile == KAHUNA) realm->goods[SHELLS] += edition.kahuna_shells[realm->owned[tile]];
            if (tile == TIKI) realm->goods[FEET] += edition.tiki_feet[realm->owned[tile]];
            realm->owned[tile]++, game->supply[tile]--;
        }
        return;
    }
    game->supply[tile]--, realm->owned[tile]++;
    if (tile == BOAT) {
        realm->boats[level]++, realm->ready_boats[level]++;
        return;
    }
    int effect = edition.effects[tile][level];
    Village *village = &realm->villages[row];
    realm->power[tile] += effect, realm->village_count += row == realm->village_count;
    village->levels[tile] = level, village->tiles++;
    village->length += tile == LONG_HUT ? edition.long_hut_length : 1;
    if (is_god(tile)) village->god = tile;
    if (is_fruit(tile)) village->kinds_of_fruit++, village->symbols += effect, realm->income[FRUIT] += effect;
    realm->income[FEET] += tile == FOOT_HUT ? effect : tile == KU ? edition.ku_feet[level] : 0;
    realm->income[SHELLS] += tile == SHELL_HUT || tile == KANE ? effect : 0;
}

static int spear_points(const Realm *realm) { return realm->power[SPEAR_HUT] + realm->power[KU]; }

static void keep(Realm *realm, int token) {
    realm->total += token / 2, realm->points += token % 2 * spear_points(realm);
}

static void hand_on(Game *game) {
    int place = 0;
    while (game->order[place] != game->active) place++;
    FOR(i, game->players) {
        if (++place == game->players) place = 0;
        if (game->realms[game->order[place]].space) continue;
        game->active = game->order[place];
        return;
    }
}

/* Irrigation's income is taken with the pass that names it, which comes to the same. */
void make_move(Game *game, const Move *move) {
    Realm *realm = &game->realms[game->active];
    FOR(i, 3) realm->goods[i] += move->verb == PASS ? move->goods[i] : -move->goods[i];
    FOR(level, 3) realm->ready_boats[level] -= move->boats[level];
    realm->chief = BEACH;
    if (move->verb == BUY) {
        int place = edition.sold_at[move->tile];
        int8_t *stall = game->stalls[place];
        keep(realm, stall[move->which]);
        realm->chief = game->site[place];
        for (int i = move->which; i < 3; i++) stall[i] = stall[i + 1];
    } else if (move->verb == SAIL) {
        const Island *island = &edition.islands[game->docks[move->which]];
        realm->points += edition.dock_points[move->which] + island->points,
            realm->goods[FRUIT] += island->fruit;
        game->docks[move->which] = NONE;
    } else if (move->verb == FISH) {
        FOR(fish, 5) game->cove[fish] -= move->haul[fish], realm->total += fish * move->haul[fish];
    } else {
        keep(realm, game->waiting[move->which]);
        if (game->round == ROUNDS - 1 && !move->which) realm->points += edition.last_first_space_points;
        realm->space = move->which + 1, game->taken[move->which] = 1, game->waiting[move->which] = 0;
    }
    if (move->tile != NONE) take(game, realm, move->tile, move->level, move->village);
    hand_on(game);
}

/* What the realm would score if the game ended now. */
static int score(const Realm *realm) {
    int symbols = 0, fleet = 1 + realm->owned[BOAT], laka = 0, kanaloa = 0, points = realm->points;
    FOR(row, realm->village_count) {
        const Village *village = &realm->villages[row];
        const int8_t *levels = village->levels;
        if (village->length < edition.lengths_needed[realm->owned[TIKI]]) continue;
        points += row < realm->owned[KAHUNA] ? edition.kahuna_points[row] : 0;
        points += edition.effects[HULA][levels[HULA]] * village->tiles +
                  edition.effects[LONG_HUT][levels[LONG_HUT]];
        points += levels[IRRIGATION] ? edition.irrigation_points[village->kinds_of_fruit] : 0;
        symbols += village->symbols, fleet += levels[SURFER] > 0;
        laka += edition.effects[LAKA][levels[LAKA]], kanaloa += edition.effects[KANALOA][levels[KANALOA]];
    }
    return points + laka * symbols + kanaloa * fleet;
}

/* A player qualifies for the bonus if this is above 0. */
static int over_shield(const Game *game, const Realm *realm) {
    return realm->total - edition.shield[game->round] + realm->power[SURFER] + edition.equal_qualifies;
}

/* With Lono's points, if the round ended now. */
static int bonus_now(const Game *game, const Realm *realm) {
    if (over_shield(game, realm) <= 0) return 0;
    int above = 0;
    FOR(seat, game->players) {
        above += game->realms[seat].total > realm->total && over_shield(game, &game->realms[seat]) > 0;
    }
    return edition.bonus[game->round][MIN(above, 2)] + realm->power[LONO];
}

static void end_round(Game *game) {
    FOR(seat, game->players) {
        Realm *realm = &game->realms[seat];
        realm->points += bonus_now(game, realm), game->order[realm->space - 1] = seat;
    }
    game->round++;
}

static void sort(int8_t *tokens, int count) {
    FOR(i, count)
        FOR(j, i) {
            int low = MIN(tokens[i], tokens[j]), high = MAX(tokens[i], tokens[j]);
            tokens[j] = low, tokens[i] = high;
        }
}

static void begin_round(Game *game, const int8_t *bag, const int8_t *pile) {
    FOR(seat, game->players) {
        Realm *realm = &game->realms[seat];
        FOR(i, 3) realm->goods[i] += realm->income[i] + edition.income[game->round][i];
        memcpy(realm->ready_boats, realm->boats, sizeof realm->boats);
        realm->total = realm->space = game->taken[seat] = 0;
    }
    memset(game->stalls, 0, sizeof game->stalls), memset(game->cove, 0, sizeof game->cove);
    FOR(site, PLACES)
        FOR(place, PLACES) {
            if (game->site[place] != site) continue;
            int8_t *stall = game->stalls[place];
            int sum = 0, count = edition.spaces[place];
            FOR(i, count) sum += (stall[i] = *bag++) / 2;
            if (sum > edition.limit[place]) game->cove[edition.fish[stall[--count] / 2]]++, stall[count] = 0;
            sort(stall, count);
        }
    memcpy(game->waiting + 1, bag, game->players - 1);
    sort(game->waiting + 1, game->players - 1);
    int filled = 0;
    FOR(dock, DOCKS)
        if (game->docks[dock] != NONE) game->docks[filled++] = game->docks[dock];
    FOR(dock, DOCKS)
        if (dock >= filled) game->docks[dock] = *pile++;
    game->active = game->order[0];
}

void next_round(Game *game, const int8_t *bag, const int8_t *pile) {
    end_round(game);
    if (!is_over(game)) begin_round(game, bag, pile);
}
