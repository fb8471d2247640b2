/* Loops, bounds and luck. */
#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define FOR(i, count) for (int i = 0; i < (count); i++)
/* Over the members of a set of bits, the lowest first. */
#define EACH(i, set) \
    for (int i, rest_##i = (set); rest_##i && (i = __builtin_ctz(rest_##i), 1); rest_##i &= rest_##i - 1)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define RAISE(a, b) ((a) = MAX(a, b))

static int clip(int value, int low, int high) { return value < low ? low : value > high ? high : value; }
static float sigmoid(float z) { return 1 / (1 + expf(-z)); }

static uint64_t luck;

void reseed(uint64_t seed) { luck = seed * 0x9E3779B97F4A7C15ULL + 1; }

static uint32_t below(uint32_t limit) {
    luck = luck * 6364136223846793005ULL + 1442695040888963407ULL;
    return (uint32_t)((luck ^ luck >> 22) >> 27) % limit;
}

static float fraction(void) { return (below(1 << 23) + .5f) / (1 << 23); }

/* The best of values with this added is a choice by their softmax. */
static float gumbel(void) { return -logf(-logf(fraction())); }

static void shuffle(int8_t *items, int count) {
    FOR(i, count) {
        int other = below(i + 1), held = items[i];
        items[i] = items[other], items[other] = held;
    }
}

/* At which glance a decision is noticed, from 0. See `choose` in engine/computer/thought.py. */
static int glance_at(float overlook) { return overlook ? fraction() / (1 - overlook) : 0; }
