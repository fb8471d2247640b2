/* The rules of engine/machu_picchu/rules/, on plain numbers. */

static Edition edition;

void use_edition(const Edition *given) { edition = *given; }

static bool is_over(const Game *game) { return game->ending != PLAYING; }
static int seat_after(const Game *game, int seat, int places) {
    return seat + places - (seat + places >= game->players) * game->players;
}
static int priests_left(const Game *game) {
    return game->for_sale[VIRGIN] + game->for_sale[PUMA] + game->for_sale[CONDOR];
}

/* The number under the card taken last, after `more` are taken. */
static int llama_worth(const Game *game, int priest, int more) {
    int taken = edition.row[priest] - game->for_sale[priest] + more;
    return taken ? edition.steps[priest][taken - 1] : 0;
}

static bool is_near(const Player *player, int district) {
    return player->district < 0 || edition.neighbours[player->district] >> district & 1;
}

static bool is_open(const Game *game, int district) {
    return district >= ONCE_A_DAY || game->piles[district];
}

static void climb(Player *player, int steps) {
    if (!steps) return;
    player->summits += (player->climbed % edition.summit + steps) / edition.summit;
    player->climbed += steps;
}

/* Counts the cards that the summits bring. Which they are is left to `reveal`. */
static void pass_summits(Game *game) {
    FOR(i, game->players) {
        Player *player = &game->seats[seat_after(game, game->active, i)];
        int gained = MIN(game->deck, player->summits * (edition.draw - edition.put_back));
        player->cards += gained, game->deck -= gained, player->summits = 0;
    }
}

static void trade(Game *game, Player *player, int good, int count) {
    int16_t *stock = &game->market[good];
    player->goods[good] += count;
    player->bought_today |= (count > 0) << good, player->sold_today |= (count < 0) << good;
    FOR(i, count) player->goods[CORN] -= edition.prices[*stock], *stock -= *stock > 0;
    FOR(i, -count) player->goods[CORN] += edition.prices[*stock], *stock += *stock < edition.price_count - 1;
}

static void deal(Game *game, Player *player, int district, int symbol, int count) {
    if (district == MARKET) {
        trade(game, player, symbol, count);
    } else if (district == MAIN_TEMPLE) {
        player->goods[symbol] -= count;
        climb(player, count * edition.main_steps);
    } else {
        if (district == SUNDIAL) count = -count;
        FOR(good, GOODS) player->goods[good] -= count * edition.cost[symbol][good];
        player->owned[symbol] += count;
        *(symbol < GOODS ? &player->reserve : &game->for_sale[symbol]) -= count;
    }
}

static void produce(Game *game, int good) {
    FOR(seat, game->players) {
        Player *owner = &game->seats[seat];
        int wage = edition.wage[good], incas = owner->owned[good];
        int working = wage ? MIN(incas, owner->goods[CORN] / wage) : incas;
        owner->goods[CORN] -= working * wage, owner->goods[good] += working * edition.output[good];
    }
}

static void sacrifice(Game *game, int priest) {
    FOR(seat, game->players) {
        Player *owner = &game->seats[seat];
        int llamas = MIN(owner->owned[priest], owner->goods[LLAMA]);
        owner->goods[LLAMA] -= llamas;
        climb(owner, llamas * llama_worth(game, priest, 0));
    }
}

static void go(Game *game, Player *player, const Move *move) {
    int district = move->target;
    if (!is_near(player, district)) player->goods[LLAMA] -= edition.fare;
    player->district = district, player->moves_today++;
    FOR(symbol, SYMBOLS)
        if (move->counts[symbol]) deal(game, player, district, symbol, move->counts[symbol]);
    if (district >= ONCE_A_DAY || !game->piles[district]) return;
    if (district < GOODS) {
        player->goods[district] += game->piles[district] * edition.bonus[district];
        produce(game, district);
    } else {
        climb(player, game->piles[district] * edition.stone_steps);
        if (district != MAIN_TEMPLE) sacrifice(game, district);
        pass_summits(game);
    }
    game->piles[district] = 0;
}

static void rest(Game *game, Player *player, int tile) {
    if (tile < 0) return;
    player->tiles |= 1 << tile, game->moon &= ~(1 << tile);
    if (edition.tile_count - __builtin_popcount(game->moon) != edition.sun_disc) return;
    game->sun_disc = game->active, game->last_turns = game->players;
}

static void night(Game *game) {
    FOR(seat, game->players) {
        Player *player = &game->seats[seat];
        EACH(tile, player->tiles) {
            FOR(good, GOODS) player->goods[good] += edition.tiles[tile][good];
            climb(player, edition.tiles[tile][STEPS]);
        }
        player->tiles = player->moves_today = player->bought_today = player->sold_today = 0;
    }
    game->moon = (1 << edition.tile_count) - 1, game->active = game->sun_disc, game->sun_disc = -1;
    pass_summits(game);
    if (game->day == edition.last_day) {
        game->ending = CONQUEST;
        return;
    }
    game->day++;
    FOR(district, ONCE_A_DAY) game->piles[district] = MIN(game->piles[district] + 1, edition.pile_limit);
}

void make_move(Game *game, const Move *move) {
    Player *player = &game->seats[game->active];
    if (move->verb == PLACE) player->owned[move->target]++, player->reserve--, game->to_place--;
    if (move->verb == GO) go(game, player, move);
    if (move->verb == REST) rest(game, player, move->target);
    game->turn++;
    if (!priests_left(game)) {
        game->ending = RESCUE;
    } else if (game->sun_disc >= 0 && !game->last_turns) {
        night(game);
    } else {
        game->active = seat_after(game, game->active, 1), game->last_turns -= game->last_turns > 0;
    }
}

static int gold_of(const Secret *hand) {
    int gold = 0;
    FOR(i, hand->count) gold += edition.gold[hand->cards[i]];
    return gold;
}

static int points_of(const Player *player, const Secret *hand) {
    int points = 0;
    FOR(i, hand->count)
        FOR(k, 2) points += player->owned[edition.symbols[hand->cards[i]][k]];
    return points;
}
