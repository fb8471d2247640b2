/* Choosing a move, as engine/machu_picchu/computer/thought.py does. */

enum { MOST_HIRED = 3, MOST_SACRIFICED = 2, MOST_HAGGLES = 12, HURRIED_HAGGLES = 2, RETURNABLE = 9 };
/* Places for a decision: a district or a first Inca's good, or one of the moon tiles after them. */
enum { DECISIONS = DISTRICTS + 10 };
#define ONLOOKERS .4f
static const Secret NO_SECRET;

typedef struct {
    Style style;
    float taste[DECISIONS], greed;
} Mind;

typedef struct {
    Move move;
    float value;
    bool found;
} Option;

/* People end the day sooner or later than a network would, have favourite haunts, and like steps now. */
static Mind mind_of(Style style) {
    Mind mind = {.style = style};
    if (!style.whim) return mind;
    float haste = style.whim * (fraction() - .25f) / 2;
    FOR(i, DECISIONS) mind.taste[i] = i >= DISTRICTS ? haste : style.whim * (fraction() - .5f) / 2;
    mind.greed = style.whim * fraction() * .1f;
    return mind;
}

typedef struct {
    Judge judge;
    const Game *game;
    const Secret *hand;
    bool hurried;
} Thought;

static float value_of(Judge *judge, const Game *game, int seat, const Secret *hand) {
    see(game, seat, hand, next_sight(judge));
    return judge_next(judge);
}

static float lead_of(const Game *game, int seat, const Secret *hand) {
    Judge judge;
    begin_judging(&judge, &networks[PLAYER]);
    return value_of(&judge, game, seat, hand);
}

static bool can_pay(const Game *game, const Move *move) {
    Game after = *game;
    Player *me = &after.seats[game->active];
    if (!is_near(me, move->target)) me->goods[LLAMA] -= edition.fare;
    FOR(symbol, SYMBOLS)
        if (move->counts[symbol]) deal(&after, me, move->target, symbol, move->counts[symbol]);
    bool can = me->reserve >= 0 && !(me->bought_today & me->sold_today);
    FOR(good, GOODS) can &= me->goods[good] >= 0;
    FOR(symbol, SYMBOLS) can &= me->owned[symbol] >= 0 && after.for_sale[symbol] >= 0;
    return can;
}

/* See `lure` in thought.py. */
static float lure(const Move *move) {
    if (move->verb != GO) return move->verb == REST ? -.1f : 0;
    int count = 0;
    FOR(symbol, SYMBOLS) count += move->counts[symbol];
    if (move->target == WATCHMAN || move->target == PALACE) return .1f * count;
    return move->target == VIRGINS || move->target == PRIESTS ? .3f * count : 0;
}

static void offer(Thought *thought, Option *best, Move move) {
    Game after = *thought->game;
    make_move(&after, &move);
    float value = value_of(&thought->judge, &after, thought->game->active, thought->hand);
    if (thought->hurried) value += lure(&move);
    if (!best->found || value > best->value) *best = (Option){move, value, true};
}

/* Every mixture of the deals for the symbols `from` to `to`, each up to `most` times. */
static void offer_mixtures(Thought *thought, Option *best, Move move, int from, int to, int most) {
    if (from > to) {
        offer(thought, best, move);
        return;
    }
    do {
        offer_mixtures(thought, best, move, from + 1, to, most);
    } while (move.counts[from]++ < most && can_pay(thought->game, &move));
}

/* One more trade at a time, or a sale with the purchase that it pays for, while that helps. */
static void haggle(Thought *thought, Option *best, Move move) {
    offer(thought, best, move);
    FOR(round, thought->hurried ? HURRIED_HAGGLES : MOST_HAGGLES) {
        Move from = best->move;
        for (int good = LLAMA; good < GOODS; good++) {
            Move selling = from, buying = from;
            if (selling.counts[good]-- <= 0 && can_pay(thought->game, &selling))
                offer(thought, best, selling);
            if (buying.counts[good]++ < 0) continue;
            if (can_pay(thought->game, &buying)) {
                offer(thought, best, buying);
                continue;
            }
            for (int sold = LLAMA; sold < GOODS; sold++) {
                Move both = buying;
                if (both.counts[sold]-- <= 0 && can_pay(thought->game, &both)) offer(thought, best, both);
            }
        }
        if (!memcmp(&from, &best->move, sizeof from)) return;
    }
}

