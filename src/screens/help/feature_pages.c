#include "screens/help/features.h"

#include "view/faces.h"
#include "view/presentation/buildings.h"
#include "view/presentation/demo_shorthand.h"
#include "view/presentation/patrons.h"
#include "view/presentation/spell_words.h"
#include "view/presentation/spells.h"

static Phrase ford_rule(void)
{
    return phrase(tr("Wading takes %d%% longer than walking. Some fords flood at set times, "
                     "and until the water falls no one can start across."),
                  FORD_SLOWNESS_PERCENT - 100);
}

static Phrase river_rule(void)
{
    return phrase(tr("Armies go by boat: %d times as fast downstream, and at a walking pace "
                     "against the current."),
                  DOWNSTREAM_SPEED);
}

static Phrase dragon_rule(void)
{
    return phrase(tr("When he wakes, he picks the fullest village of any tribe. He is there "
                     "%d seconds later, and eats a share of whoever is still at home."),
                  DRAGON_FLIGHT_TICKS / TICKS_PER_SECOND);
}

/* clang-format off */
/* Several objectives share these two lands. */
#define OPEN_COUNTRY \
    .places = {PLACE(VILLAGE, 0, 5, 2, 40, DEMO_YOU), PLACE(APIARY, 5, 5.4, 3, 8, WILD), \
               PLACE(VILLAGE, 9.4, 3.6, 2, 10, WILD), PLACE(VILLAGE, 12, -0.4, 3, 60, DEMO_FOE)}, \
    .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3)}, .seed = 21
#define BORDER(holder) \
    .places = {PLACE(VILLAGE, 0, 5.4, 2, 36, DEMO_YOU), PLACE(VILLAGE, 4.6, 4.6, 1, 8, holder), \
               PLACE(VILLAGE, 11.4, 0.6, 2, 34, DEMO_FOE)}, \
    .roads = {ROAD(0, 1), ROAD(1, 2)}, .seed = 22
#define RELIEF(words) \
    CUES(WATCH(20, words), GO(20, FOE, 2, 1, NULL), GO(80, YOU, 0, 1, NULL), \
         WATCH(110, TR_LATER("Help came first, and the attack fails")))

