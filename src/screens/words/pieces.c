#include "screens/words/pieces.h"

#include "base/language.h"
#include "screens/words/words.h"
#include "sim/pieces.h"

/* clang-format off */
const PieceWords PIECE_WORDS[PIECE_COUNT] = {
    [PIECE_GORD] = {"gord", TR_LATER("The gord"),
        TR_LATER("Take the villages round it first, or thin it with a spell, which its walls do "
                 "not stop. Once it is yours, a few warriors can hold the road.")},
    [PIECE_WATCHTOWER] = {"watchtower", TR_LATER("The watchtower"),
        TR_LATER("It kills as many of a small band as of a great one, so gather your warriors out "
                 "of range and pass it once. A wild or frozen tower does not shoot.")},
    [PIECE_FORGE] = {"forge", TR_LATER("The forge"),
        TR_LATER("It is no help on the road or in defence, so with a forge it pays to strike "
                 "first. Against one, meet the enemy on the road.")},
    [PIECE_EARTHQUAKE] = {"earthquake", TR_LATER("Earthquake"),
        TR_LATER("The more places a tribe holds, the more it loses. March first, and cast just "
                 "before your warriors arrive.")},
    [PIECE_TAKEOVER] = {"takeover", TR_LATER("Takeover"),
        TR_LATER("It needs no road and ignores walls. Choose the fullest place, or one behind the "
                 "enemy's front.")},
    [PIECE_WIND] = {"wind", TR_LATER("Wind"),
        TR_LATER("Send first and cast afterwards: it also carries those already marching. Use it "
                 "to bring help in time, or to hurry past a watchtower.")},
    [PIECE_FROST] = {"frost", TR_LATER("Frost"),
        TR_LATER("Aim at the place with the most neighbours. Frozen warriors still defend "
                 "themselves, but no new ones join them.")},
    [PIECE_FORD] = {"ford", TR_LATER("The ford"),
        TR_LATER("Point at a ford to see when the water next turns. Cross just before a flood, "
                 "and no help can follow you over, for either side.")},
    [PIECE_RIVER] = {"river", TR_LATER("The river way"),
        TR_LATER("A raid from upstream arrives before help can. Think before you send everyone "
                 "down, for they will be slow to come home.")},
    [PIECE_BARRIER] = {"barrier", TR_LATER("The shut road"),
        TR_LATER("Heed the messages that reach you: they tell when a road opens or shuts. You "
                 "can read them again in the pause menu.")},
    [PIECE_LESHY] = {"leshy", TR_LATER("The leshy"),
        TR_LATER("He keeps to his round, and he hinders your enemies as much as you. Strike the "
                 "place that he has cut off from help.")},
    [PIECE_RUSALKA] = {"rusalka", TR_LATER("The rusalka"),
        TR_LATER("Cross once with enough, or go round. Never lay a supply route past her, and "
                 "let your enemy cross as often as he likes.")},
    [PIECE_DRAGON] = {"dragon", TR_LATER("The dragon"),
        TR_LATER("He looks only at villages. Keep your warriors on the road or in other places, "
                 "and let a rival's village be the fullest.")},
    [PIECE_SLAY] = {"hides", TR_LATER("Hides and sulphur"),
        TR_LATER("Only the moment when he wakes counts. Watch his clock, and take the last of "
                 "the bait too late for anyone to take it back.")},
    [PIECE_TAKE] = {"flag", TR_LATER("Taking places"),
        TR_LATER("You need not beat anyone, so do not fight for land that is not on the way. A "
                 "place that an ally holds counts as yours.")},
    [PIECE_HOLD] = {"hourglass", TR_LATER("Holding places"),
        TR_LATER("Losing a place only stops the clock. Take it back, and the count goes on from "
                 "where it was.")},
    [PIECE_SETTLE] = {"village", TR_LATER("Settling the land"),
        TR_LATER("A poor place counts as much as a rich one, so take those with the fewest "
                 "defenders.")},
    [PIECE_GATHER] = {"honey", TR_LATER("Gathering honey"),
        TR_LATER("An early upgrade to an apiary pays for itself, and a late one does not. Know "
                 "when to stop spending.")},
    [PIECE_RAISE] = {"upgrade", TR_LATER("Building high"),
        TR_LATER("A captured place keeps its level, so an enemy's work can be made to count as "
                 "yours.")},
    [PIECE_ESCORT] = {"cart", TR_LATER("The cart"),
        TR_LATER("It sets off as soon as it can, ready or not. Take the next place only when you "
                 "can keep it until the cart has passed.")},
    [PIECE_SURVIVE] = {"shield", TR_LATER("Holding out"),
        TR_LATER("One place is enough. Give up what you cannot defend, and gather your warriors "
                 "where the walls are.")},
    [PIECE_KEEP] = {"lock", TR_LATER("Keeping a place"),
        TR_LATER("Leave a guard at home, and watch for the warning mark. Stop time if you need "
                 "to think.")},
    [PIECE_PROTECT] = {"allies", TR_LATER("Saving an ally"),
        TR_LATER("You can send warriors to an ally's place, and they join its defenders. Or "
                 "attack the enemy's home, and draw him off.")},
};