static void offer_visit(Thought *thought, Option *best, int district) {
    const Game *game = thought->game;
    Move move = {GO, district};
    if (!is_open(game, district)) {
        if (is_near(&game->seats[game->active], district)) offer(thought, best, move);
        return;
    }
    switch (district) {
        case WATCHMAN:
            offer_mixtures(thought, best, move, CORN, LLAMA, MOST_HIRED);
            break;
        case PALACE:
            offer_mixtures(thought, best, move, COCA, CLOTH, MOST_HIRED);
            break;
        case VIRGINS:
            offer_mixtures(thought, best, move, VIRGIN, VIRGIN, 10);
            break;
        case PRIESTS:
            offer_mixtures(thought, best, move, PUMA, CONDOR, 10);
            break;
        case MAIN_TEMPLE:
            offer_mixtures(thought, best, move, LLAMA, CLOTH, MIN(edition.main_most, MOST_SACRIFICED));
            break;
        case MARKET:
            haggle(thought, best, move);
            break;
        case SUNDIAL:
            offer(thought, best, move);
            FOR(good, GOODS) {
                Move recalling = move;
                recalling.counts[good] = 1;
                if (can_pay(game, &recalling)) offer(thought, best, recalling);
            }
            break;
        default:
            offer(thought, best, move);
    }
}

static bool finds_work(const Game *game, const Move *move) {
    return move->verb == GO && move->target < ONCE_A_DAY && game->piles[move->target];
}

static bool is_idle(const Game *game, const Move *move) {
    bool idle = move->verb != PLACE && !finds_work(game, move);
    FOR(symbol, SYMBOLS) idle &= !move->counts[symbol];
    return idle;
}

/* What keeps it from waiting for someone else to rest; see `reluctance` in thought.py. */
static float reluctance(const Game *game, const Move *move) {
    if (move->verb != GO || game->sun_disc >= 0 || finds_work(game, move)) return 0;
    float beyond = game->seats[game->active].moves_today - (float)ONCE_A_DAY / game->players;
    return is_idle(game, move) ? .03f + .12f * MAX(beyond, 0) : .04f * MAX(beyond - 2, 0);
}

static int steps_gained(const Game *game, const Move *move) {
    if (move->verb == REST) return move->target < 0 ? 0 : edition.tiles[move->target][STEPS];
    Game after = *game;
    if (move->verb == GO) go(&after, &after.seats[game->active], move);
    return after.seats[game->active].climbed - game->seats[game->active].climbed;
}

/* The move that the mind likes most. `best` gets the value of the one that `expert` would make. */
static Option choose(const Game *game, const Secret *hand, const Mind *mind, float *best) {
    const Player *me = &game->seats[game->active];
    Option options[DECISIONS] = {0};
    Thought thought = {.game = game, .hand = hand};
    thought.hurried = mind->style.hurry && fraction() < mind->style.hurry;
    begin_judging(&thought.judge, &networks[mind->style.rival ? RIVAL : PLAYER]);
    if (game->to_place) {
        FOR(good, GOODS) offer(&thought, &options[good], (Move){PLACE, good});
    } else {
        FOR(district, DISTRICTS) {
            bool reached = is_near(me, district) || me->goods[LLAMA] >= edition.fare;
            if (reached && district != me->district && me->moves_today < edition.most_moves) {
                offer_visit(&thought, &options[district], district);
            }
        }
    }
    if (me->district >= 0) {
        EACH(tile, game->moon) offer(&thought, &options[DISTRICTS + tile], (Move){REST, tile});
        if (!game->moon) offer(&thought, &options[DISTRICTS], (Move){REST, -1});
    }
    /* Every game starts alike, so an opening that is not tried again and again would never be judged fairly.
     */
    float noise = mind->style.noise * (game->turn < 2 * game->players ? 4 : 1);
    float likings[DECISIONS], greatest = -1e9f;
    int glances[DECISIONS], last = 0, pick = -1;
    FOR(i, DECISIONS) {
        if (!options[i].found) continue;
        float liking = options[i].value - reluctance(game, &options[i].move);
        if (liking > greatest) greatest = liking, *best = options[i].value;
        if (mind->style.whim) liking += mind->taste[i] + mind->greed * steps_gained(game, &options[i].move);
        if (noise) liking += noise * gumbel();
        likings[i] = liking, glances[i] = glance_at(mind->style.overlook);
        if (options[i].move.verb != GO) glances[i] = 0;
        RAISE(last, glances[i]);
    }
    /* It glances round again for as long as the best that it has seen is to do nothing. */
    FOR(glance, last + 1) {
        FOR(i, DECISIONS)
            if (options[i].found && glances[i] == glance && (pick < 0 || likings[i] > likings[pick])) pick = i;
        if (pick >= 0 && !is_idle(game, &options[pick].move)) break;
    }
    return options[pick];
}
