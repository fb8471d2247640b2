/* What a seat sees, input for input as in engine/hawaii/computer/sight.py, which explains it. */

/* Roughly what one more tile would score at once, by level and kind. */
typedef int Gains[3][TILES];

static int stage_of(const Game *game) {
    int passed = 0;
    FOR(seat, game->players) passed += game->realms[seat].space > 0;
    return game->round < ROUNDS - 1 ? game->round
                                    : ROUNDS - 1 + MIN(3, 4 * passed / game->players + (passed > 0));
}

static int fleet_of(const Realm *realm) { return 1 + realm->owned[BOAT] + realm->owned[SURFER]; }

/* What a village scores if it counts. */
static int promise_of(const Realm *realm, int row) {
    const Village *village = &realm->villages[row];
    const int8_t *levels = village->levels;
    int points = (row < realm->owned[KAHUNA]) * edition.kahuna_points[row];
    points +=
        edition.effects[HULA][levels[HULA]] * village->tiles + edition.effects[LONG_HUT][levels[LONG_HUT]];
    points += levels[IRRIGATION] ? edition.irrigation_points[village->kinds_of_fruit] : 0;
    points += realm->power[LAKA] * (village->god == LAKA ? realm->income[FRUIT] : village->symbols);
    return points + realm->power[KANALOA] * (village->god == KANALOA ? fleet_of(realm) : levels[SURFER] > 0);
}

static void add_gains(const Realm *realm, int row, int lack, int promise, int level, int *gains) {
    const Village *village = &realm->villages[row];
    const int8_t *levels = village->levels;
    const int *watered = edition.irrigation_points + village->kinds_of_fruit;
    int tikis = realm->owned[TIKI] + level, kahunas = realm->owned[KAHUNA];
    int step = edition.effects[HULA][levels[HULA]] + (lack ? promise : 0);
    if (lack && tikis <= MOST_TIKIS && village->length >= edition.lengths_needed[tikis])
        gains[TIKI] += promise;
    if (!lack && row >= kahunas && row < kahunas + level) gains[KAHUNA] += edition.kahuna_points[row];
    if (!levels[LONG_HUT] && lack <= edition.long_hut_length) {
        RAISE(gains[LONG_HUT], step + edition.effects[LONG_HUT][level]);
    }
    if (lack > 1) return;
    RAISE(gains[SHELL_HUT], step), RAISE(gains[SPEAR_HUT], step);
    if (!levels[HULA]) RAISE(gains[HULA], step + edition.effects[HULA][level] * (village->tiles + 1));
    if (!levels[IRRIGATION]) RAISE(gains[IRRIGATION], step + watered[0]);
    if (!levels[SURFER]) RAISE(gains[SURFER], step + realm->power[KANALOA]);
    if (village->kinds_of_fruit < 4) {
        RAISE(gains[BANANA],
              step + (levels[IRRIGATION] ? watered[1] - watered[0] : 0) + realm->power[LAKA] * level);
    }
    if (village->god) return;
    RAISE(gains[LAKA], step + !realm->owned[LAKA] * edition.effects[LAKA][level] * realm->income[FRUIT]);
    RAISE(gains[KANALOA], step + !realm->owned[KANALOA] * edition.effects[KANALOA][level] * fleet_of(realm));
}

/* The two best totals that rivals may reach, doubled, plus one where the rival has passed. */
static void find_threats(const Game *game, int seat, int *threats, int *playing, int *means) {
    FOR(other, game->players) {
        const Realm *rival = &game->realms[other];
        if (other == seat) continue;
        int threat = over_shield(game, rival) > 0 ? 2 * rival->total + 1 : 0;
        if (!rival->space) {
            int purse = MIN(rival->goods[SHELLS], 5 * rival->goods[FEET]) + rival->goods[FRUIT];
            threat = 2 * (rival->total + 3 + purse * 3 / 5), ++*playing, *means += purse;
        }
        RAISE(threats[1], MIN(threat, threats[0])), RAISE(threats[0], threat);
    }
}

static int turns_away(const Game *game, int seat) {
    int place = 0, turns = 0;
    while (game->order[place] != game->active) place++;
    for (; game->order[place] != seat; place = place + 1 < game->players ? place + 1 : 0) {
        turns += !game->realms[game->order[place]].space;
    }
    return turns;
}

