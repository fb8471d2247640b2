/* Choosing a move, as engine/hawaii/computer/thought.py does. */

enum { DECISIONS = 2 * TILES + DOCKS + 2, MOST_WAYS = 64, RIVALS_JUDGED = 12, NEW_VILLAGE = 2 };
#define ONLOOKERS .8f
static const Secret NO_SECRET;

typedef struct {
    Style style;
    float taste[TILES], haste;
} Mind;

typedef struct {
    Move move;
    float value, bias;
    int feet, shells;
    bool found;
} Option;

/* People have favourite tiles, and pass sooner or later than a network would. */
static Mind mind_of(Style style) {
    Mind mind = {.style = style};
    if (!style.whim) return mind;
    FOR(tile, TILES) {
        bool as_banana = is_fruit(tile) && tile != BANANA;
        mind.taste[tile] = as_banana  ? mind.taste[BANANA]
                           : below(6) ? 0
                                      : style.whim * fraction() * 12 / UNIT;
    }
    mind.haste = style.whim * (fraction() - .7f) * 4 / UNIT;
    return mind;
}

/* The seat's expected score, in UNITs. At the very end it is known, and leftovers break ties. */
static float value_of(Judge *judge, const Game *game, int seat) {
    const Realm *realm = &game->realms[seat];
    if (is_over(game) || (game->round == ROUNDS - 1 && all_passed(game))) {
        int leftovers = realm->goods[FEET] + realm->goods[SHELLS] + realm->goods[FRUIT];
        return (score(realm) + (is_over(game) ? 0 : bonus_now(game, realm)) + leftovers * .001f) / UNIT;
    }
    see(game, seat, &NO_SECRET, next_sight(judge));
    return judge_next(judge);
}

/* The score to beat: the best rival's, and more if several are close. */
static float to_beat(Judge *judges, const Game *game, int seat) {
    float values[SEATS], best = -1e9f, sum = 0, softness = (3 + 1.5f * (ROUNDS - 1 - game->round)) / UNIT;
    FOR(other, game->players) {
        values[other] = other == seat ? -1e6f : value_of(&judges[other], game, other);
        RAISE(best, values[other]);
    }
    FOR(other, game->players)
        if (other != seat) sum += expf((values[other] - best) / softness);
    return best + softness * logf(sum);
}

static float lead_of(const Game *game, int seat, const Secret *secret) {
    Judge judges[SEATS];
    FOR(each, game->players) begin_judging(&judges[each], &networks[PLAYER]);
    return value_of(&judges[seat], game, seat) - to_beat(judges, game, seat);
}

typedef struct {
    Judge judges[SEATS];
    const Game *game;
    const Realm *realm;
    bool hurried;
} Thought;

static void offer(Thought *thought, Option *best, Move move, int feet, int shells) {
    Game after = *thought->game;
    int seat = after.active;
    make_move(&after, &move);
    float value = value_of(&thought->judges[seat], &after, seat);
    if (thought->hurried && after.realms[seat].village_count > thought->realm->village_count)
        value -= NEW_VILLAGE / UNIT;
    if (!best->found || value > best->value) *best = (Option){move, value, best->bias, feet, shells, true};
}

/* Up to `most` ways to pay. The first is the plain one if there is one, and else has the least fruit. */
static int payments(const Realm *realm, int feet, int shells, int8_t (*ways)[3], int most) {
    const int16_t *goods = realm->goods;
    int count = 0, exchange = realm->power[EXCHANGE_HUT], due = feet + shells;
    if (most == 1 && goods[FEET] >= feet && goods[SHELLS] >= shells) {
        ways[0][FEET] = feet, ways[0][SHELLS] = shells, ways[0][FRUIT] = 0;
        return 1;
    }
    if (!affords(realm, feet, shells)) return 0;
    FOR(fruit, MIN(due, goods[FRUIT]) + 1) {
        int rest = due - fruit;
        for (int walked = MIN(rest, goods[FEET]); walked >= 0 && rest - walked <= goods[SHELLS]; walked--) {
            if (!covers(walked, rest - walked, fruit, feet, shells, exchange)) continue;
            ways[count][FEET] = walked, ways[count][SHELLS] = rest - walked, ways[count][FRUIT] = fruit;
            if (++count == most) return count;
        }
    }
    return count;
}

