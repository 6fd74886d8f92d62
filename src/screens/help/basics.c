#include "screens/help/basics.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/words/words.h"
#include "ui/ornament.h"
#include "view/presentation/demo_shorthand.h"

enum { ICON_SIZE = 18, BADGE_RADIUS = 15, ICON_COLUMN = 42, HEADING_HEIGHT = 38, TOPIC_GAP = 6 };

typedef struct {
    Ui *ui;
    Rect *room;
    const Rules *rules;
} TopicColumn;

void topic_draw(Canvas *canvas, Rect *column, const char *icon, const char *heading,
                const char *text)
{
    Rect top = rect_cut_top(column, canvas->compact ? 2 * BADGE_RADIUS : HEADING_HEIGHT);
    Rect margin = rect_cut_left(&top, ICON_COLUMN);
    vec2s centre = VEC2(margin.x + BADGE_RADIUS + 2, rect_centre(margin).y);
    ornament_medallion(canvas, centre, BADGE_RADIUS, COLOUR_BRASS, COLOUR_PANEL);
    vector_icon(canvas, icon, centre, ICON_SIZE, COLOUR_WHITE);
    text_draw_line(canvas, top, heading, BOLD(20, COLOUR_MADDER, ALIGN_LEFT));
    TextStyle prose = PLAIN(canvas->compact ? 15 : 18, COLOUR_INK, ALIGN_LEFT);
    rect_cut_top(column, text_draw_paragraph(canvas, *column, text, prose) +
                             (canvas->compact ? TOPIC_GAP / 2.0F : TOPIC_GAP));
}

static void topic(TopicColumn *column, const char *icon, const char *heading, const char *text)
{
    topic_draw(column->ui->canvas, column->room, icon, heading, text);
}

static void sending(TopicColumn *column)
{
    topic(column, "flag", tr("The goal"),
          tr("You lead a tribe. Take every place that your enemies hold, and keep your own. Grey "
             "places are wild: they belong to no one and never attack."));
    topic(
        column, "warriors", tr("Sending warriors"),
        tr("Drag from one of your places to a target, or choose one and then the other. Warriors "
           "keep to the roads. They pass through your own places, and fight through any others."));
    topic(column, "swords", tr("How many go"),
          tr("Half of them, unless you choose another share in the toolbar. "
             "One warrior always stays at home."));
}

static void fights(TopicColumn *column)
{
    topic(column, "swords", tr("On a road"),
          tr("When enemies meet, each warrior kills one and falls. What is left of the larger army "
             "marches on. There is no luck in it."));
    topic(column, "flag", tr("At a place"),
          tr("Arrive with more warriors than the defenders, and the survivors hold the place for "
             "you. In a tie, the defenders keep it."));
    topic(
        column, "eye", tr("Look before you send"),
        tr("An enemy village keeps raising warriors while yours walk. As you aim at a target, the "
           "game tells you how the fight would end."));
}

static void places(TopicColumn *column)
{
    const Rules *rules = column->rules;
    Phrase period = words_for_period(rules->harvest_ticks);
    topic(column, "house", tr("Villages raise warriors"),
          phrase(tr_count("Each level gives one %s, and makes room for %d warrior.",
                          "Each level gives one %s, and makes room for %d warriors.",
                          rules->garrison_cap),
                 period.text, rules->garrison_cap)
              .text);
    topic(column, "honey", tr("Apiaries make honey"),
          phrase(tr("Each level gives one %s. Honey pays for upgrades."), period.text).text);
    topic(column, "mana", tr("Shrines make mana"),
          phrase(tr("Each level gives one %s. Mana pays for spells."), period.text).text);
    topic(column, "upgrade", tr("Upgrades"),
          phrase(tr("Choose a place, then Upgrade. Level 2 costs %d honey, and each level up to %d "
                    "costs %d more. A captured place keeps its level."),
                 rules->upgrade_cost, MAX_VERTEX_LEVEL, rules->upgrade_cost)
              .text);
}

static void spells(TopicColumn *column)
{
    topic(column, "mana", tr("Casting a spell"),
          tr("Choose a spell in the toolbar, then any enemy or wild place, however far away."));
    SpellList usual = spells_offered(OFFER_BY_DEFAULT);
    for (int i = 0; i < usual.count; i++) {
        Spell spell = usual.items[i];
        const SpellPresentation *shown = spell_presentation(spell);
        Phrase heading = phrase(tr("%s, %d mana"), tr(shown->full_title), SPELL_RULES[spell].mana);
        topic(column, shown->icon, heading.text, words_for_spell(spell).text);
    }
}

