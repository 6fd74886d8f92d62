#include "level/validate.h"

#include "base/language.h"

static bool fault(Problem *problem, ProblemKind kind, int a, int b)
{
    problem->kind = kind;
    problem->a = a;
    problem->b = b;
    return true;
}

static bool find_field_fault(const Level *level, const Clause *clause, const Field *field,
                             Problem *problem)
{
    const int *places = clause->places.items;
    if (field->required && !clause_has(clause, field))
        return fault(problem, PROBLEM_MISSING, NO_VERTEX, NO_VERTEX);
    if (field->type == FIELD_PATH && clause->places.count == 1)
        return fault(problem, PROBLEM_SHORT_PATH, NO_VERTEX, NO_VERTEX);
    for (int i = 1; i < clause->places.count; i++) {
        if (field->type == FIELD_PATH && !level_link(level, places[i - 1], places[i]))
            return fault(problem, PROBLEM_BROKEN_PATH, places[i - 1], places[i]);
        for (int j = 0; field->type == FIELD_VERTICES && j < i; j++)
            if (places[j] == places[i])
                return fault(problem, PROBLEM_LISTED_TWICE, places[i], places[i]);
    }
    return false;
}

static bool is_with_hero(const Level *level, int owner)
{
    int hero = level_hero(level);
    int team = level->tribes[hero].team;
    return owner == hero || (owner != WILD && team != NO_TEAM && level->tribes[owner].team == team);
}

static bool hero_has_spell(const Level *level, Spell spell)
{
    TribeRules rules = level_tribe_rules(level, level_hero(level));
    return spell_list_has(&rules.spells, spell);
}

static bool dragons_can_be_slain(const Level *level)
{
    int dragons = 0;
    for (int c = 0; c < level->creatures.count; c++) {
        const Clause *creature = &level->creatures.items[c];
        dragons += creature->kind == CREATURE_DRAGON;
        if (creature->kind == CREATURE_DRAGON && creature->places.count == 0)
            return false;
    }
    return dragons > 0;
}

static bool path_has_edge(const Level *level, const Clause *clause, int edge)
{
    const int *places = clause->places.items;
    for (int i = 1; i < clause->places.count; i++) {
        const Link *link = level_link(level, places[i - 1], places[i]);
        if (link && link->edge == edge)
            return true;
    }
    return false;
}

static bool stays_shut(const Level *level, int edge)
{
    const Clause *triggers = level->triggers.items;
    bool shut = level->edges.items[edge].shut;
    for (int t = 0; shut && t < level->triggers.count; t++)
        shut = triggers[t].kind != TRIGGER_OPEN || !path_has_edge(level, &triggers[t], edge);
    return shut;
}

/* A match whose cart is barred could not end, even with every enemy beaten. */
static bool cart_is_barred(const Level *level, const Clause *escort)
{
    const int *places = escort->places.items;
    for (int i = 1; i < escort->places.count; i++)
        if (stays_shut(level, level_link(level, places[i - 1], places[i])->edge))
            return true;
    return false;
}

static Nonsense nonsense(const char *in_file, const char *in_editor)
{
    return (Nonsense){.in_file = in_file, .in_editor = in_editor};
}

/* Returns all zeros if the clause makes sense. */
static Nonsense find_nonsense(const Level *level, const Clause *clause)
{
    if (clause->by != NO_TRIBE && clause->captured == NO_VERTEX)
        return nonsense("\"by\" needs \"captured\"",
                        TR_LATER("Choose the place that the tribe must take."));
    if (clause->times > 1 && clause->every == 0)
        return nonsense("\"times\" needs \"every\"",
                        TR_LATER("To happen more than once, it needs a time between repeats."));
    if (clause->every > 0 && clause->every < TICKS_PER_SECOND)
        return nonsense("\"every\" must be at least 20 ticks",
                        TR_LATER("It cannot happen more than once a second."));
    if (clause->kind == GOAL_HOLD && clause->within > 0 && clause->within <= clause->ticks)
        return nonsense("\"within\" must be more than \"ticks\"",
                        TR_LATER("The time runs out before the places can be held for that long."));
    if (clause->from != NO_VERTEX && clause->from == clause->at)
        return nonsense("\"from\" and \"to\" are the same vertex",
                        TR_LATER("It starts and ends in the same place."));
    if (clause == level_race(level) && level->objectives.count > 0)
        return nonsense("a level with a race cannot have objectives",
                        TR_LATER("A level with a race cannot also have objectives."));
    if ((clause->kind == GOAL_SLAY || clause->kind == RACE_SLAY) && !dragons_can_be_slain(level))
        return nonsense("there must be a dragon, and every dragon must have bait",
                        TR_LATER("There must be a dragon, and every dragon must have bait."));
    if (clause->kind == GOAL_SETTLE && clause->amount > level->vertices.count)
        return nonsense("the level has fewer vertices than that",
                        TR_LATER("The level has fewer places than that."));
    if (clause->kind == GOAL_CONQUER && clause->tribe == level_hero(level))
        return nonsense("a tribe cannot conquer itself",
                        TR_LATER("A tribe cannot conquer itself."));
    if (clause->kind == GOAL_ESCORT &&
        !is_with_hero(level, level->vertices.items[clause->places.items[0]].owner))
        return nonsense("the cart must start in a vertex of the player's side",
                        TR_LATER("The cart must start in a place of the player's side."));
    if (clause->kind == GOAL_ESCORT && cart_is_barred(level, clause))
        return nonsense("the cart's path has a shut edge that no trigger opens",
                        TR_LATER("The cart's way is shut, and nothing opens it."));
    if (clause->kind == LESSON_CAST && !hero_has_spell(level, (Spell)clause->spell))
        return nonsense("the level does not allow that spell",
                        TR_LATER("The level does not allow that spell."));
    return (Nonsense){0};
}

static bool find_fault(const Level *level, const Clause *clause, Problem *problem)
{
    FOR_EACH_FIELD (field, clause->kind) {
        problem->field = field;
        if (find_field_fault(level, clause, field, problem))
            return true;
    }
    problem->field = NULL;
    problem->nonsense = find_nonsense(level, clause);
    return problem->nonsense.in_file && fault(problem, PROBLEM_NONSENSE, NO_VERTEX, NO_VERTEX);
}

void find_script_problems(const Level *level, Problems *problems)
{
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (int i = 0; i < level->script[section].count; i++) {
            Problem problem = {.site = SITE_CLAUSE, .index = i, .section = section};
            if (find_fault(level, &level->script[section].items[i], &problem))
                LIST_PUSH(problems, problem);
        }
    }
}
