#ifndef SCREENS_WORDS_WORDS_H
#define SCREENS_WORDS_WORDS_H

/* What players read about the rules. Every number comes from the rules' own tables. */

#include "ai/ai.h"
#include "view/numerals.h"
#include "view/presentation/buildings.h"
#include "view/presentation/spells.h"

/* The tables are in English: pass their words through tr. */
extern const char *const SEASON_TITLES[SEASON_COUNT];
extern const char *const REGION_TITLES[REGION_COUNT];
extern const char *const TIME_OF_DAY_TITLES[TIME_OF_DAY_COUNT];
extern const char *const WEATHER_TITLES[WEATHER_COUNT];

extern const Topic WAY_TOPICS[EDGE_KIND_COUNT];

typedef struct {
    const char *title, *effect;
} DifficultyWords;

extern const DifficultyWords DIFFICULTY_WORDS[DIFFICULTY_COUNT];

void words_add_line(Phrase *text, Phrase line);

/* Returns a level's title in the player's language, if it is the campaign's or a generated one. */
Phrase words_for_title(const char *title);

Phrase words_for_team(int team);

/* Whether an owner is another tribe of the player's team. `player` may be NO_TRIBE. */
bool is_ally(const Sim *sim, int player, int owner);

/* Says who holds a vertex, what it yields and what comes next, a line each. */
Phrase words_for_vertex(const Sim *sim, int vertex, int player);

Phrase words_for_refusal(const Sim *sim, Order order, Refusal refusal);
Phrase words_for_storm(void);

/* These word an objective or a challenge as a command with no full stop, from its own text or else
 * from its fields. The first leaves the deadline out, for where that is counted down. */
Phrase words_for_objective(const Level *level, const Clause *clause);
Phrase words_for_objective_in_full(const Level *level, const Clause *clause);

/* Returns a command such as "Win within 3:00". */
Phrase words_for_par(const Level *level);

#endif