static void many(TopicColumn *column)
{
    topic(column, "select-all", tr("Several places at once"),
          tr("Drag a box round them, or press Select all in the toolbar. Your next order sends "
             "warriors from every one."));
    topic(column, "supply", tr("Supply routes"),
          tr("A full village raises no one, so keep those at the rear working. Choose one, then "
             "Supply, then a target, and its new warriors keep walking there."));
    topic(column, "close", tr("Ending a route"),
          tr("Choose the place where it starts, then End supply. A route also ends when an enemy "
             "cuts off the way."));
}

static void defence(TopicColumn *column)
{
    topic(
        column, "warning", tr("The warning mark"),
        tr("It appears on a place of yours that will fall to the armies already marching. It goes "
           "as soon as enough help is on the way."));
    topic(column, "pause", tr("Stopping time"),
          ui_device(column->ui) == DEVICE_TOUCH
              ? tr("Pause, at the top right, stops time and lets it run again. Meanwhile you can "
                   "look about and give as many orders as you like. It costs nothing.")
              : phrase(tr("Press %s to stop time, and again to let it run. Meanwhile you can look "
                          "about and give as many orders as you like. It costs nothing."),
                       ui_key_name(column->ui, KEY_HALT).text)
                    .text);
    topic(column, "faster", tr("Your own pace"),
          tr("The buttons at the top right make the whole match slower or faster."));
}

static void winning(TopicColumn *column)
{
    topic(
        column, "victory", tr("Victory"),
        tr("A tribe with no places and no armies is out, and the last side left wins. You need not "
           "take the wild places. An enemy with no hope left surrenders."));
    topic(column, "allies", tr("Allies"),
          tr("Tribes on one team never fight each other, and they win together. Two rings mark an "
             "ally's places."));
    topic(column, "storm", tr("Perun's storm"),
          phrase(tr("%s The top bar warns you before it begins."), words_for_storm().text).text);
}

static void stars(TopicColumn *column)
{
    topic(column, "flag", tr("Objectives"),
          tr("They stand at the top left. Meet them all and you win, whoever else is left. Fail "
             "one, or let its hourglass run out, and you lose."));
    topic(column, "star", tr("Three stars"),
          tr("A mission gives one for the win, one for winning within its par time, and one for "
             "its challenge. They need not come in the same match. After a rewind, only the win "
             "counts."));
    topic(column, "swords", tr("Difficulty"),
          tr("Change it in the pause menu whenever you like. It takes no stars away."));
}

static void saga(TopicColumn *column)
{
    topic(column, "river", tr("Choose your way"),
          tr("Each stop on the river shows its enemy, its twist and its prize. A graver threat "
             "gives rarer keepsakes. Three great foes bar the way until they are beaten."));
    topic(column, "heart", tr("Losses last"),
          tr("A lost battle costs a life, and cannot be restarted. Spend a rewind to take command "
             "again at an earlier moment. If you quit, the battle waits for you."));
    topic(column, "book", tr("Vows"),
          tr("Reach the sea, and your patron offers a vow that makes the next saga harder."));
}