/* Each choice of boats that holds a trip with none superfluous. */
static int fleets(const Realm *realm, int needed, int8_t (*found)[3]) {
    const int8_t *ready = realm->ready_boats;
    int count = 0;
    FOR(first, ready[0] + 1)
        FOR(small, ready[1] + 1)
            FOR(large, ready[2] + 1) {
                int8_t boats[3] = {first, small, large};
                int space = space_in(boats), least = edition.boat_sizes[first ? 0 : small ? 1 : 2];
                if (space >= needed && space - least < needed) memcpy(found[count++], boats, 3);
            }
    return count;
}

/* A tile in each village that could take it. Of the fruits on offer, a village tries the one in best supply.
 */
static void offer_spots(Thought *thought, Option *best, Move move, int on_offer, int feet, int shells) {
    const int8_t *supply = thought->game->supply;
    EACH(row, spots(thought->game, thought->realm, move.tile)) {
        bool outdone = false;
        EACH(fruit, is_fruit(move.tile) ? on_offer & 15 << BANANA : 0) {
            bool fits = !thought->realm->villages[row].levels[fruit];
            outdone |= fits && supply[fruit] * TILES - fruit > supply[move.tile] * TILES - move.tile;
        }
        move.village = row;
        if (!outdone) offer(thought, best, move, feet, shells);
    }
}

static float liking(const Option *option) { return option->value + option->bias; }

/* Each tile at each level with the cheapest token, and each place's best with the dearer ones. */
static int list_purchases(Thought *thought, Option *options, const Mind *mind) {
    const Game *game = thought->game;
    int count = 0;
    FOR(place, PLACES)
        for (int level = 1; level <= 2 && game->stalls[place][0]; level++) {
            const int8_t *stall = game->stalls[place];
            int feet = walk_cost(game, thought->realm, place);
            Move move = {.verb = BUY, .level = level};
            Option *top = NULL;
            if (!payments(thought->realm, feet, level * (stall[0] / 2), &move.goods, 1)) break;
            EACH(tile, edition.sells[place]) {
                if (is_paired(tile) && room_for_pair(game, thought->realm, tile) < level) continue;
                Option *option = &options[count];
                move.tile = tile, option->bias = mind->taste[tile];
                offer_spots(thought, option, move, edition.sells[place], feet, level * (stall[0] / 2));
                count += option->found;
                if (option->found && (!top || liking(option) > liking(top))) top = option;
            }
            for (int i = 1; top && stall[i]; i++) {
                int shells = level * (stall[i] / 2);
                move = top->move, move.which = i;
                if (stall[i] != stall[i - 1] && payments(thought->realm, feet, shells, &move.goods, 1)) {
                    offer(thought, top, move, feet, shells);
                }
            }
        }
    options[count].bias = 0;
    return count;
}

static void offer_trip(Thought *thought, Option *best, Move move, int needed, int tiles) {
    int8_t boats[MOST_WAYS][3];
    int choices = fleets(thought->realm, needed, boats);
    FOR(i, choices) {
        int feet = trip_cost(boats[i], needed);
        memcpy(move.boats, boats[i], 3);
        if (!payments(thought->realm, feet, 0, &move.goods, 1)) continue;
        if (!tiles) offer(thought, best, move, feet, 0);
        EACH(tile, tiles) move.tile = tile, offer_spots(thought, best, move, tiles, feet, 0);
    }
}

