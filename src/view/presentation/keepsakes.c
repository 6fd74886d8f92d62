#include "view/presentation/keepsakes.h"

#include "base/language.h"
#include "level/level.h"

/* Its texts are in English. `rule` is a format, which is given the keepsake's strength and then
 * `detail`. Word it so that it suits any number, as it has no plural forms. */
typedef struct {
    const char *title, *rule, *story;
    int detail;
} KeepsakePresentation;

/* clang-format off */
static const KeepsakePresentation ROW(KEEPSAKE_SPOON) = {
    .title = TR_LATER("Dobrava's spoon"),
    .rule = TR_LATER("Every upgrade is a feast: %d warriors join that place."),
    .story = TR_LATER("She had it all along. People will walk a long way for what it stirs."),
};

static const KeepsakePresentation ROW(KEEPSAKE_CUP) = {
    .title = TR_LATER("The Lendians' cup"),
    .rule = TR_LATER("When you take an enemy's place, %d%% of its defenders join you."),
    .story = TR_LATER("Strictly speaking, Lubomir has it. But word has got round that you treat "
                      "the beaten to a drink."),
};

static const KeepsakePresentation ROW(KEEPSAKE_COAL) = {
    .title = TR_LATER("The holy coal"),
    .rule = TR_LATER("You gain %d more mana at each harvest while you have under %d."),
    .detail = EMBER_MANA,
    .story = TR_LATER("It has never once gone out, though it has been through three aprons."),
};

static const KeepsakePresentation ROW(KEEPSAKE_TALLY_STICK) = {
    .title = TR_LATER("Skarbek's tally stick"),
    .rule = TR_LATER("Attackers pay a toll: you gain %d honey for every hundred of them."),
    .story = TR_LATER("He did send it. It was too good for kindling, and it works both ways."),
};

static const KeepsakePresentation ROW(KEEPSAKE_DINNER_POT) = {
    .title = TR_LATER("The dinner pot"),
    .rule = TR_LATER("Every band that a supply route sends is larger by %d."),
    .story = TR_LATER("One side is for soup and one for groats. Somebody always follows the smell."),
};

static const KeepsakePresentation ROW(KEEPSAKE_WOLF_HAT) = {
    .title = TR_LATER("Gniewosz's hat"),
    .rule = TR_LATER("In a fight on a road, your first %d warriors each scare off an enemy."),
    .story = TR_LATER("It does still frighten people. It only needed somebody else under it."),
};

static const KeepsakePresentation ROW(KEEPSAKE_ARROWS) = {
    .title = TR_LATER("The numbered arrows"),
    .rule = TR_LATER("Every army that attacks your garrisons loses %d before the fight."),
    .story = TR_LATER("Skarbek asked for them back, and is getting them a few at a time."),
};

static const KeepsakePresentation ROW(KEEPSAKE_MOUSE) = {
    .title = TR_LATER("Popiel's mouse"),
    .rule = TR_LATER("The fullest enemy place next to yours loses %d every %d seconds."),
    .detail = GNAWING_TICKS / TICKS_PER_SECOND,
    .story = TR_LATER("It has eaten a prince, and cannot go back to barley."),
};

static const KeepsakePresentation ROW(KEEPSAKE_LOAF) = {
    .title = TR_LATER("Bread and salt"),
    .rule = TR_LATER("When you take a wild place, %d%% of its defenders join you."),
    .story = TR_LATER("The leshy left half. In the forest that counts as an introduction."),
};

static const KeepsakePresentation ROW(KEEPSAKE_SHIELD) = {
    .title = TR_LATER("Krak's shield"),
    .rule = TR_LATER("Each level above the first makes a place's defenders %d%% stronger."),
    .story = TR_LATER("It has borne a whole prince, and has the dent to prove it."),
};

static const KeepsakePresentation ROW(KEEPSAKE_SALT) = {
    .title = TR_LATER("The dry sack"),
    .rule = TR_LATER("A full village gives %d honey for each warrior that it has no room for."),
    .story = TR_LATER("With Bochnia salt in the larder, nothing goes to waste."),
};

static const KeepsakePresentation ROW(KEEPSAKE_RAM) = {
    .title = TR_LATER("The spare ram"),
    .rule = TR_LATER("Enemies who take one of your places lose %d%% of those who are left."),
    .story = TR_LATER("Wanda had two stuffed, in case the dragon wanted more. Keep it from the fire."),
};

static const KeepsakePresentation ROW(KEEPSAKE_GARLAND) = {
    .title = TR_LATER("The midsummer garland"),
    .rule = TR_LATER("Whenever you cast a spell, each of your villages grows by %d."),
    .story = TR_LATER("All the others floated down the river. This one floated up."),
};

static const KeepsakePresentation ROW(KEEPSAKE_FISH) = {
    .title = TR_LATER("Masław's fish"),
    .rule = TR_LATER("Your armies march %d%% faster."),
    .story = TR_LATER("He did insist. It is carried at the back of the column, and nobody lags."),
};

static const KeepsakePresentation ROW(KEEPSAKE_AMBER) = {
    .title = TR_LATER("Truso amber"),
    .rule = TR_LATER("At each harvest your shrines give honey too, and your apiaries mana: %d each."),
    .story = TR_LATER("It looks like honey and burns like incense. Priests and bees both claim it."),
};

static const KeepsakePresentation ROW(KEEPSAKE_MIRROR) = {
    .title = TR_LATER("Rytygier's mirror"),
    .rule = TR_LATER("Whenever an enemy casts a spell, you gain %d%% of its mana."),
    .story = TR_LATER("The man who carried it came too. It had only ever been shown one thing."),
};

static const KeepsakePresentation ROW(KEEPSAKE_HIVE) = {
    .title = TR_LATER("The boy's hive"),
    .rule = TR_LATER("A place of level %d rises by a level when you take it."),
    .story = TR_LATER("I would not leave without it. It has swarmed wherever we have stopped since."),
};

static const KeepsakePresentation ROW(KEEPSAKE_BRAND) = {
    .title = TR_LATER("The beacon brand"),
    .rule = TR_LATER("When you take a place, %d warriors join each of yours next to it."),
    .story = TR_LATER("Hold it up on any hill, and the neighbours come with what is in the barn."),
};
/* clang-format on */

static const KeepsakePresentation *const ROWS[] = {NULL, KEEPSAKE_ROWS(ROW_ADDRESS)};

const char *keepsake_title(Keepsake keepsake)
{
    return tr(ROWS[keepsake]->title);
}

const char *keepsake_story(Keepsake keepsake)
{
    return tr(ROWS[keepsake]->story);
}

/* That of its first charm or, if it has none, of its first gift. */
static int strength_of(const KeepsakeRule *rule)
{
    int strength = 0;
    for (Charm charm = 0; strength == 0 && charm < CHARM_COUNT; charm++)
        strength = rule->charms[charm];
    for (Gift gift = 0; strength == 0 && gift < GIFT_COUNT; gift++)
        strength = rule->gifts[gift];
    return strength;
}

Phrase words_for_keepsake(Keepsake keepsake)
{
    return phrase(tr(ROWS[keepsake]->rule), strength_of(&KEEPSAKE_RULES[keepsake]),
                  ROWS[keepsake]->detail);
}

void keepsake_draw(Canvas *canvas, Rect box, Keepsake keepsake, Cutout look)
{
    Phrase name = phrase("keepsakes/%s", KEEPSAKE_NAMES[keepsake]);
    float side = fminf(box.w, box.h);
    look.name = name.text;
    cutout_draw(canvas, rect_around(rect_centre(box), side, side), look);
}