/* clang-format off */
static const struct {
    const char *title, *icon;
    void (*write)(TopicColumn *column);
    const DemoScript *demo;
} BASICS[] = {
    [BASIC_SENDING] = {
        .title = TR_LATER("Take the land"), .icon = "warriors", .write = sending,
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 3.5, 2, 30, DEMO_YOU), PLACE(VILLAGE, 4.6, 0, 1, 8, WILD),
                       PLACE(APIARY, 5, 6.8, 1, 6, WILD), PLACE(VILLAGE, 10, 3, 1, 10, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(0, 2), ROAD(1, 3), ROAD(2, 3)},
            .seed = 1, .season = SEASON_SUMMER,
            CUES(WATCH(30, TR_LATER("Here you are blue. Each marker counts the warriors inside")),
                 CUE(WATCH, 30),
                 CUE(POINT, 24, .place = 0, .caption = TR_LATER("Choose one of your places")),
                 CUE(SELECT, 22),
                 CUE(POINT, 44, .place = 1,
                     .caption = TR_LATER("Then choose where its warriors should go")),
                 CUE(COMMAND, 14, SEND(50)),
                 WATCH(110,
                       TR_LATER("They outnumber the defenders, so the village becomes yours")),
                 CUE(POINT, 30, .place = 0,
                     .caption = TR_LATER("Or drag from one place to the other")),
                 CUE(DRAG, 38, .place = 2, .button = MOUSE_LEFT), CUE(COMMAND, 14, SEND(50)),
                 CUE(WATCH, 120))}},
    [BASIC_FIGHTS] = {
        .title = TR_LATER("The larger army wins"), .icon = "swords", .write = fights,
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 5, 1, 41, DEMO_YOU), PLACE(APIARY, 8, 6, 2, 13, DEMO_FOE),
                       PLACE(VILLAGE, 4.4, 1, 2, 20, WILD), PLACE(SHRINE, 10, 0, 1, 9, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3)},
            .seed = 2, .season = SEASON_SUMMER,
            CUES(WATCH(16, TR_LATER("Two armies meet on a road, and both lose the same number")),
                 CUE(ORDER, 0, MARCH(DEMO_YOU, 0, 1, 100)),
                 CUE(ORDER, 96, MARCH(DEMO_FOE, 1, 0, 100)),
                 WATCH(70, TR_LATER("The survivors march on and take the place")),
                 CUE(ORDER, 130, MARCH(DEMO_YOU, 1, 2, 50),
                     .caption = TR_LATER("Too few attackers all fall, but they thin the defenders")),
                 CUE(ORDER, 140, MARCH(DEMO_YOU, 1, 2, 100),
                     .caption = TR_LATER("So the next attack gets in")))}},
    [BASIC_PLACES] = {
        .title = TR_LATER("Places and upgrades"), .icon = "house", .write = places,
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 0, 1, 1, DEMO_YOU), PLACE(VILLAGE, 2.9, 0, 2, 1, DEMO_YOU),
                       PLACE(VILLAGE, 6, 0, 3, 1, DEMO_YOU), PLACE(VILLAGE, 9.3, 0, 4, 1, DEMO_YOU),
                       PLACE(VILLAGE, 12.8, 0, 5, 1, DEMO_YOU),
                       PLACE(APIARY, 1.6, 6.6, 1, 5, DEMO_YOU),
                       PLACE(SHRINE, 6.8, 6.6, 1, 5, DEMO_YOU),
                       PLACE(VILLAGE, 12, 6.6, 1, 5, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3), ROAD(3, 4), ROAD(0, 5), ROAD(5, 6),
                      ROAD(6, 7)},
            .seed = 3, .season = SEASON_SPRING, .honey = 500,
            CUES(WATCH(70,
                       TR_LATER("Villages of levels 1 to 5. The higher, the faster they fill")),
                 CUE(POINT, 30, .place = 5,
                     .caption = TR_LATER("Upgrade an apiary for more honey")),
                 CUE(COMMAND, 26, UPGRADE), CUE(COMMAND, 26, UPGRADE), CUE(COMMAND, 26, UPGRADE),
                 CUE(COMMAND, 36, UPGRADE),
                 CUE(POINT, 30, .place = 6, .caption = TR_LATER("Upgrade a shrine for more mana")),
                 CUE(COMMAND, 26, UPGRADE), CUE(COMMAND, 26, UPGRADE), CUE(COMMAND, 26, UPGRADE),
                 CUE(COMMAND, 26, UPGRADE), CUE(WATCH, 60))}},
    [BASIC_SPELLS] = {
        .title = TR_LATER("Calling on the gods"), .icon = "lightning", .write = spells,
        .demo = &DEFAULT_SPELLS_DEMO},
    [BASIC_MANY] = {
        .title = TR_LATER("Commanding many"), .icon = "supply", .write = many,
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 0, 3, 34, DEMO_YOU),
                       PLACE(VILLAGE, 0.4, 5.4, 1, 24, DEMO_YOU),
                       PLACE(VILLAGE, 3.8, 5.6, 2, 28, DEMO_YOU),
                       PLACE(SHRINE, 7.6, 1, 3, 35, WILD),
                       PLACE(VILLAGE, 11.6, 5.6, 2, 20, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(0, 3), ROAD(2, 3), ROAD(3, 4)},
            .seed = 5, .season = SEASON_SUMMER,
            CUES(CUE(POINT, 26, .place = 0, .beyond = -1.7F,
                     .caption = TR_LATER("Drag a box round several places")),
                 CUE(BOX, 26, .place = 2, .beyond = 1.7F, .button = MOUSE_LEFT), CUE(SELECT, 18),
                 CUE(POINT, 40, .place = 3, .caption = TR_LATER("One order sends from them all")),
                 CUE(COMMAND, 12, SEND(50)), CUE(WATCH, 150),
                 CUE(POINT, 26, .place = 0,
                     .caption = TR_LATER("With a mouse, the right button lays a supply route")),
                 CUE(DRAG, 44, .place = 3, .button = MOUSE_RIGHT),
                 CUE(COMMAND, 12, .order.kind = ORDER_SUPPLY),
                 WATCH(220, TR_LATER("New warriors now walk to the front by themselves")))}},
    [BASIC_DEFENCE] = {
        .title = TR_LATER("Holding your ground"), .icon = "shield", .write = defence,
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 0, 3, 44, DEMO_YOU),
                       PLACE(APIARY, 2.4, 4.4, 3, 9, DEMO_YOU),
                       PLACE(VILLAGE, 10.4, 1, 2, 32, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 6, .season = SEASON_WINTER,
            CUES(WATCH(16, TR_LATER("The warning mark: this place is about to fall")),
                 CUE(ORDER, 44, MARCH(DEMO_FOE, 2, 1, 100)),
                 CUE(POINT, 50, .place = 0, .key = KEY_HALT, .halts = true,
                     .caption = TR_LATER("Stop time, and think")),
                 CUE(SELECT, 16, .halts = true,
                     .caption = TR_LATER("Send help while time stands still")),
                 CUE(POINT, 36, .place = 1, .halts = true),
                 CUE(COMMAND, 20, SEND(100), .halts = true),
                 WATCH(140, TR_LATER("The mark has gone: help will be there first")))}},
    [BASIC_WINNING] = {
        .title = TR_LATER("How a war ends"), .icon = "victory", .write = winning,
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 0, 3, 50, DEMO_YOU),
                       PLACE(VILLAGE, 0.4, 6.4, 2, 40, DEMO_ALLY),
                       PLACE(APIARY, 5.6, 0.4, 2, 14, DEMO_FOE),
                       PLACE(SHRINE, 6, 6.6, 2, 12, DEMO_FOE),
                       PLACE(VILLAGE, 11, 0, 1, 6, DEMO_FOE),
                       PLACE(VILLAGE, 11.4, 6, 2, 10, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(0, 2), ROAD(1, 3), ROAD(2, 4), ROAD(3, 5), ROAD(4, 5)},
            .seed = 7, .season = SEASON_AUTUMN, .storm_tick = 190,
            CUES(WATCH(16, TR_LATER("You and your teal allies attack together")),
                 CUE(ORDER, 0, MARCH(DEMO_YOU, 0, 2, 100)),
                 CUE(ORDER, 140, MARCH(DEMO_ALLY, 1, 3, 100)),
                 WATCH(100, TR_LATER("Perun's storm strikes whoever holds the fewest places")),
                 CUE(ORDER, 80, .order = {.kind = ORDER_SURRENDER, .tribe = DEMO_FOE},
                     .caption = TR_LATER("The red tribe surrenders, and your side has won")))}},
    [BASIC_STARS] = {
        .title = TR_LATER("Objectives and stars"), .icon = "star", .write = stars,
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 5, 2, 40, DEMO_YOU), PLACE(APIARY, 5, 5.4, 1, 8, WILD),
                       PLACE(SHRINE, 9.4, 3.6, 2, 10, DEMO_FOE),
                       PLACE(VILLAGE, 12, -0.4, 1, 10, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3)},
            .seed = 8, .par_ticks = 300,
            .clauses = {{.kind = GOAL_TAKE, .places = "2"},
                        {.kind = VOW_NO_SPELLS, .places = "", .is_challenge = true}},
            CUES(WATCH(40, TR_LATER("The objective is at the top, and the stars are under it")),
                 CUE(ORDER, 100, MARCH(DEMO_YOU, 0, 1, 100)),
                 CUE(ORDER, 75, MARCH(DEMO_YOU, 1, 2, 100)),
                 WATCH(80, TR_LATER("Won in good time, and with no spell: three stars")))}},
    [BASIC_SAGA] = {
        .title = TR_LATER("The Saga"), .icon = "river", .write = saga,
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 3, 3, 60, DEMO_YOU), PLACE(APIARY, 5.4, 0, 1, 6, DEMO_FOE),
                       PLACE(SHRINE, 5.6, 6.4, 3, 22, DEMO_FOE),
                       PLACE(VILLAGE, 11.4, 3, 3, 12, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(0, 2), ROAD(1, 3), ROAD(2, 3)},
            .seed = 9, .season = SEASON_SPRING,
            CUES(WATCH(70, TR_LATER("As here, the way forks: one is safer, and one is richer")),
                 GO(120, YOU, 0, 2, TR_LATER("What you win on the way goes on with you")),
                 GO(170, YOU, 2, 3, TR_LATER("Every way leads to the same great foe")))}},
};
/* clang-format on */
_Static_assert(COUNT_OF(BASICS) == BASIC_COUNT, "every basic has a page");

HelpPage basic_page(Basic basic)
{
    return (HelpPage){
        .title = BASICS[basic].title, .icon = BASICS[basic].icon, .demo = BASICS[basic].demo};
}

void basic_draw(Ui *ui, Rect *column, Basic basic, const Rules *rules)
{
    BASICS[basic].write(&(TopicColumn){.ui = ui, .room = column, .rules = rules});
}
