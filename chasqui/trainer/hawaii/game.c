/* Hawaii's trainer, as one unit for the compiler. */
#include "../basics.h"
#include "types.h"
#include "../api.h"

enum { SLOTS = 192 };
/* The one output is the points still to come, in UNITs. */
#define UNIT 20.f
static const bool LOGISTIC[] = {false};
static const float EMPHASIS[] = {1};

#include "../network.h"
#include "rules.h"
#include "sight.h"
#include "player.h"
#include "table.h"
#include "../selfplay.h"