static const HelpPage PAGES[] = {
    [FEATURE_FORD] = {
        .name = "ford", .title = TR_LATER("The ford"), .icon = "ford",
        .rule_with_numbers = ford_rule,
        .advice = TR_LATER("Point at a ford to see when the water next turns. Cross just before "
                           "a flood, and no help can follow you over, for either side."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 3, 2, 40, DEMO_YOU), PLACE(APIARY, 7, 4, 2, 8, DEMO_FOE),
                       PLACE(VILLAGE, 11, 0, 1, 10, DEMO_FOE)},
            .roads = {{.a = 0, .b = 1, .kind = EDGE_FORD,
                       .flood = {.first = 170, .every = 600, .lasts = 100}}, ROAD(1, 2)},
            .seed = 17,
            CUES(GO(170, YOU, 0, 1, TR_LATER("Warriors wade slowly across")),
                 WATCH(100, TR_LATER("The river rises, and the ford is closed")),
                 WATCH(60, TR_LATER("When the water falls, it opens again")))}},
    [FEATURE_RIVER] = {
        .name = "river", .title = TR_LATER("The river way"), .icon = "river",
        .rule_with_numbers = river_rule,
        .advice = TR_LATER("A raid from upstream arrives before help can. Think before you send "
                           "everyone down, for they will be slow to come home."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 1, 2, 40, DEMO_YOU), PLACE(APIARY, 11, 4, 2, 8, DEMO_FOE),
                       PLACE(VILLAGE, 12, -1, 1, 10, DEMO_FOE)},
            .roads = {{.a = 0, .b = 1, .kind = EDGE_RIVER}, ROAD(1, 2)},
            .seed = 18, .season = SEASON_SUMMER,
            CUES(WATCH(20, TR_LATER("Downstream, the boats fly")), GO(85, YOU, 0, 1, NULL),
                 GO(175, YOU, 1, 0, TR_LATER("Upstream, they must be poled")))}},
    [FEATURE_BARRIER] = {
        .name = "barrier", .title = TR_LATER("The shut road"), .icon = "barrier",
        .rule = TR_LATER("No one can set out along a road while it is shut, but an enemy may "
                         "open it for a raid. An army that finds it shut stops short."),
        .advice = TR_LATER("Heed the messages that reach you: they tell when a road opens or "
                           "shuts. You can read them again in the pause menu."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 4, 2, 30, DEMO_YOU), PLACE(APIARY, 7, 4.6, 2, 8, DEMO_FOE),
                       PLACE(VILLAGE, 11, 0.6, 1, 10, DEMO_FOE)},
            .roads = {{.a = 0, .b = 1, .shut = true}, ROAD(1, 2)},
            .seed = 19, .season = SEASON_AUTUMN,
            .clauses = {{.kind = TRIGGER_OPEN, .places = "01", .first = 70}},
            CUES(WATCH(75, TR_LATER("The road is shut, and no order can use it")),
                 GO(150, YOU, 0, 1, TR_LATER("The story opens it, and the way is clear")))}},
    [FEATURE_LESHY] = {
        .name = "leshy", .title = TR_LATER("The leshy"), .icon = "leshy",
        .rule = TR_LATER("The lord of the forest serves no tribe. He closes the road where he "
                         "stands, and after a while moves on to the next. Armies that find it "
                         "closed stop short."),
        .advice = TR_LATER("He keeps to his round, and he hinders your enemies as much as you. "
                           "Strike the place that he has cut off from help."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 4.4, 2, 30, DEMO_YOU),
                       PLACE(APIARY, 5.6, 1, 2, 4, DEMO_YOU),
                       PLACE(VILLAGE, 11.4, 4.4, 1, 10, DEMO_FOE),
                       PLACE(SHRINE, 12, -1, 1, 5, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3)},
            .seed = 23, .season = SEASON_SUMMER,
            .clauses = {{.kind = CREATURE_LESHY, .places = "123", .first = 10, .every = 160}},
            CUES(GO(85, YOU, 0, 2, TR_LATER("The leshy steps into the road ahead")),
                 WATCH(90, TR_LATER("Your army stops in the place before it")),
                 GO(120, YOU, 1, 2, TR_LATER("He moves on, and cuts the enemy off instead")))}},
    [FEATURE_RUSALKA] = {
        .name = "rusalka", .title = TR_LATER("The rusalka"), .icon = "rusalka",
        .rule = TR_LATER("The water spirit serves no tribe and cannot be fought. She takes a "
                         "share of every army that passes her, whoever sent it."),
        .advice = TR_LATER("Cross once with enough, or go round. Never lay a supply route past "
                           "her, and let your enemy cross as often as he likes."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 3, 2, 41, DEMO_YOU), PLACE(APIARY, 7.4, 4, 2, 8, DEMO_FOE),
                       PLACE(VILLAGE, 11, 0, 1, 10, DEMO_FOE)},
            .roads = {{.a = 0, .b = 1, .kind = EDGE_FORD}, ROAD(1, 2)},
            .seed = 17, .season = SEASON_SUMMER,
            .clauses = {{.kind = CREATURE_RUSALKA, .places = "01"}},
            CUES(GO(80, YOU, 0, 1, TR_LATER("The rusalka waits at the crossing")),
                 WATCH(130, TR_LATER("Not all who hear her reach the far bank")))}},
    [FEATURE_DRAGON] = {
        .name = "dragon", .title = TR_LATER("The dragon"), .icon = "dragon",
        .rule_with_numbers = dragon_rule,
        .advice = TR_LATER("He looks only at villages. Keep your warriors on the road or in "
                           "other places, and let a rival's village be the fullest."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 5.4, 2, 30, DEMO_YOU), PLACE(SHRINE, 4.6, 2, 1, 20, WILD),
                       PLACE(VILLAGE, 11, 5, 4, 120, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 24, .season = SEASON_AUTUMN,
            .clauses = {{.kind = CREATURE_DRAGON, .places = "", .at = "1", .first = 50}},
            CUES(WATCH(130, TR_LATER("The dragon wakes, and makes for the fullest village")),
                 WATCH(140, TR_LATER("He eats his share, and goes home to sleep")))}},
    [FEATURE_SLAY] = {
        .name = "slay", .title = TR_LATER("Hides and sulphur"), .icon = "hides",
        .rule = TR_LATER("No warrior or spell can harm the dragon. Hold all the places that have "
                         "his bait when he next wakes to feed: he swallows the stuffed hide, and "
                         "bursts."),
        .advice = TR_LATER("Only the moment when he wakes counts. Watch his clock, and take the "
                           "last of the bait too late for anyone to take it back."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 5.4, 1, 30, DEMO_YOU), PLACE(APIARY, 5.6, 6, 1, 6, WILD),
                       PLACE(SHRINE, 7.6, 0.6, 1, 40, WILD),
                       PLACE(VILLAGE, 12, 5, 2, 20, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3)},
            .seed = 25, .season = SEASON_AUTUMN,
            .clauses = {{.kind = CREATURE_DRAGON, .places = "01", .at = "2", .first = 150}},
            CUES(GO(130, YOU, 0, 1, TR_LATER("You have the hides. Now take the sulphur")),
                 WATCH(130, TR_LATER("He wakes, swallows the bait, and bursts")))}},
    [FEATURE_TAKE] = {
        .name = "take", .title = TR_LATER("Taking places"), .icon = "flag",
        .rule = TR_LATER("Hold all the marked places at the same moment, and the objective is "
                         "met for good."),
        .advice = TR_LATER("You need not beat anyone, so do not fight for land that is not on "
                           "the way. A place that an ally holds counts as yours."),
        .demo = &(const DemoScript){
            OPEN_COUNTRY, .season = SEASON_SUMMER, .clauses = {{.kind = GOAL_TAKE, .places = "12"}},
            CUES(GO(100, YOU, 0, 1, TR_LATER("Take the marked places")), GO(75, YOU, 1, 2, NULL),
                 WATCH(70, TR_LATER("You have won, though the enemy still stands")))}},
    [FEATURE_HOLD] = {
        .name = "hold", .title = TR_LATER("Holding places"), .icon = "hourglass",
        .rule = TR_LATER("A clock runs while your side holds all the marked places. The "
                         "objective is met when it has run for long enough."),
        .advice = TR_LATER("Losing a place only stops the clock. Take it back, and the count "
                           "goes on from where it was."),
        .demo = &(const DemoScript){
            OPEN_COUNTRY, .clauses = {{.kind = GOAL_HOLD, .places = "1", .ticks = 120}},
            CUES(GO(80, YOU, 0, 1, TR_LATER("Take the marked place")),
                 WATCH(170, TR_LATER("The clock runs for as long as it is yours")))}},
    [FEATURE_SETTLE] = {
        .name = "settle", .title = TR_LATER("Settling the land"), .icon = "house",
        .rule = TR_LATER("Hold so many places at the same moment. Any kind will do, but an "
                         "ally's do not count."),
        .advice = TR_LATER("A poor place counts as much as a rich one, so take those with the "
                           "fewest defenders."),
        .demo = &(const DemoScript){
            OPEN_COUNTRY, .clauses = {{.kind = GOAL_SETTLE, .places = "", .amount = 3}},
            CUES(GO(100, YOU, 0, 1, TR_LATER("Every place that you take counts for one")),
                 GO(140, YOU, 1, 2, NULL))}},
    [FEATURE_GATHER] = {
        .name = "gather", .title = TR_LATER("Gathering honey"), .icon = "honey",
        .rule = TR_LATER("Have so much honey in your store at one time. What you spend on "
                         "upgrades no longer counts."),
        .advice = TR_LATER("An early upgrade to an apiary pays for itself, and a late one does "
                           "not. Know when to stop spending."),
        .demo = &(const DemoScript){
            OPEN_COUNTRY, .season = SEASON_AUTUMN,
            .clauses = {{.kind = GOAL_GATHER, .places = "", .amount = 18}},
            CUES(GO(80, YOU, 0, 1, TR_LATER("Take an apiary")),
                 WATCH(190, TR_LATER("Then let the honey pile up")))}},
    [FEATURE_RAISE] = {
        .name = "raise", .title = TR_LATER("Building high"), .icon = "upgrade",
        .rule = TR_LATER("Hold a place of the level that is asked for. Upgrades cost honey."),
        .advice = TR_LATER("A captured place keeps its level, so an enemy's work can be made to "
                           "count as yours."),
        .demo = &(const DemoScript){
            OPEN_COUNTRY, .season = SEASON_SUMMER, .honey = 300,
            .clauses = {{.kind = GOAL_RAISE, .places = "", .at = "0", .amount = 4}},
            CUES(CUE(POINT, 40, .place = 0,
                     .caption = TR_LATER("Upgrade the place until it is high enough")),
                 CUE(COMMAND, 40, UPGRADE), CUE(COMMAND, 20, UPGRADE), WATCH(60, NULL))}},
    [FEATURE_ESCORT] = {
        .name = "escort", .title = TR_LATER("The cart"), .icon = "cart",
        .rule = TR_LATER("The cart rolls on by itself whenever the next place on its way is "
                         "yours. It is lost if the place where it stands or arrives is not."),
        .advice = TR_LATER("It sets off as soon as it can, ready or not. Take the next place "
                           "only when you can keep it until the cart has passed."),
        .demo = &(const DemoScript){
            OPEN_COUNTRY, .season = SEASON_SUMMER,
            .clauses = {{.kind = GOAL_ESCORT, .places = "012"}},
            CUES(GO(80, YOU, 0, 1, TR_LATER("The cart waits until the next place is yours")),
                 WATCH(80, TR_LATER("Then it follows, at an ox's pace")),
                 GO(220, YOU, 1, 2, TR_LATER("Keep the road ahead of it clear")))}},
    [FEATURE_SURVIVE] = {
        .name = "survive", .title = TR_LATER("Holding out"), .icon = "shield",
        .rule = TR_LATER("Still have a place or an army when the time runs out. You need not win "
                         "the war."),
        .advice = TR_LATER("One place is enough. Give up what you cannot defend, and gather your "
                           "warriors where the walls are."),
        .demo = &(const DemoScript){
            BORDER(DEMO_YOU), .season = SEASON_WINTER,
            .clauses = {{.kind = GOAL_SURVIVE, .places = "", .ticks = 180}},
            RELIEF(TR_LATER("Hold out until the clock runs down"))}},
    [FEATURE_KEEP] = {
        .name = "keep", .title = TR_LATER("Keeping a place"), .icon = "shield",
        .rule = TR_LATER("If a place that you must keep falls, even for a moment, the mission is "
                         "lost."),
        .advice = TR_LATER("Leave a guard at home, and watch for the warning mark. Stop time if "
                           "you need to think."),
        .demo = &(const DemoScript){
            BORDER(DEMO_YOU), .season = SEASON_AUTUMN,
            .clauses = {{.kind = VOW_KEEP, .places = "1"}},
            RELIEF(TR_LATER("The enemy marches on the place that you must keep"))}},
    [FEATURE_PROTECT] = {
        .name = "protect", .title = TR_LATER("Saving an ally"), .icon = "allies",
        .rule = TR_LATER("If your ally loses every place and army, the mission is lost, however "
                         "well your own war goes."),
        .advice = TR_LATER("You can send warriors to an ally's place, and they join its "
                           "defenders. Or attack the enemy's home, and draw him off."),
        .demo = &(const DemoScript){
            BORDER(DEMO_ALLY), .clauses = {{.kind = VOW_PROTECT, .places = ""}},
            RELIEF(TR_LATER("The enemy marches on your ally's last village"))}},
    [FEATURE_HOLY_PLACES] = {
        .name = "holy_places", .title = TR_LATER("Holy places"), .icon = "sun",
        .rule = TR_LATER("Holy places stand on a golden sun. Your clock counts down while you hold "
                         "more of them than any other side. The first to reach zero wins."),
        .advice = TR_LATER("A tie stops every clock, and no clock ever goes back. Build up first: "
                           "a place that is taken too early is soon lost."),
        .demo = &(const DemoScript){
            OPEN_COUNTRY, .season = SEASON_SUMMER,
            .clauses = {{.kind = RACE_HOLD, .places = "12", .ticks = 120}},
            CUES(GO(80, YOU, 0, 1, TR_LATER("Take a holy place")),
                 WATCH(170, TR_LATER("You have more than the enemy, so your clock runs")))}},
    [FEATURE_HUNT] = {
        .name = "hunt", .title = TR_LATER("Dragon hunt"), .icon = "dragon",
        .rule = TR_LATER("The bait lies on a golden sun. Whoever holds it when the dragon wakes "
                         "scores one. The first side to score enough kills him, and wins."),
        .advice = TR_LATER("Only the moment when he wakes counts. Let the enemy pay for the "
                           "place, and take it just before."),
        .demo = &(const DemoScript){
            OPEN_COUNTRY, .season = SEASON_AUTUMN,
            .clauses = {{.kind = CREATURE_DRAGON, .places = "1", .at = "2", .first = 150},
                        {.kind = RACE_SLAY, .places = "", .amount = 3}},
            CUES(GO(130, YOU, 0, 1, TR_LATER("Take the bait before he wakes")),
                 WATCH(130, TR_LATER("He swallows it. Two more will kill him")))}},
};

