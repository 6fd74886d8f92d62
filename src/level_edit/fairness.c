#include "level_edit/fairness.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "level_edit/edges.h"
#include "level_edit/script.h"

/* Between equal choices an opponent takes the first in the file, which says nothing of the map. */
static Level *shuffled_copy(const void *original, int64_t seed)
{
    Level *level = level_copy(original);
    int count = level->vertices.count;
    LevelVertex *vertices = NEW_ARRAY(LevelVertex, count);
    int *indices = NEW_ARRAY(int, count);
    Random random = random_stream((uint64_t)seed, 0);
    for (int v = 0; v < count; v++) {
        int other = random_below(&random, v + 1);
        indices[v] = indices[other];
        indices[other] = v;
    }
    for (int v = 0; v < count; v++)
        vertices[indices[v]] = level->vertices.items[v];
    memcpy(level->vertices.items, vertices, (size_t)count * sizeof *vertices);
    renumber_edge_ends(level, indices);
    renumber_script_vertices(level, indices);
    level_derive(level);
    free(indices);
    free(vertices);
    return level;
}

/* Among equals the seats take turns with the patrons, so that only the map is judged. */
static Level *copy_with_patrons_passed_on(const void *original, int64_t seed)
{
    const Level *source = original;
    Level *level = shuffled_copy(original, seed);
    for (int t = 0; t < level->tribe_count; t++)
        level->tribes[t].patron = source->tribes[(t + seed) % level->tribe_count].patron;
    return level;
}

Arena *fairness_start(const Level *level, Control skill, JobQueue *jobs)
{
    Series series = {.player_count = level->tribe_count,
                     .rotations = 1,
                     .levels = FAIRNESS_MATCHES,
                     .most_ticks = FAIRNESS_MOST_TICKS,
                     .lapse_percent = ARENA_LAPSE_PERCENT,
                     .make_level =
                         skill == CONTROL_HUMAN ? shuffled_copy : copy_with_patrons_passed_on,
                     .context = level};
    for (int t = 0; t < level->tribe_count; t++) {
        Control control = skill == CONTROL_HUMAN ? level->tribes[t].control : skill;
        series.players[t] = (Player)(control == CONTROL_HUMAN ? CONTROL_HARD : control);
    }
    return arena_start(series, jobs);
}

bool fairness_is_standoff(const SeriesResult *result)
{
    enum { ONE_IN = 5 };
    return ONE_IN * result->draws >= result->matches;
}

static int count_sides(const Level *level)
{
    int sides = 0;
    unsigned teams_seen = 0;
    for (int t = 0; t < level->tribe_count; t++) {
        int team = level->tribes[t].team;
        sides += team == NO_TEAM || !(teams_seen >> team & 1U);
        teams_seen |= 1U << team;
    }
    return sides;
}

/* The best of up to six sides is picked after the fact, so the bar is higher than the usual 1.96:
 * an even level is called uneven about once in thirty checks at most. */
int fairness_favourite(const Level *level, const SeriesResult *result)
{
    const double deviations = 2.6;
    int best = 0;
    for (int t = 1; t < level->tribe_count; t++)
        best = result->seat_wins[t] > result->seat_wins[best] ? t : best;
    double share = 1.0 / count_sides(level);
    double expected = share * (result->matches - result->draws);
    return result->seat_wins[best] > expected + deviations * sqrt(expected * (1 - share))
               ? best
               : NO_TRIBE;
}
