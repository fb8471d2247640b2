/* The network of engine/computer/network.py, made quick, and its learning.
 * The game defines SLOTS, INPUTS and STACKS, and for each output LOGISTIC and EMPHASIS. */

enum { WIDTH = 8, WIDE = 128, NARROW = 32, OUTPUTS = 8, W = WIDE / WIDTH, N = NARROW / WIDTH };
typedef float Lanes __attribute__((vector_size(4 * WIDTH), may_alias));
typedef int32_t Mask __attribute__((vector_size(4 * WIDTH)));

typedef struct {
    Lanes middle[WIDE][N], middle_bias[N], last[OUTPUTS][N], skip[OUTPUTS][W];
    float last_bias[OUTPUTS];
} Stack;

typedef struct {
    Lanes first[INPUTS][W], first_bias[W];
    Stack stacks[STACKS];
} Network;

/* The player is a moving average of the pupil, which is steadier. */
enum { PLAYER, RIVAL, PUPIL, WEIGHTS = sizeof(Network) / sizeof(float) };
static Network networks[3];

float *weights(int which) { return (float *)&networks[which]; }
int weight_count(void) { return WEIGHTS; }

/* What a seat sees. Each slot names one input and its strength. */
typedef struct {
    int32_t input[SLOTS];
    float strength[SLOTS];
    int stack;
    float baseline; /* What is certain of the first output. The network adds the rest. */
} Sight;

/* These fill `sight` as engine/computer/sight.py does, counting in the caller's `slot` and `base`. */
#define MARK(i, value) (sight->input[slot] = base + (i), sight->strength[slot++] = (value))
#define AMOUNT(value) (MARK(0, value), base++)
#define ONE_OF(i, count, value) (MARK(clip(i, 0, (count) - 1), value), base += (count))

static Lanes where_positive(Lanes values, Lanes test) { return (Lanes)((Mask)values & (test > 0)); }

static float sum_of(Lanes values) {
    float sum = 0;
    FOR(i, WIDTH) sum += values[i];
    return sum;
}

static void add_rows(const Network *network, Lanes *sums, const uint16_t *rows, const float *by, int count) {
    for (int half = 0; half < W; half += W / 2) { /* Half of the sums fit in the registers. */
        Lanes held[W / 2];
        FOR(j, W / 2) held[j] = sums[half + j];
        FOR(i, count)
            FOR(j, W / 2) held[j] += by[i] * network->first[rows[i]][half + j];
        FOR(j, W / 2) sums[half + j] = held[j];
    }
}

typedef struct {
    Lanes wide[W], narrow[N];
} Layers;

static void activate(const Stack *stack, const Lanes *sums, Layers *layers) {
    Lanes parts[2][N] = {0};
    FOR(j, W) layers->wide[j] = where_positive(sums[j], sums[j]);
    const float *wide = (const float *)layers->wide;
    for (int i = 0; i < WIDE; i += 2)
        FOR(k, 2)
            FOR(j, N) parts[k][j] += wide[i + k] * stack->middle[i + k][j];
    FOR(j, N) {
        Lanes sum = stack->middle_bias[j] + parts[0][j] + parts[1][j];
        layers->narrow[j] = where_positive(sum, sum);
    }
}

static float output(const Stack *stack, const Layers *layers, int which) {
    Lanes sum = {0};
    FOR(j, W) sum += layers->wide[j] * stack->skip[which][j];
    FOR(j, N) sum += layers->narrow[j] * stack->last[which][j];
    return sum_of(sum) + stack->last_bias[which];
}

/* Judges a run of like sights. The first layer is carried along, and only what differs is added. */
typedef struct {
    Lanes sums[W];
    Sight sights[2];
    int latest;
    const Network *network;
} Judge;

static void begin_judging(Judge *judge, const Network *network) {
    memset(judge, 0, sizeof *judge);
    memcpy(judge->sums, network->first_bias, sizeof judge->sums);
    judge->network = network;
}

/* Where to put the next sight. */
static Sight *next_sight(Judge *judge) { return &judge->sights[!judge->latest]; }

static long judged;
long positions_judged(void) { return judged; }

