#include "saga/twists.h"

#include "saga/twist_plan.h"

const char *const TWIST_NAMES[] = {"open_field", "holy_places", "waves",   "floods",     "leshy",
                                   "rusalka",    "strongholds", "kinsmen", "three_ways", "ally",
                                   "tithe",      "cart",        "seat",    "dragon",     "mice",
                                   "longships",  NULL};

const TwistPlan TWIST_PLANS[TWIST_COUNT] = {
    [TWIST_OPEN_FIELD] = {TR_STORY_LATER("Open field"),
                          TR_STORY_LATER(
                              "There are no tricks here. Take every place that the enemy holds."),
                          {.tribes = 2}},
    [TWIST_HOLY_PLACES] = {TR_STORY_LATER("Holy places"),
                           TR_STORY_LATER(
                               "Whoever holds most of the holy places for long enough wins."),
                           {.tribes = 2, .way_to_win = WIN_BY_HOLY_PLACES}},
    [TWIST_WAVES] =
        {TR_STORY_LATER("Wave upon wave"),
         TR_STORY_LATER("They come in waves, each larger than the last. Hold out until they tire."),
         {.tribes = 2, .way_to_win = WIN_BY_HOLDING_OUT}},
    [TWIST_FLOODS] = {TR_STORY_LATER("High water"),
                      TR_STORY_LATER("The river closes the fords, and opens them again. Time your "
                                     "attacks, and beat the enemy."),
                      {.tribes = 2, .floods = true}},
    [TWIST_LESHY] =
        {TR_STORY_LATER("The leshy's paths"),
         TR_STORY_LATER(
             "A leshy closes one road after another. Beat the enemy by the roads that he leaves."),
         {.tribes = 2, .leshy = true}},
    [TWIST_RUSALKA] = {TR_STORY_LATER("The rusalka's toll"),
                       TR_STORY_LATER("A rusalka drowns a share of each army that passes her. Go "
                                      "round her, and beat the enemy."),
                       {.tribes = 2, .rusalka = true}},
    [TWIST_STRONGHOLDS] =
        {TR_STORY_LATER("Walls and towers"),
         TR_STORY_LATER(
             "Strongholds stand between you and the enemy. Make them yours, and conquer."),
         {.tribes = 2, .strongholds = true}},
    [TWIST_KINSMEN] =
        {TR_STORY_LATER("Two against one"),
         TR_STORY_LATER(
             "The chief's kinsmen have come too, but you were here first. Beat them both."),
         {.tribes = 3, .teams = {NO_TEAM, 1, 1}}},
    [TWIST_THREE_WAYS] =
        {TR_STORY_LATER("Three fires"),
         TR_STORY_LATER(
             "Strangers want this land too, and fight you both. Be the last one standing."),
         {.tribes = 3}},
    [TWIST_ALLY] = {TR_STORY_LATER("Side by side"),
                    TR_STORY_LATER(
                        "Wanda fights at your side, against the chief and the chief's kinsmen."),
                    {.tribes = 4, .teams = {1, 2, 2, 1}}},
    [TWIST_TITHE] = {TR_STORY_LATER("The price of passage"),
                     TR_STORY_LATER(
                         "The way downriver can be bought. Gather the honey in time, or conquer."),
                     {.tribes = 2}},
    [TWIST_CART] = {TR_STORY_LATER("The portage"),
                    TR_STORY_LATER("The boats must go overland. Take each place on the cart's "
                                   "road, and never lose the one where it stands."),
                    {.tribes = 2}},
    [TWIST_SEAT] =
        {TR_STORY_LATER("Hearth for hearth"),
         TR_STORY_LATER(
             "Take the chief's own village, and it is over. Lose your own, and it is over too."),
         {.tribes = 2}},
    [TWIST_DRAGON] = {TR_STORY_LATER("The dragon"),
                      TR_STORY_LATER("The dragon feeds on the fullest village. Hold all the bait "
                                     "as it wakes, and it will eat its last."),
                      {.tribes = 2, .way_to_win = WIN_BY_DRAGON}},
    [TWIST_MICE] = {TR_STORY_LATER("The mice"),
                    TR_STORY_LATER("Popiel's mice gnaw at your fullest place on his border. Gather "
                                   "out of their reach, and storm his tower."),
                    {.tribes = 2, .strongholds = true}},
    [TWIST_LONGSHIPS] = {TR_STORY_LATER("The longships"),
                         TR_STORY_LATER("Ulf's ships land behind your lines, again and again. "
                                        "Guard your home, and drive him into the sea."),
                         {.tribes = 2}},
};

const char *twist_title(Twist twist)
{
    return tr_story(TWIST_PLANS[twist].title);
}

const char *twist_about(Twist twist)
{
    return tr_story(TWIST_PLANS[twist].about);
}
