#include "saga/twists.h"

#include "saga/staging.h"
#include "saga/twist_plan.h"

const char *const TWIST_NAMES[] = {"open_field", "holy_places", "waves",   "floods",     "leshy",
                                   "rusalka",    "strongholds", "kinsmen", "three_ways", "ally",
                                   "tithe",      "cart",        "seat",    "dragon",     "mice",
                                   "longships",  NULL};

/* clang-format off */
const TwistPlan TWIST_PLANS[TWIST_COUNT] = {
    [TWIST_OPEN_FIELD] = {
        TR_STORY_LATER("Open field"),
        TR_STORY_LATER("There are no tricks here. Take every place that the enemy holds."),
        .recipe = {.tribes = 2}, .enemy_start = 5},
    [TWIST_HOLY_PLACES] = {
        TR_STORY_LATER("Holy places"),
        TR_STORY_LATER("Whoever holds most of the holy places for long enough wins."),
        .recipe = {.tribes = 2, .way_to_win = WIN_BY_HOLY_PLACES}, .enemy_start = -5},
    [TWIST_WAVES] = {
        TR_STORY_LATER("Wave upon wave"),
        TR_STORY_LATER("They come in waves, each larger than the last. Keep your home until they"
                       " tire."),
        .recipe = {.tribes = 2, .way_to_win = WIN_BY_HOLDING_OUT}, .enemy_start = -15},
    [TWIST_FLOODS] = {
        TR_STORY_LATER("High water"),
        TR_STORY_LATER("The river closes the fords, and opens them again. Time your attacks, and"
                       " beat the enemy."),
        .recipe = {.tribes = 2, .floods = true}, .enemy_start = 15},
    [TWIST_LESHY] = {
        TR_STORY_LATER("The leshy's paths"),
        TR_STORY_LATER("A leshy closes one road after another. Beat the enemy by the roads that "
                       "he leaves."),
        .recipe = {.tribes = 2, .leshy = true}, .enemy_start = 5},
    [TWIST_RUSALKA] = {
        TR_STORY_LATER("The rusalka's toll"),
        TR_STORY_LATER("A rusalka drowns a share of each army that passes her. Go round her, and"
                       " beat the enemy."),
        .recipe = {.tribes = 2, .rusalka = true}, .enemy_start = 20},
    [TWIST_STRONGHOLDS] = {
        TR_STORY_LATER("Walls and towers"),
        TR_STORY_LATER("Strongholds stand between you and the enemy. Make them yours, and "
                       "conquer."),
        .recipe = {.tribes = 2, .strongholds = true}, .enemy_start = 25},
    [TWIST_KINSMEN] = {
        TR_STORY_LATER("Two against one"),
        TR_STORY_LATER("The chief's kinsmen have come too, but you were here first. Beat them "
                       "both."),
        .recipe = {.tribes = 3, .teams = {NO_TEAM, 1, 1}}, .own_start = 90, .enemy_start = -75},
    [TWIST_THREE_WAYS] = {
        TR_STORY_LATER("Three fires"),
        TR_STORY_LATER("Strangers want this land too, and fight you both. Be the last one "
                       "standing."),
        .recipe = {.tribes = 3}, .enemy_start = -50},
    [TWIST_ALLY] = {
        TR_STORY_LATER("Side by side"),
        TR_STORY_LATER("Wanda fights at your side, against the chief and the chief's kinsmen."),
        .recipe = {.tribes = 4, .teams = {1, 2, 2, 1}}, .stage = stage_ally, .enemy_start = -15},
    [TWIST_TITHE] = {
        TR_STORY_LATER("The price of passage"),
        TR_STORY_LATER("The way downriver can be bought. Gather the honey in time, or conquer."),
        .recipe = {.tribes = 2}, .stage = stage_tithe, .enemy_start = -85},
    [TWIST_CART] = {
        TR_STORY_LATER("The portage"),
        TR_STORY_LATER("The boats must go overland. Take each place on the cart's road, and "
                       "never lose the one where it stands."),
        .recipe = {.tribes = 2}, .stage = stage_cart, .enemy_start = -130},
    [TWIST_SEAT] = {
        TR_STORY_LATER("Hearth for hearth"),
        TR_STORY_LATER("Take the chief's own village and hold it, and it is over. Lose your own, "
                       "and it is over too."),
        .recipe = {.tribes = 2}, .stage = stage_seat, .enemy_start = -65},
    [TWIST_DRAGON] = {
        TR_STORY_LATER("The dragon"),
        TR_STORY_LATER("The dragon preys on the fullest village. Hold the sheepfold as he wakes,"
                       " to feed him sulphur before his thralls can claim the deed."),
        .recipe = {.tribes = 2, .way_to_win = WIN_BY_DRAGON}, .stage = stage_dragon, .enemy_start = 65},
    [TWIST_MICE] = {
        TR_STORY_LATER("The mice"),
        TR_STORY_LATER("Popiel's mice gnaw at your fullest place on his border. Gather out of "
                       "their reach, then take and hold his tower."),
        .recipe = {.tribes = 2, .strongholds = true}, .stage = stage_mice, .enemy_start = -70},
    [TWIST_LONGSHIPS] = {
        TR_STORY_LATER("The longships"),
        TR_STORY_LATER("Ulf's ships land behind your lines, again and again. Guard your home, "
                       "and take and hold his camp."),
        .recipe = {.tribes = 2}, .stage = stage_longships, .enemy_start = -160},
};
/* clang-format on */

const char *twist_title(Twist twist)
{
    return tr_story(TWIST_PLANS[twist].title);
}

const char *twist_about(Twist twist)
{
    return tr_story(TWIST_PLANS[twist].about);
}