/* Those with no numbers in them. */
static const char *const PLAIN_RULES[PIECE_COUNT] = {
    [PIECE_BARRIER] =
        TR_LATER("No one can set out along a shut road. An army that reaches one stops in the "
                 "place before it, and those already on it walk on."),
    [PIECE_LESHY] =
        TR_LATER("The lord of the forest serves no tribe. He closes the road where he stands, "
                 "and after a while moves on to the next. Armies that find it closed stop short."),
    [PIECE_RUSALKA] =
        TR_LATER("The water spirit serves no tribe and cannot be fought. She takes a share of "
                 "every army that passes her, whoever sent it."),
    [PIECE_SLAY] =
        TR_LATER("No warrior or spell can harm the dragon. Hold all the places that have his "
                 "bait when he next wakes to feed: he swallows the stuffed hide, and bursts."),
    [PIECE_TAKE] =
        TR_LATER("Hold all the marked places at the same moment, and the objective is met for "
                 "good."),
    [PIECE_HOLD] =
        TR_LATER("A clock runs while your side holds all the marked places. The objective is met "
                 "when it has run for long enough."),
    [PIECE_SETTLE] =
        TR_LATER("Hold so many places at the same moment. Any kind will do, but an ally's do not "
                 "count."),
    [PIECE_GATHER] =
        TR_LATER("Have so much honey in your store at one time. What you spend on upgrades no "
                 "longer counts."),
    [PIECE_RAISE] = TR_LATER("Hold a place of the level that is asked for. Upgrades cost honey."),
    [PIECE_ESCORT] =
        TR_LATER("The cart rolls on by itself whenever the next place on its way is yours. It is "
                 "lost if the place where it stands or arrives is not."),
    [PIECE_SURVIVE] =
        TR_LATER("Still have a place or an army when the time runs out. You need not win the "
                 "war."),
    [PIECE_KEEP] =
        TR_LATER("If a place that you must keep falls, even for a moment, the mission is lost."),
    [PIECE_PROTECT] =
        TR_LATER("If your ally loses every place and army, the mission is lost, however well "
                 "your own war goes."),
};
/* clang-format on */

static Phrase spell_rule(Spell spell)
{
    return phrase(tr("%s It costs %d mana."), words_for_spell(spell).text, SPELL_RULES[spell].mana);
}