static float judge_next(Judge *judge) {
    judged++;
    const Sight *was = &judge->sights[judge->latest], *now = next_sight(judge);
    judge->latest = !judge->latest;
    union {
        uint8_t slots[SLOTS];
        uint64_t words[SLOTS / 8];
    } differs;
    FOR(i, SLOTS)
        differs.slots[i] = (now->strength[i] != was->strength[i]) | (now->input[i] != was->input[i]);
    uint16_t rows[2 * SLOTS];
    float by[2 * SLOTS];
    int count = 0;
    FOR(group, SLOTS / 32) {
        uint32_t set = 0; /* The product gathers eight flags into eight bits. */
        FOR(j, 4) set |= (uint32_t)(differs.words[4 * group + j] * 0x0102040810204080ULL >> 56) << 8 * j;
        for (; set; set &= set - 1) {
            int i = 32 * group + __builtin_ctz(set), same = now->input[i] == was->input[i];
            rows[count] = now->input[i], by[count] = now->strength[i] - same * was->strength[i];
            count += by[count] != 0;
            rows[count] = was->input[i], by[count] = -was->strength[i];
            count += !same & (by[count] != 0);
        }
    }
    Layers layers;
    const Stack *stack = &judge->network->stacks[now->stack];
    add_rows(judge->network, judge->sums, rows, by, count);
    activate(stack, judge->sums, &layers);
    return now->baseline + output(stack, &layers, 0);
}

/* ---- Learning: Adam, on batches drawn from the latest positions ---- */

enum { MEMORY = 1 << 18, FIRST_LESSON = 20000, BATCH = 256 };

typedef struct {
    uint16_t rows[SLOTS];
    float strengths[SLOTS], targets[OUTPUTS];
    int count, stack;
} Sample;

static Sample memory[MEMORY];
static long remembered;
static Network gradient;

static void add_gradient(const Sample *sample) {
    const Network *pupil = &networks[PUPIL];
    const Stack *stack = &pupil->stacks[sample->stack];
    Stack *slope = &gradient.stacks[sample->stack];
    Lanes sums[W], wide_error[W] = {0}, narrow_error[N] = {0};
    Layers layers;
    memcpy(sums, pupil->first_bias, sizeof sums);
    add_rows(pupil, sums, sample->rows, sample->strengths, sample->count);
    activate(stack, sums, &layers);
    FOR(o, (int)(sizeof EMPHASIS / sizeof *EMPHASIS)) {
        float said = output(stack, &layers, o);
        float error = (LOGISTIC[o] ? sigmoid(said) : said) - sample->targets[o];
        error = EMPHASIS[o] * fminf(fmaxf(error, -1.5f), 1.5f);
        slope->last_bias[o] += error;
        FOR(j, N) slope->last[o][j] += error * layers.narrow[j], narrow_error[j] += error * stack->last[o][j];
        FOR(j, W) slope->skip[o][j] += error * layers.wide[j], wide_error[j] += error * stack->skip[o][j];
    }
    FOR(j, N) slope->middle_bias[j] += narrow_error[j] = where_positive(narrow_error[j], layers.narrow[j]);
    FOR(j, W) wide_error[j] = where_positive(wide_error[j], layers.wide[j]);
    const float *wide = (const float *)layers.wide;
    int awake[WIDE], count = 0;
    FOR(i, WIDE) awake[count] = i, count += wide[i] > 0;
    FOR(k, count) {
        int i = awake[k];
        Lanes back = {0};
        FOR(j, N)
            slope->middle[i][j] += wide[i] * narrow_error[j], back += narrow_error[j] * stack->middle[i][j];
        ((float *)wide_error)[i] += sum_of(back);
    }
    FOR(j, W) gradient.first_bias[j] += wide_error[j];
    FOR(k, sample->count) {
        Lanes *row = gradient.first[sample->rows[k]];
        float strength = sample->strengths[k];
        FOR(j, W) row[j] += strength * wide_error[j];
    }
}

static void learn_batch(float rate) {
    static float momentum[WEIGHTS], variance[WEIGHTS];
    static long batches;
    const Sample *next = &memory[below(MIN(remembered, MEMORY))];
    FOR(i, BATCH) {
        const Sample *sample = next;
        next = &memory[below(MIN(remembered, MEMORY))];
        FOR(line, (int)sizeof *next / 64 + 1) __builtin_prefetch((const char *)next + 64 * line);
        add_gradient(sample);
    }
    float *pupil = weights(PUPIL), *player = weights(PLAYER), *slope = (float *)&gradient;
    batches++;
    rate *= MIN(1, batches / 500.f);
    FOR(i, WEIGHTS) {
        /* The tiny terms keep unused weights from becoming subnormal, which is slow. */
        momentum[i] += .1f * (slope[i] + 1e-12f - momentum[i]);
        variance[i] += .002f * (slope[i] * slope[i] + 1e-12f - variance[i]);
        pupil[i] -= rate * (momentum[i] / sqrtf(variance[i] + 1e-4f) + .02f * pupil[i]);
        slope[i] = 0;
    }
    if (batches % 16 == 0)
        FOR(i, WEIGHTS) player[i] += .06f * (pupil[i] - player[i]);
}

void learn(float rate, float replays) {
    static double learnt = FIRST_LESSON;
    for (; learnt < remembered; learnt += BATCH / replays) learn_batch(rate);
}