/* Each demo shows the gift, and its first place has the god's idol. */
static const HelpPage PATRON_PAGES[PATRON_COUNT] = {
    [PATRON_PERUN] = {
        .advice = TR_LATER("Attack early, and choose places with full neighbours: each capture "
                           "softens the next."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 3, 3, 60, DEMO_YOU), PLACE(VILLAGE, 6, 3, 1, 10, WILD),
                       PLACE(VILLAGE, 11, 0, 2, 80, DEMO_FOE),
                       PLACE(VILLAGE, 11.5, 6, 2, 80, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(1, 3)},
            .seed = 41, .patron = PATRON_PERUN, .season = SEASON_SUMMER,
            CUES(GO(85, YOU, 0, 1, TR_LATER("You take a place")),
                 WATCH(70, TR_LATER("Lightning leaps to its neighbours")))}},
    [PATRON_VELES] = {
        .advice = TR_LATER("Take the large wild places that others cannot afford. Then keep the "
                           "enemy guessing with the roads."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 3, 3, 70, DEMO_YOU), PLACE(VILLAGE, 6, 2, 2, 60, WILD),
                       PLACE(VILLAGE, 12, 5, 2, 30, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 42, .patron = PATRON_VELES, .season = SEASON_SUMMER,
            CUES(GO(85, YOU, 0, 1, TR_LATER("You take a wild place")),
                 WATCH(70, TR_LATER("Many of its defenders join you")))}},
    [PATRON_MOKOSH] = {
        .advice = TR_LATER("Let the enemy attack: each battle costs them more than you, and "
                           "brings you mana for the answer."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 3, 3, 70, DEMO_YOU), PLACE(VILLAGE, 8, 2, 2, 60, DEMO_FOE),
                       PLACE(VILLAGE, 12, 6, 1, 10, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 43, .patron = PATRON_MOKOSH, .season = SEASON_SUMMER,
            CUES(GO(120, FOE, 1, 0, TR_LATER("The enemy attacks")),
                 WATCH(70, TR_LATER("Some of your fallen rise again")))}},
    [PATRON_STRIBOG] = {
        .advice = TR_LATER("Keep one great army and move it from front to front. Strike wherever "
                           "the enemy has just left."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 0, 3, 30, DEMO_YOU), PLACE(VILLAGE, 12, 0, 1, 5, DEMO_YOU),
                       PLACE(VILLAGE, 0, 5.5, 1, 30, DEMO_FOE),
                       PLACE(APIARY, 12, 5.5, 1, 5, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(2, 3), ROAD(1, 3)},
            .seed = 44, .patron = PATRON_STRIBOG, .season = SEASON_SUMMER,
            CUES(GO(0, YOU, 0, 1, TR_LATER("Two armies set out side by side")),
                 GO(50, FOE, 2, 3, NULL),
                 WATCH(140, TR_LATER("At home, yours is the quicker")))}},
    [PATRON_MARZANNA] = {
        .advice = TR_LATER("Hold places at the ends of long roads. Every second that an enemy "
                           "spends on the way is yours."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 3, 3, 96, DEMO_YOU),
                       PLACE(VILLAGE, 12, 2, 2, 100, DEMO_FOE)},
            .roads = {ROAD(0, 1)},
            .seed = 45, .patron = PATRON_MARZANNA, .season = SEASON_SUMMER,
            CUES(GO(60, FOE, 1, 0, TR_LATER("The enemy attacks")),
                 WATCH(160, TR_LATER("The cold thins them all the way")))}},
    [PATRON_SVAROG] = {
        .advice = TR_LATER("Take the honey first, and build. Keep the price of an upgrade in hand "
                           "for the place that the enemy marches on."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 0, 3, 12, DEMO_YOU),
                       PLACE(VILLAGE, 1, 5.5, 1, 55, DEMO_YOU),
                       PLACE(VILLAGE, 12, 3, 2, 75, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 46, .patron = PATRON_SVAROG, .season = SEASON_SUMMER, .honey = 70,
            CUES(GO(20, FOE, 2, 1, TR_LATER("A great army marches on your village")),
                 CUE(POINT, 40, .place = 1), CUE(COMMAND, 40, UPGRADE),
                 WATCH(110, TR_LATER("The sparks of an upgrade thin it")))}},
};
/* clang-format on */
_Static_assert(COUNT_OF(PAGES) == FEATURE_KIND_COUNT, "every kind of feature has a page");