static void see(const Game *game, int seat, const Secret *secret, Sight *sight) {
    const Realm *me = &game->realms[seat];
    const int8_t *owned = me->owned, *power = me->power;
    int slot = 0, base = 0, on = !me->space, rounds_left = ROUNDS - 1 - game->round, now = score(me);
    int threats[2] = {0}, playing = 0, means = 0, next = MIN(game->round + 1, ROUNDS - 1);
    int needed = edition.lengths_needed[owned[TIKI]], lacking = 0, promised = 0, godless = 0;
    float live = on || rounds_left;
    Gains gains = {0};
    sight->stack = 2 * game->round + !on, sight->baseline = now / UNIT;

    find_threats(game, seat, threats, &playing, &means);
    ONE_OF(game->players - 2, 4, .5f);
    ONE_OF(game->round, ROUNDS, .5f);
    ONE_OF(playing, SEATS, .5f);
    ONE_OF(turns_away(game, seat), SEATS, .3f * on);
    AMOUNT(means / 40.f);
    AMOUNT((edition.income[next][FEET] - 5) / 3.f);
    AMOUNT((edition.income[next][SHELLS] - 10) / 5.f);
    AMOUNT((edition.shield[next] - 12) / 4.f);
    AMOUNT((edition.dock_points[DOCKS - 1] - 4) / 6.f);
    FOR(place, PLACES) AMOUNT(rounds_left ? (edition.walks[BEACH][game->site[place]] - 2.5f) / 3 : 0);
    FOR(tile, TILES) AMOUNT(game->supply[tile] > 1 ? 0 : .5f - .3f * game->supply[tile]);

    FOR(row, VILLAGES) {
        const Village *village = &me->villages[row];
        const int8_t *levels = village->levels;
        int lack = MAX(0, needed - village->length), far = MIN(lack, 6), promise = promise_of(me, row);
        bool blessed = row < owned[KAHUNA];
        float there = village->tiles ? live / 2 : 0;
        MARK(far, live * promise / 20);
        MARK(7 + (row * 7 + far) * 2 + blessed, village->tiles || blessed ? live / 2 : 0);
        MARK(77 + levels[HULA] * 12 + MIN(village->tiles, 11), there);
        MARK(113 + ((levels[IRRIGATION] > 0) * 5 + village->kinds_of_fruit) * 2 + (lack > 1), there);
        MARK(133 + (far * 2 + !village->god) * 2 + !levels[LONG_HUT], there);
        lacking += promise > 4 ? lack : 0, promised += lack ? promise : 0;
        if (!village->tiles) continue;
        godless += !village->god;
        for (int level = 1; level <= 2; level++) add_gains(me, row, lack, promise, level, gains[level]);
    }
    base += 161;
    gains[1][BOAT] = gains[2][BOAT] = power[KANALOA];
    int first_slot = slot;
    ONE_OF(owned[TIKI], 5, .5f);
    ONE_OF(owned[KAHUNA] * 5 + me->village_count - 1, 30, .5f);
    ONE_OF(power[EXCHANGE_HUT], 5, .5f);
    ONE_OF(owned[PELE] ? 1 + power[PELE] : 0, 5, .5f);
    ONE_OF(MIN(me->boats[1], 2) * 4 + MIN(me->boats[2], 3), 12, .5f);
    AMOUNT(lacking / 5.f), AMOUNT(promised / 25.f), AMOUNT((now - me->points) / 50.f), AMOUNT(godless / 2.f);
    AMOUNT((needed - 5) / 2.f), AMOUNT(owned[TIKI] / 3.f), AMOUNT(owned[KAHUNA] / 4.f);
    AMOUNT(me->village_count / 3.f), AMOUNT(fleet_of(me) / 4.f), AMOUNT(space_in(me->boats) / 8.f);
    AMOUNT(spear_points(me) / 3.f), AMOUNT(power[HULA] / 3.f), AMOUNT(power[IRRIGATION] / 2.f);
    AMOUNT(power[SURFER] / 5.f), AMOUNT(power[EXCHANGE_HUT] / 2.f), AMOUNT(power[LONO] / 4.f);
    AMOUNT(power[LAKA] / 2.f), AMOUNT(power[KANALOA] / 4.f);
    AMOUNT(owned[IRRIGATION] / 2.f), AMOUNT(owned[KU] / 2.f), AMOUNT(owned[KANE] / 2.f);
    static const int GREAT[] = {HULA, KAHUNA, TIKI, LAKA, KANALOA};
    FOR(i, 5) AMOUNT(game->supply[GREAT[i]] ? gains[2][GREAT[i]] / 20.f : 0);

    int lifetime = power[IRRIGATION] * MAX(0, rounds_left - !on);
    FOR(i, 3) {
        int all = me->goods[i] + rounds_left * me->income[i];
        for (int round = game->round + 1; round < ROUNDS; round++) all += edition.income[round][i];
        AMOUNT(me->income[i] / 4.f), AMOUNT(me->goods[i] / (i ? 10.f : 6.f)), AMOUNT(all / (i ? 25.f : 15.f));
        lifetime += all;
    }
    AMOUNT(lifetime / 40.f), AMOUNT((lifetime - 5 * lacking) / 40.f);
    for (int i = first_slot; !live && i < slot; i++) sight->strength[i] = 0;
    ONE_OF(me->goods[FEET], 10, .5f * on), ONE_OF(me->goods[SHELLS], 20, .5f * on);
    ONE_OF(me->goods[FRUIT], 14, .5f * on);

    int best_prize = 0, dearest = 0, cheapest = 12, spears = 0, voyage = 0,
        space = on * space_in(me->ready_boats);
    FOR(place, PLACES) {
        const int8_t *stall = game->stalls[place];
        int price = on * stall[0] / 2, walk = walk_cost(game, me, place), prize = 0;
        int reach = price && affords(me, walk, price) ? 1 + affords(me, walk, 2 * price) : 0;
        if (reach) {
            EACH(tile, edition.sells[place])
                if (game->supply[tile]) RAISE(prize, gains[reach][tile]);
            cheapest = MIN(cheapest, walk + price), spears += (stall[0] | stall[1] | stall[2]) & 1;
            RAISE(dearest, stall[1] && affords(me, walk, stall[1] / 2) ? stall[1] / 2 : price);
            RAISE(best_prize, prize);
        }
        ONE_OF(reach ? (reach - 1) * 5 + clip(price - 2, 0, 4) : 0, 10, !reach ? 0 : stall[1] ? .5f : .35f);
        AMOUNT(reach ? (walk - 2.5f) / 3 : 0), AMOUNT(prize / 15.f);
    }
    FOR(dock, DOCKS) {
        bool there = game->docks[dock] != NONE;
        const Island *island = &edition.islands[there ? game->docks[dock] : 0];
        int feet = edition.dock_feet[dock], paid = MAX(0, feet - MIN(me->ready_boats[2], (feet + 3) / 4)),
            prize = 0;
        int can = !on ? 3 : space < feet ? 0 : 1 + affords(me, paid, 0);
        MARK(island->kind * 4 + can, there * live / 2), MARK(36 + dock * 4 + can, there * on * .5f);
        if (!there || can != 2) continue;
        EACH(tile, island->tiles) RAISE(prize, gains[2][tile]);
        RAISE(voyage, edition.dock_points[dock] + island->points + prize);
    }
    base += 52;
    int haul = 0, nets = MIN(space, me->goods[FEET] + me->goods[FRUIT] + me->ready_boats[2]);
    for (int fish = 4; fish; fish--) {
        int count = MIN(nets, game->cove[fish]);
        haul += fish * count, nets -= count;
    }
    int last_token = 0, first_free = 0;
    for (int i = game->players - 1; i >= 0; i--) {
        if (on && !game->taken[i]) RAISE(last_token, game->waiting[i] / 2), first_free = i;
    }
    AMOUNT(best_prize / 15.f), AMOUNT(voyage / 15.f), AMOUNT(haul / 6.f), AMOUNT(dearest / 6.f);
    AMOUNT((12 - cheapest) / 8.f), AMOUNT(spears * spear_points(me) / 12.f), AMOUNT(last_token / 6.f);
    ONE_OF(space, 10, .5f * on);
    ONE_OF(on ? first_free : 4 + me->space, 10, rounds_left ? .5f : 0);

    const int *bonus = edition.bonus[game->round];
    int over = over_shield(game, me) + last_token;
    int hope = haul + (dearest ? MAX(dearest, (me->goods[SHELLS] + me->goods[FRUIT]) * 3 / 5) : 0);
    bool may_qualify = over + hope > 0;
    ONE_OF(over + 12, 17, .5f), ONE_OF(over + hope + 4, 12, .5f * on);
    AMOUNT(hope / 10.f), AMOUNT(me->total / 15.f), AMOUNT(bonus_now(game, me) / 10.f);
    AMOUNT(may_qualify * (bonus[2] + power[LONO]) / 8.f);
    FOR(i, 2) {
        int lead = me->total + last_token - threats[i] / 2;
        ONE_OF(clip(lead + 8, 0, 14) * 2 + threats[i] % 2, 30, (over > 0) * bonus[0] / 24.f);
        ONE_OF(lead + hope + 8, 17, (on && may_qualify) * bonus[0] / 24.f);
        AMOUNT(may_qualify * clip(lead + hope, -10, 10) / 10.f);
    }
    assert(slot <= SLOTS && base <= INPUTS);
}