Phrase piece_rule(Piece piece)
{
    switch (piece) {
    case PIECE_GORD:
        return phrase(tr("A stronghold of timber and earth. It raises no one, but its defenders "
                         "count for %d%% of their number, and %d%% more with each upgrade."),
                      building_strength(KIND_GORD, 1),
                      BUILDING_RULES[KIND_GORD].strength_per_level);
    case PIECE_WATCHTOWER:
        return phrase(tr("While a tribe mans it, its archers shoot at the largest enemy army in "
                         "range %s. Each volley kills one warrior for each of its levels."),
                      words_for_period(VOLLEY_TICKS).text);
    case PIECE_FORGE:
        return phrase(tr("Its holder's attacks on places are %d%% stronger, and %d%% more with "
                         "each upgrade. Several forges add up, to at most %d%%."),
                      building_strength(KIND_FORGE, 1),
                      BUILDING_RULES[KIND_FORGE].strength_per_level,
                      MOST_ATTACK_MIGHT - PLAIN_MIGHT);
    case PIECE_EARTHQUAKE:
    case PIECE_TAKEOVER:
    case PIECE_WIND:
    case PIECE_FROST:
        return spell_rule((Spell)(SPELL_EARTHQUAKE + (piece - PIECE_EARTHQUAKE)));
    case PIECE_FORD:
        return phrase(tr("Wading takes %d%% longer than walking. Some fords flood at set times, "
                         "and until the water falls no one can start across."),
                      FORD_SLOWNESS_PERCENT - 100);
    case PIECE_RIVER:
        return phrase(tr("Armies go by boat: %d times as fast downstream, and at a walking pace "
                         "against the current."),
                      DOWNSTREAM_SPEED);
    case PIECE_DRAGON:
        return phrase(tr("When he wakes, he picks the fullest village of any tribe. He is there "
                         "%d seconds later, and eats a share of whoever is still at home."),
                      DRAGON_FLIGHT_TICKS / TICKS_PER_SECOND);
    default:
        return phrase("%s", tr(PLAIN_RULES[piece]));
    }
}

static unsigned pieces_among(const ClauseList *clauses)
{
    static const unsigned BITS[CLAUSE_KIND_COUNT] = {
        [CREATURE_LESHY] = 1U << PIECE_LESHY,   [CREATURE_RUSALKA] = 1U << PIECE_RUSALKA,
        [CREATURE_DRAGON] = 1U << PIECE_DRAGON, [GOAL_TAKE] = 1U << PIECE_TAKE,
        [GOAL_HOLD] = 1U << PIECE_HOLD,         [GOAL_SURVIVE] = 1U << PIECE_SURVIVE,
        [GOAL_GATHER] = 1U << PIECE_GATHER,     [GOAL_ESCORT] = 1U << PIECE_ESCORT,
        [GOAL_SLAY] = 1U << PIECE_SLAY,         [GOAL_RAISE] = 1U << PIECE_RAISE,
        [GOAL_SETTLE] = 1U << PIECE_SETTLE,     [VOW_PROTECT] = 1U << PIECE_PROTECT,
        [VOW_KEEP] = 1U << PIECE_KEEP,          [TRIGGER_SHUT] = 1U << PIECE_BARRIER,
    };
    unsigned pieces = 0;
    for (int i = 0; i < clauses->count; i++)
        pieces |= BITS[clauses->items[i].kind];
    return pieces;
}

unsigned pieces_in(const Level *level)
{
    unsigned pieces = pieces_among(&level->creatures) | pieces_among(&level->objectives) |
                      pieces_among(&level->triggers);
    bool has_mana = level->tribes[level_hero(level)].mana > 0;
    for (int v = 0; v < level->vertices.count; v++) {
        VertexKind kind = level->vertices.items[v].kind;
        has_mana |= kind == KIND_SHRINE;
        pieces |= kind >= KIND_GORD ? 1U << (PIECE_GORD + (kind - KIND_GORD)) : 0;
    }
    for (int e = 0; e < level->edges.count; e++) {
        const LevelEdge *edge = &level->edges.items[e];
        pieces |= (edge->kind == EDGE_FORD ? 1U << PIECE_FORD : 0) |
                  (edge->kind == EDGE_RIVER ? 1U << PIECE_RIVER : 0) |
                  (edge->shut ? 1U << PIECE_BARRIER : 0);
    }
    for (int spell = SPELL_EARTHQUAKE; has_mana && spell < SPELL_COUNT; spell++)
        if (level_allows_spell(level, (Spell)spell))
            pieces |= 1U << (PIECE_EARTHQUAKE + (spell - SPELL_EARTHQUAKE));
    return pieces;
}
