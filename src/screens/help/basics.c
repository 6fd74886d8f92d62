#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/help/pages.h"
#include "screens/words/words.h"

enum { ICON_SIZE = 28, ICON_COLUMN = 42, HEADING_HEIGHT = 30, TOPIC_GAP = 17 };

typedef struct {
    Ui *ui;
    Rect room;
    const Rules *rules;
} Column;

void topic_draw(Canvas *canvas, Rect *column, const char *icon, const char *heading,
                const char *text)
{
    Rect box = *column;
    Rect margin = rect_cut_left(&box, ICON_COLUMN);
    vector_icon(canvas, icon, VEC2(margin.x + ICON_SIZE / 2.0F, margin.y + ICON_SIZE / 2.0F),
                ICON_SIZE, COLOUR_WHITE);
    text_draw_line(canvas, rect_cut_top(&box, HEADING_HEIGHT), heading,
                   BOLD(21, COLOUR_GOLD, ALIGN_LEFT));
    float height = text_draw_paragraph(canvas, box, text, PLAIN(19, COLOUR_LINEN, ALIGN_LEFT));
    rect_cut_top(column, HEADING_HEIGHT + height + TOPIC_GAP);
}

static void topic(Column *column, const char *icon, const char *heading, const char *text)
{
    topic_draw(column->ui->canvas, &column->room, icon, heading, text);
}

static void sending(Column *column)
{
    topic(column, "flag", tr("The goal"),
          tr("You lead a tribe. Take every place that your enemies hold, and keep your own. Grey "
             "places are wild: they belong to no one and never attack."));
    topic(column, "warriors", tr("Sending warriors"),
          tr("Drag from one of your places to a target, or click one and then the other. Warriors "
             "keep to the roads, and can pass through your own places."));
    topic(
        column, "swords", tr("How many go"),
        tr("Half of them, unless you choose another share in the bar at the bottom of the screen. "
           "One warrior always stays at home."));
}

static void fights(Column *column)
{
    topic(column, "swords", tr("On a road"),
          tr("When enemies meet, each warrior kills one and falls. What is left of the larger army "
             "marches on. There is no luck in it."));
    topic(column, "flag", tr("At a place"),
          tr("Arrive with more warriors than the defenders, and the survivors hold the place for "
             "you. "
             "In a tie, the defenders keep it."));
    topic(
        column, "eye", tr("Look before you send"),
        tr("An enemy village keeps raising warriors while yours walk. Point at a target before you "
           "click, and the game tells you how the fight would end."));
}

static void places(Column *column)
{
    const Rules *rules = column->rules;
    Phrase period = words_for_period(rules->harvest_ticks);
    topic(column, "village", tr("Villages raise warriors"),
          phrase(tr_count("Each level gives one %s, and makes room for %d warrior.",
                          "Each level gives one %s, and makes room for %d warriors.",
                          rules->garrison_cap),
                 period.text, rules->garrison_cap)
              .text);
    topic(column, "honey", tr("Apiaries make honey"),
          phrase(tr("Each level gives one %s. Honey pays for upgrades."), period.text).text);
    topic(column, "mana", tr("Shrines make mana"),
          phrase(tr("Each level gives one %s. Mana pays for spells."), period.text).text);
    topic(
        column, "upgrade", tr("Upgrades"),
        phrase(tr("Choose a place and press Upgrade, or point at it and press %s. Level 2 costs %d "
                  "honey, and each level up to %d costs %d more than the last. A captured place "
                  "keeps its level."),
               ui_key_name(column->ui, KEY_UPGRADE).text, rules->upgrade_cost, MAX_VERTEX_LEVEL,
               rules->upgrade_cost)
            .text);
}

static void spells(Column *column)
{
    topic(column, "mana", tr("Casting a spell"),
          tr("Click a spell in the bar at the bottom of the screen, then click any enemy or wild "
             "place, however far away."));
    for (int spell = 0; spell <= SPELL_TAKEOVER; spell++) {
        Phrase heading =
            phrase(tr("%s, %d mana"), tr(SPELL_WORDS[spell].full_title), SPELL_RULES[spell].mana);
        topic(column, SPELL_NAMES[spell], heading.text, words_for_spell((Spell)spell).text);
    }
}

static void many(Column *column)
{
    topic(column, "select-all", tr("Several places at once"),
          phrase(tr("Drag a box round them, or click each with Shift held. %s chooses all that you "
                    "own. Your next click sends warriors from every one."),
                 ui_key_name(column->ui, KEY_SELECT_ALL).text)
              .text);
    topic(column, "supply", tr("Supply routes"),
          tr("A full village raises no one, so keep those at the rear working. Drag with the right "
             "button from one place to another, and its new warriors keep walking there."));
    topic(
        column, "close", tr("Ending a route"),
        phrase(tr("Choose the place where it starts, then End supply or %s. A route also ends when "
                  "an enemy cuts off the way."),
               ui_key_name(column->ui, KEY_SUPPLY).text)
            .text);
}

static void defence(Column *column)
{
    topic(
        column, "warning", tr("The warning mark"),
        tr("It appears on a place of yours that will fall to the armies already marching. It goes "
           "as soon as enough help is on the way."));
    topic(column, "pause", tr("Stopping time"),
          phrase(
              tr("Press %s to stop time, and again to let it run. Meanwhile you can look about and "
                 "give as many orders as you like. It costs nothing."),
              ui_key_name(column->ui, KEY_HALT).text)
              .text);
    topic(column, "faster", tr("Your own pace"),
          tr("The buttons at the top right make the whole match slower or faster."));
}

static void winning(Column *column)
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

static void marks(Column *column)
{
    topic(column, "flag", tr("Objectives"),
          tr("They stand at the top left. Meet them all and you win, whoever else is left. Fail "
             "one, or let its hourglass run out, and you lose."));
    topic(column, "star", tr("Three marks"),
          tr("A mission gives one for the win, one for winning within its par time, and one for "
             "its challenge. They need not come in the same match. After a rewind, only the win "
             "counts."));
    topic(column, "swords", tr("Difficulty"),
          tr("Change it in the pause menu whenever you like. It takes no marks away."));
}

static const struct {
    const char *title, *icon;
    void (*write)(Column *column);
} BASICS[BASIC_COUNT] = {
    [BASIC_SENDING] = {TR_LATER("Take the land"), "warriors", sending},
    [BASIC_FIGHTS] = {TR_LATER("The larger army wins"), "swords", fights},
    [BASIC_PLACES] = {TR_LATER("Places and upgrades"), "village", places},
    [BASIC_SPELLS] = {TR_LATER("Calling on the gods"), "thunderbolt", spells},
    [BASIC_MANY] = {TR_LATER("Commanding many"), "supply", many},
    [BASIC_DEFENCE] = {TR_LATER("Holding your ground"), "shield", defence},
    [BASIC_WINNING] = {TR_LATER("How a war ends"), "victory", winning},
    [BASIC_MARKS] = {TR_LATER("Objectives and marks"), "star", marks},
};

const char *basic_title(Basic basic)
{
    return tr(BASICS[basic].title);
}

const char *basic_icon(Basic basic)
{
    return BASICS[basic].icon;
}

void basic_draw(Ui *ui, Rect box, Basic basic, const Rules *rules)
{
    BASICS[basic].write(&(Column){ui, box, rules});
}
