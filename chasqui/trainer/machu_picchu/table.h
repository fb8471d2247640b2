/* A whole game: setting up, what is hidden, and the result. */

typedef struct {
    Game game;
    Secret secrets[SEATS];
    int8_t deck[60]; /* The top card is the last. */
    int deck_size;
} Table;

static void draw_cards(Table *table, int seat, int count) {
    Secret *hand = &table->secrets[seat];
    FOR(i, count) hand->cards[hand->count++] = table->deck[--table->deck_size];
}

/* Seat 0 starts. */
static void set_up(Table *table, int players) {
    *table = (Table){.deck_size = edition.card_count};
    FOR(card, edition.card_count) table->deck[card] = card;
    shuffle(table->deck, edition.card_count);
    Game *game = &table->game;
    game->players = game->to_place = players, game->day = edition.first_day[players - 2];
    game->moon = (1 << edition.tile_count) - 1, game->sun_disc = -1;
    FOR(district, ONCE_A_DAY) game->piles[district] = 1;
    FOR(symbol, SYMBOLS) game->for_sale[symbol] = edition.row[symbol];
    for (int good = LLAMA; good < GOODS; good++) game->market[good] = edition.stock;
    FOR(seat, players) {
        Player *player = &game->seats[seat];
        FOR(good, GOODS) player->goods[good] = edition.start_goods[good];
        player->reserve = edition.incas[players - 2], player->cards = edition.start_cards,
        player->district = -1;
        draw_cards(table, seat, edition.start_cards);
    }
    game->deck = table->deck_size;
}

/* Without rich starts nobody ever sees a rescue, and so nobody learns to want one. */
static void give_gift(Game *game, int seat) {
    Player *player = &game->seats[seat];
    for (int gifts = below(4); gifts; gifts--) {
        int symbol = below(SYMBOLS + 2);
        if (symbol < GOODS && player->reserve > 1) {
            player->owned[symbol]++, player->reserve--;
        } else if (symbol < SYMBOLS && game->for_sale[symbol] > 1) {
            player->owned[symbol]++, game->for_sale[symbol]--;
        } else {
            FOR(good, GOODS) player->goods[good] += below(3);
        }
    }
}

static void put_back(Table *table, int seat, const Mind *mind, int count) {
    const Secret held = table->secrets[seat];
    int choices = MIN(held.count, RETURNABLE), first = held.count - choices, returned = 0;
    float best = -1e9f;
    Judge judge;
    begin_judging(&judge, &networks[mind->style.rival ? RIVAL : PLAYER]);
    FOR(set, 1 << choices) {
        if (__builtin_popcount(set) != count) continue;
        Secret kept = {0};
        FOR(i, held.count)
            if (i < first || !(set >> (i - first) & 1)) kept.cards[kept.count++] = held.cards[i];
        float value = value_of(&judge, &table->game, seat, &kept);
        if (value > best) best = value, returned = set, table->secrets[seat] = kept;
    }
    memmove(table->deck + count, table->deck, table->deck_size);
    table->deck_size += count;
    EACH(i, returned) table->deck[--count] = held.cards[first + i];
}

/* Draws the cards that the last move earned, and says whether there were any. */
static bool reveal(Table *table, const Mind *minds) {
    bool revealed = false;
    FOR(seat, table->game.players) {
        for (int owed; (owed = table->game.seats[seat].cards - table->secrets[seat].count); revealed = true) {
            int drawn = MIN(edition.draw, table->deck_size),
                kept = MIN(owed, edition.draw - edition.put_back);
            draw_cards(table, seat, drawn);
            put_back(table, seat, &minds[seat], drawn - kept);
        }
    }
    return revealed;
}

/* Prospects are half the win and half the margin, since a margin tells more than a win does. */
static void finish(const Game *game, const Secret *secrets, Outcome *outcome, float targets[SEATS][OUTPUTS]) {
    int ranks[SEATS], top = 0, winners = 0, *scores = outcome->scores;
    FOR(seat, game->players) {
        int points = points_of(&game->seats[seat], &secrets[seat]);
        int gold = gold_of(&secrets[seat]), richer = 0;
        FOR(other, game->players) richer += gold_of(&secrets[other]) > gold;
        bool by_gold = game->ending == CONQUEST && !edition.factor_count;
        int factor = game->ending == CONQUEST && richer < edition.factor_count ? edition.factors[richer] : 1;
        scores[seat] = by_gold ? gold : points * factor;
        ranks[seat] = 2000 * scores[seat] + (by_gold ? points : gold);
        RAISE(top, ranks[seat]);
        targets[seat][RESCUED] = game->ending == RESCUE;
        targets[seat][GOLD] = gold / 10.f, targets[seat][POINTS] = points / 15.f;
    }
    FOR(seat, game->players) winners += ranks[seat] == top;
    FOR(seat, game->players) {
        int rival = 0;
        FOR(other, game->players)
            if (other != seat) RAISE(rival, scores[other]);
        float margin = scores[seat] - rival,
              win = outcome->wins[seat] = (ranks[seat] == top) / (float)winners;
        targets[seat][PROSPECTS] = (win + sigmoid(margin / (3 + .08f * (scores[seat] + rival)))) / 2;
        targets[seat][MARGIN] = margin / 10;
    }
}