/* Each dock, and the cove, where the largest fish are taken first. */
static int list_trips(Thought *thought, Option *options) {
    const Game *game = thought->game;
    int count = 0, caught = 0;
    FOR(dock, DOCKS) {
        if (game->docks[dock] == NONE) continue;
        int fitting = 0;
        EACH(tile, edition.islands[game->docks[dock]].tiles)
            fitting |= !!spots(game, thought->realm, tile) << tile;
        Move move = {.verb = SAIL, .tile = NONE, .level = 2, .which = dock};
        offer_trip(thought, &options[count], move, edition.dock_feet[dock], fitting);
        count += options[count].found;
    }
    Move move = {.verb = FISH, .tile = NONE};
    for (int fish = 4; fish; fish--)
        FOR(i, game->cove[fish]) {
            move.haul[fish]++;
            offer_trip(thought, &options[count], move, ++caught, 0);
        }
    return count + options[count].found;
}

static void offer_payments(Thought *thought, Option *option) {
    const Move plain = option->move;
    int8_t ways[MOST_WAYS][3] = {{plain.goods[FRUIT]}, {0, plain.goods[FRUIT]}};
    int count =
        plain.verb == PASS ? 2 : payments(thought->realm, option->feet, option->shells, ways, MOST_WAYS);
    FOR(i, count) {
        Move move = plain;
        memcpy(move.goods, ways[i], 3);
        if (memcmp(move.goods, plain.goods, 3)) offer(thought, option, move, option->feet, option->shells);
    }
}

/* It glances round again for as long as passing, the last option, is the best that it has seen. */
static void overlook(Option *options, int count, float share) {
    int glances[DECISIONS], last = INT32_MAX;
    FOR(i, count - 1) {
        glances[i] = glance_at(share);
        if (liking(&options[i]) > liking(&options[count - 1])) last = MIN(last, glances[i]);
    }
    FOR(i, count - 1)
        if (glances[i] > last) options[i].bias -= 100;
}

/* The move that the mind likes most. `best` gets the value of the one that `expert` would make.
 * The finalists are judged by what they leave the rivals, too, which is how it comes to block. */
static Option choose(const Game *game, const Secret *secret, const Mind *mind, float *best) {
    Thought thought = {.game = game, .realm = &game->realms[game->active]};
    thought.hurried = mind->style.hurry && fraction() < mind->style.hurry;
    FOR(seat, game->players)
        begin_judging(&thought.judges[seat], &networks[mind->style.rival ? RIVAL : PLAYER]);
    Option options[DECISIONS + 1] = {0};
    int count = list_purchases(&thought, options, mind);
    count += list_trips(&thought, options + count);
    Move pass = {.verb = PASS, .tile = NONE};
    pass.goods[FRUIT] = game->round < ROUNDS - 1 ? thought.realm->power[IRRIGATION] : 0;
    FOR(space, game->players)
        if (!game->taken[space]) pass.which = space, offer(&thought, &options[count], pass, 0, 0);
    options[count++].bias = mind->haste;
    if (mind->style.noise) FOR(i, count) options[i].bias += mind->style.noise * gumbel();
    if (mind->style.overlook) overlook(options, count, mind->style.overlook);
    int pick = 0, finalists = thought.hurried ? 1 : MIN(count, RIVALS_JUDGED / game->players);
    float most = -1e9f, greatest = -1e9f;
    FOR(i, finalists) {
        for (int j = i + 1; j < count; j++) {
            if (liking(&options[j]) <= liking(&options[i])) continue;
            Option held = options[i];
            options[i] = options[j], options[j] = held;
        }
        if (thought.hurried) {
            *best = options[i].value;
            break;
        }
        offer_payments(&thought, &options[i]);
        Game after = *game;
        make_move(&after, &options[i].move);
        float lead = options[i].value - to_beat(thought.judges, &after, game->active);
        if (lead + options[i].bias > most) most = lead + options[i].bias, pick = i;
        if (lead > greatest) greatest = lead, *best = options[i].value;
    }
    for (int i = finalists; i < count; i++) RAISE(*best, options[i].value);
    return options[pick];
}
