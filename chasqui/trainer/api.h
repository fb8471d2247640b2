/* What Python sees of every game. It follows the game's own types.h, and cffi reads both. */

enum { MOST_TURNS = 1000 };

/* How a seat plays. All zeros is `expert`. */
typedef struct {
    float noise;    /* Added to the value of each decision. */
    float overlook; /* The share of its decisions that it does not think of. */
    float hurry;    /* The share of its moves at which it thinks short. */
    float whim;     /* How strongly it favours some kinds of move, the same all game. */
    bool gift;      /* Whether it starts with something extra, so that rare positions are learnt too. */
    bool rival;     /* Whether it plays by the second network. */
} Style;

typedef enum { PLAY, LEARN, WATCH } Purpose;

typedef struct {
    int seat;
    Move move;
    /* Only in a game that is watched: each seat's lead after the move, as all see it and as it does. */
    int stage;
    float public_leads[SEATS], own_leads[SEATS];
} Turn;

typedef struct {
    Game end;
    float wins[SEATS];
    int scores[SEATS];
    int turn_count;
    Turn turns[MOST_TURNS];
} Outcome;

void reseed(uint64_t seed);
void use_edition(const Edition *edition);
/* The floats of the network that plays, of its rival, or of the pupil that learns. */
float *weights(int which);
int weight_count(void);
long positions_judged(void);

void play_game(int players, const Style *styles, Purpose purpose, Outcome *outcome);
/* Learns from the games played so far, meeting each new position `replays` times on average. */
void learn(float rate, float replays);

/* The parts of a game, so that the engine can use them and be compared with them. */
Game new_game(int players);
void score_game(const Game *game, const Secret *secrets, Outcome *outcome);
Move choose_move(const Game *game, const Secret *secret, Style style);
void make_move(Game *game, const Move *move);
void inputs_of(const Game *game, int seat, const Secret *secret, float *inputs);
