/* Whole games, and the lessons drawn from them by TD(lambda). The game's player.h and table.h come before
 * this. */

#define LAMBDA .7f

/* A position of the game under way. `value` and `best` are the seat's if it chose it, and else 0. */
typedef struct {
    Sample sample;
    int seat;
    bool chosen;
    float baseline, value, best;
} Note;

static Note notes[3 * MOST_TURNS];
static int note_count;

static Note *note(const Game *game, int seat, const Secret *secret) {
    Sight sight = {0};
    see(game, seat, secret, &sight);
    Note *entry = &notes[note_count++];
    Sample *sample = &entry->sample;
    entry->seat = seat, entry->chosen = false, entry->baseline = sight.baseline;
    sample->stack = sight.stack, sample->count = 0;
    FOR(i, SLOTS) {
        sample->rows[sample->count] = sight.input[i], sample->strengths[sample->count] = sight.strength[i];
        sample->count += sight.strength[i] != 0;
    }
    return entry;
}

/* So that the network can judge any seat at any time, and without its secret. */
static void note_onlooker(const Table *table) {
    int seat = below(table->game.players);
    if (fraction() < ONLOOKERS) note(&table->game, seat, below(3) ? &NO_SECRET : &table->secrets[seat]);
}

/* What a whim or the noise cost is given back, so that the values learnt are those of best play. */
static void remember(float targets[SEATS][OUTPUTS]) {
    while (note_count) {
        Note *entry = &notes[--note_count];
        float *target = targets[entry->seat];
        memcpy(entry->sample.targets, target, sizeof entry->sample.targets);
        entry->sample.targets[0] = LOGISTIC[0] ? fminf(fmaxf(target[0], 0), 1) : target[0] - entry->baseline;
        memory[remembered++ % MEMORY] = entry->sample;
        if (!entry->chosen) continue;
        float value = LOGISTIC[0] ? sigmoid(entry->value) : entry->value;
        float best = LOGISTIC[0] ? sigmoid(entry->best) : entry->best;
        target[0] = best + LAMBDA * (target[0] - value);
    }
}

static void watch(const Table *table, Turn *turn) {
    turn->stage = stage_of(&table->game);
    FOR(seat, table->game.players) {
        turn->public_leads[seat] = lead_of(&table->game, seat, &NO_SECRET);
        turn->own_leads[seat] = lead_of(&table->game, seat, &table->secrets[seat]);
    }
}

void play_game(int players, const Style *styles, Purpose purpose, Outcome *outcome) {
    Table table;
    Game *game = &table.game;
    Mind minds[SEATS];
    set_up(&table, players);
    FOR(seat, players) {
        minds[seat] = mind_of(styles[seat]);
        if (styles[seat].gift) give_gift(game, seat);
    }
    for (outcome->turn_count = 0; !is_over(game);) {
        int seat = game->active;
        float best;
        Option chosen = choose(game, &table.secrets[seat], &minds[seat], &best);
        make_move(game, &chosen.move);
        /* An owner's edition may have very long games. Their last moves are played and not kept. */
        bool kept = outcome->turn_count < MOST_TURNS;
        if (kept && purpose == LEARN) {
            Note *entry = note(game, seat, &table.secrets[seat]);
            entry->chosen = true, entry->value = chosen.value, entry->best = best;
            note_onlooker(&table);
        }
        bool revealed = reveal(&table, minds);
        if (!kept) continue;
        if (revealed && purpose == LEARN) note_onlooker(&table);
        Turn *turn = &outcome->turns[outcome->turn_count++];
        turn->seat = seat, turn->move = chosen.move;
        if (purpose == WATCH) watch(&table, turn);
    }
    float targets[SEATS][OUTPUTS] = {0};
    outcome->end = *game;
    finish(game, table.secrets, outcome, targets);
    remember(targets);
}

Game new_game(int players) {
    Table table;
    set_up(&table, players);
    return table.game;
}

void score_game(const Game *game, const Secret *secrets, Outcome *outcome) {
    float targets[SEATS][OUTPUTS];
    finish(game, secrets, outcome, targets);
}

Move choose_move(const Game *game, const Secret *secret, Style style) {
    float best;
    Mind mind = mind_of(style);
    return choose(game, secret, &mind, &best).move;
}

void inputs_of(const Game *game, int seat, const Secret *secret, float *inputs) {
    Sight sight = {0};
    see(game, seat, secret, &sight);
    FOR(i, SLOTS) inputs[sight.input[i]] += sight.strength[i];
}
