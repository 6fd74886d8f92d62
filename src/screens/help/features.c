#include "screens/help/features.h"

static void add_if_it_has_a_page(FeatureList *list, Feature feature)
{
    if (feature_page(feature).demo)
        list->items[list->count++] = feature;
}

FeatureList features_all(void)
{
    FeatureList all = {0};
    for (VertexKind kind = 0; kind < KIND_COUNT; kind++)
        add_if_it_has_a_page(&all, (Feature){.kind = FEATURE_BUILDING, .building = kind});
    for (Patron god = (Patron)FIRST_PATRON; god < PATRON_COUNT; god++) {
        add_if_it_has_a_page(&all, (Feature){.kind = FEATURE_PATRON, .patron = god});
        for (Spell spell = 0; spell < SPELL_COUNT; spell++)
            if (SPELL_RULES[spell].patron == god)
                add_if_it_has_a_page(
                    &all, (Feature){.kind = FEATURE_SPELL, .spell = spell, .patron = god});
    }
    for (FeatureKind kind = FEATURE_SPELL + 1; kind < FEATURE_KIND_COUNT; kind++)
        all.items[all.count++] = FEATURE(kind);
    return all;
}

static void note_clauses(const ClauseList *clauses, bool *has)
{
    static const FeatureKind OF_CLAUSE[CLAUSE_KIND_COUNT] = {
        [CREATURE_LESHY] = FEATURE_LESHY,   [CREATURE_RUSALKA] = FEATURE_RUSALKA,
        [CREATURE_DRAGON] = FEATURE_DRAGON, [GOAL_TAKE] = FEATURE_TAKE,
        [GOAL_HOLD] = FEATURE_HOLD,         [GOAL_SURVIVE] = FEATURE_SURVIVE,
        [GOAL_GATHER] = FEATURE_GATHER,     [GOAL_ESCORT] = FEATURE_ESCORT,
        [GOAL_SLAY] = FEATURE_SLAY,         [GOAL_RAISE] = FEATURE_RAISE,
        [GOAL_SETTLE] = FEATURE_SETTLE,     [VOW_PROTECT] = FEATURE_PROTECT,
        [VOW_KEEP] = FEATURE_KEEP,          [TRIGGER_SHUT] = FEATURE_BARRIER,
        [RACE_HOLD] = FEATURE_HOLY_PLACES,  [RACE_SLAY] = FEATURE_HUNT,
    };
    for (int i = 0; i < clauses->count; i++)
        has[OF_CLAUSE[clauses->items[i].kind]] = true;
}

FeatureList features_in(const Level *level, int tribe)
{
    TribeRules rules = level_tribe_rules(level, tribe);
    bool has[FEATURE_KIND_COUNT] = {[FEATURE_SPELL] = level->tribes[tribe].mana > 0 ||
                                                      rules.patron != PATRON_NONE};
    bool built[KIND_COUNT] = {false};
    note_clauses(&level->creatures, has);
    note_clauses(&level->objectives, has);
    note_clauses(&level->race, has);
    note_clauses(&level->triggers, has);
    for (int v = 0; v < level->vertices.count; v++) {
        built[level->vertices.items[v].kind] = true;
        has[FEATURE_SPELL] |= BUILDING_RULES[level->vertices.items[v].kind].yield == YIELD_MANA;
    }
    for (int e = 0; e < level->edges.count; e++) {
        has[FEATURE_FORD] |= level->edges.items[e].kind == EDGE_FORD;
        has[FEATURE_RIVER] |= level->edges.items[e].kind == EDGE_RIVER;
        has[FEATURE_BARRIER] |= level->edges.items[e].shut;
    }
    FeatureList all = features_all();
    FeatureList met = {0};
    for (int i = 0; i < all.count; i++) {
        Feature feature = all.items[i];
        bool present = feature.kind == FEATURE_BUILDING ? built[feature.building]
                       : feature.kind == FEATURE_PATRON ? feature.patron == rules.patron
                                                        : has[feature.kind];
        if (feature.kind == FEATURE_SPELL) {
            present &= spell_list_has(&rules.spells, feature.spell);
            feature.patron = rules.patron;
        }
        if (present && !feature_page(feature).goes_without_saying)
            met.items[met.count++] = feature;
    }
    return met;
}
