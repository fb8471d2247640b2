/* Machu Picchu's trainer, as one unit for the compiler. */
#include "../basics.h"
#include "types.h"
#include "../api.h"

enum { SLOTS = 224 };
/* The first output chooses the moves. The others help it to be learnt. */
enum { PROSPECTS, MARGIN, RESCUED, GOLD, POINTS };
static const bool LOGISTIC[] = {true, false, true, false, false};
static const float EMPHASIS[] = {1, .08f, .08f, .06f, .06f};

#include "../network.h"
#include "rules.h"
#include "sight.h"
#include "player.h"
#include "table.h"
#include "../selfplay.h"