HelpPage feature_page(Feature feature)
{
    HelpPage page = PAGES[feature.kind];
    if (feature.kind == FEATURE_BUILDING) {
        page = building_presentation(feature.building)->page;
        page.name = KIND_NAMES[feature.building];
        page.icon = building_presentation(feature.building)->topic.icon;
    } else if (feature.kind == FEATURE_PATRON) {
        page = PATRON_PAGES[feature.patron];
        page.name = PATRON_NAMES[feature.patron];
        page.title = patron_presentation(feature.patron)->title;
        page.icon = "mana";
    } else if (feature.kind == FEATURE_SPELL) {
        page = spell_presentation(feature.spell)->page;
        page.name = SPELL_NAMES[feature.spell];
        page.title = spell_presentation(feature.spell)->title;
        page.icon = spell_presentation(feature.spell)->icon;
    }
    return page;
}

Phrase feature_rule(Feature feature)
{
    HelpPage page = feature_page(feature);
    TribeRules rules = patron_rules(feature.patron);
    if (feature.kind == FEATURE_SPELL)
        return words_for_spell_in_full(feature.spell, &rules);
    if (feature.kind == FEATURE_PATRON)
        return phrase("%s %s", tr(patron_presentation(feature.patron)->way),
                      words_for_gift(feature.patron).text);
    return page.rule_with_numbers ? page.rule_with_numbers() : phrase("%s", tr(page.rule));
}

bool feature_draw_emblem(Canvas *canvas, Rect box, Feature feature)
{
    if (feature.patron == PATRON_NONE)
        return false;
    if (feature.kind == FEATURE_PATRON)
        patron_draw_medallion(canvas, box, feature.patron);
    else
        roundel_draw(canvas, box, (Cutout){.name = SPELL_NAMES[feature.spell]});
    return true;
}
