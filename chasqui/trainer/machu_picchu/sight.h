/* What a seat sees, input for input as in engine/machu_picchu/computer/sight.py, which explains it. */

static float units_of(int good) { return good == CORN ? 3 : 1; }

static int lacking(const Player *player, int symbol) {
    int lack = 0;
    FOR(good, GOODS) lack += MAX(0, edition.cost[symbol][good] - player->goods[good]);
    return lack;
}

static int moonlight(const Player *player, int gift) {
    int sum = 0;
    EACH(tile, player->tiles) sum += edition.tiles[tile][gift];
    return sum;
}

static float points_a_card(const Player *player) {
    float points = 0;
    FOR(symbol, SYMBOLS) points += player->owned[symbol] * edition.mean_symbols[symbol];
    return points;
}

static float space_of(const Player *player) {
    return (float)(player->climbed % edition.summit + moonlight(player, STEPS)) / edition.summit;
}

static int stage_of(const Game *game) { return clip(edition.last_day - game->day, 0, 7); }

static void see(const Game *game, int seat, const Secret *hand, Sight *sight) {
    const Player *me = &game->seats[seat];
    int slot = 0, base = 0, unseen = me->cards - hand->count, symbols[SYMBOLS] = {0};
    float days = is_over(game) ? 0 : edition.last_day - game->day + (game->sun_disc < 0 ? .6f : .2f);
    float gold = gold_of(hand) + unseen * edition.mean_gold, space = space_of(me);
    float points = points_of(me, hand) + unseen * points_a_card(me);
    days = MIN(days, 9);
    sight->stack = is_over(game), sight->baseline = 0;

    FOR(i, hand->count)
        FOR(k, 2) symbols[edition.symbols[hand->cards[i]][k]]++;
    FOR(good, GOODS) {
        AMOUNT(MIN(me->goods[good] / units_of(good) / 4, 4));
        ONE_OF(good == CORN ? me->goods[good] / 3 : me->goods[good], 8, .4f);
        AMOUNT(me->owned[good] * edition.output[good] * days / units_of(good) / 20);
        AMOUNT(lacking(me, good) || !me->reserve ? 0 : .4f);
    }
    FOR(symbol, SYMBOLS) {
        AMOUNT(me->owned[symbol] / 3.f);
        ONE_OF(me->owned[symbol], 4, .4f);
        AMOUNT(symbols[symbol] * .4f);
    }
    for (int priest = VIRGIN; priest < SYMBOLS; priest++) {
        int worth = llama_worth(game, priest, 0), left = game->for_sale[priest];
        AMOUNT(MIN(me->owned[priest], me->goods[LLAMA]) * worth * is_open(game, priest) / 12.f);
        AMOUNT(me->owned[priest] * worth * days / 60);
        ONE_OF(left ? MIN(lacking(me, priest), 4) : 5, 6, .4f);
        AMOUNT(left / 4.f);
        ONE_OF(left, 4, .4f);
        AMOUNT(left ? llama_worth(game, priest, 1) / 8.f : 0);
    }
    FOR(gift, GOODS + 1) {
        int on_offer = 0;
        EACH(tile, game->moon) RAISE(on_offer, edition.tiles[tile][gift]);
        float unit = gift == CORN || gift == STEPS ? 9 : 3;
        AMOUNT(moonlight(me, gift) / unit);
        AMOUNT(on_offer / unit);
    }
    AMOUNT(space);
    ONE_OF(me->climbed % edition.summit * 10 / edition.summit, 10, .4f);
    AMOUNT(me->cards / 3.f);
    ONE_OF(me->cards, 9, .4f);
    AMOUNT(unseen / 2.f);
    AMOUNT(hand->count ? 0 : .5f);
    AMOUNT(me->reserve / 8.f);
    AMOUNT(gold / 12);
    AMOUNT(points / 15);
    ONE_OF(me->district + 1, DISTRICTS + 1, .4f);
    FOR(district, DISTRICTS) AMOUNT(.3f * (is_near(me, district) && is_open(game, district)));

    int owned[SYMBOLS] = {0}, most_cards = 0, wares = 0;
    float most_points = 0, furthest = 0;
    FOR(i, SEATS - 1) {
        static const Player NOBODY = {.district = -1};
        bool there = i + 1 < game->players, recruits = false;
        const Player *rival = there ? &game->seats[seat_after(game, seat, i + 1)] : &NOBODY;
        float their_points = rival->cards * points_a_card(rival), their_space = space_of(rival);
        for (int priest = VIRGIN; priest < SYMBOLS; priest++) {
            recruits |= there && game->for_sale[priest] && !lacking(rival, priest);
        }
        FOR(good, GOODS) AMOUNT(MIN(rival->goods[good] / units_of(good) / 6, 3));
        FOR(symbol, SYMBOLS) AMOUNT(rival->owned[symbol] / 4.f), owned[symbol] += rival->owned[symbol];
        AMOUNT(their_space / 2);
        AMOUNT(rival->cards / 4.f);
        AMOUNT(their_points / 20);
        AMOUNT(.3f * recruits);
        ONE_OF(rival->district + 1, DISTRICTS + 1, .25f * there);
        RAISE(most_cards, rival->cards), RAISE(most_points, their_points);
        RAISE(furthest, rival->cards + their_space);
        wares += rival->goods[COCA] + rival->goods[POTTERY] + rival->goods[CLOTH];
    }
    FOR(symbol, SYMBOLS) AMOUNT(owned[symbol] / 2.f / (game->players - 1));
    float gold_lead = gold - most_cards * edition.mean_gold, points_lead = points - most_points;
    AMOUNT((me->cards + space - furthest) / 1.5f);
    ONE_OF(me->cards - most_cards + 3, 7, .4f);
    AMOUNT(gold_lead / 6);
    AMOUNT(points_lead / 10);
    AMOUNT(gold_lead / (2 + fabsf(gold_lead) + days));
    AMOUNT(points_lead / (4 + fabsf(points_lead) + 2 * days));

    int needed = 0, daily = 0;
    for (int good = COCA; good < GOODS; good++) {
        for (int priest = VIRGIN; priest < SYMBOLS; priest++)
            needed += game->for_sale[priest] * edition.cost[priest][good];
        daily += (owned[good] + me->owned[good]) * edition.output[good], wares += me->goods[good];
    }
    AMOUNT(needed / 40.f);
    AMOUNT((wares + daily * days) / (wares + daily * days + needed + 1));
    ONE_OF(priests_left(game), 16, .4f);
    ONE_OF(edition.last_day - game->day, 9, .4f);
    AMOUNT(days / 6);
    FOR(district, ONCE_A_DAY) AMOUNT(game->piles[district] * .4f);
    for (int good = LLAMA; good < GOODS; good++) AMOUNT((edition.prices[game->market[good]] - 4) / 4.f);
    ONE_OF(edition.sun_disc - edition.tile_count + __builtin_popcount(game->moon), 4, .4f);
    ONE_OF(game->sun_disc < 0 ? SEATS : seat_after(game, game->sun_disc, game->players - seat), SEATS + 1,
           .4f);
    ONE_OF(game->sun_disc < 0 ? SEATS : game->last_turns, SEATS + 1, .4f);
    ONE_OF(seat_after(game, game->active, game->players - seat), SEATS, .4f);
    ONE_OF(game->players - 2, 4, .5f);
    ONE_OF(game->to_place ? 3 : game->ending, 4, 1);
    float days_gone = game->day - edition.first_day[game->players - 2] + 1;
    AMOUNT(MIN(game->turn / days_gone / game->players, 8) / 4);
    AMOUNT(edition.wage[LLAMA] ? .5f : 0);
    AMOUNT(edition.factor_count ? .5f : 0);
    assert(slot <= SLOTS && base <= INPUTS);
}
