#include "view/presentation/keepsakes.h"

#include "base/language.h"
#include "level/level.h"

/* Its texts are in English. The beekeeper tells the story, and `describe` gives the rule. */
typedef struct {
    const char *title, *story;
    Phrase (*describe)(const KeepsakeRule *rule);
} KeepsakePresentation;

static Phrase describe_spoon(const KeepsakeRule *rule)
{
    return phrase(tr("Every upgrade is a feast: %d warriors join that place."),
                  rule->charms[CHARM_FEAST]);
}

static const KeepsakePresentation ROW(KEEPSAKE_SPOON) = {
    .title = TR_LATER("Dobrava's spoon"),
    .describe = describe_spoon,
    .story = TR_LATER("She had it all along. People will walk a long way for what it stirs."),
};

static Phrase describe_cup(const KeepsakeRule *rule)
{
    return phrase(tr("When you take an enemy's place, %d%% of its defenders join you."),
                  rule->charms[CHARM_GUESTS]);
}

static const KeepsakePresentation ROW(KEEPSAKE_CUP) = {
    .title = TR_LATER("The Lendians' cup"),
    .describe = describe_cup,
    .story = TR_LATER("Strictly speaking, Lubomir has it. But word has got round that you treat "
                      "the beaten to a drink."),
};

static Phrase describe_coal(const KeepsakeRule *rule)
{
    return phrase(tr("You gain %d more mana at each harvest while you have under %d."),
                  rule->charms[CHARM_EMBERS], EMBER_MANA);
}

static const KeepsakePresentation ROW(KEEPSAKE_COAL) = {
    .title = TR_LATER("The holy coal"),
    .describe = describe_coal,
    .story = TR_LATER("It has never once gone out, though it has been through three aprons."),
};

static Phrase describe_tally_stick(const KeepsakeRule *rule)
{
    return phrase(tr("Attackers pay a toll: you gain %d honey for every hundred of them."),
                  rule->charms[CHARM_TOLL]);
}

static const KeepsakePresentation ROW(KEEPSAKE_TALLY_STICK) = {
    .title = TR_LATER("Skarbek's tally stick"),
    .describe = describe_tally_stick,
    .story = TR_LATER("He did send it. It was too good for kindling, and it works both ways."),
};

static Phrase describe_dinner_pot(const KeepsakeRule *rule)
{
    return phrase(tr("Every band that a supply route sends is larger by %d."),
                  rule->charms[CHARM_FOLLOWERS]);
}

static const KeepsakePresentation ROW(KEEPSAKE_DINNER_POT) = {
    .title = TR_LATER("The dinner pot"),
    .describe = describe_dinner_pot,
    .story =
        TR_LATER("One side is for soup and one for groats. Somebody always follows the smell."),
};

static Phrase describe_wolf_hat(const KeepsakeRule *rule)
{
    return phrase(tr("In a fight on a road, your first %d warriors each scare off an enemy."),
                  rule->charms[CHARM_DREAD]);
}

static const KeepsakePresentation ROW(KEEPSAKE_WOLF_HAT) = {
    .title = TR_LATER("Gniewosz's hat"),
    .describe = describe_wolf_hat,
    .story = TR_LATER("It does still frighten people. It only needed somebody else under it."),
};

static Phrase describe_arrows(const KeepsakeRule *rule)
{
    return phrase(tr("Every army that attacks your garrisons loses %d before the fight."),
                  rule->charms[CHARM_ARROWS]);
}

static const KeepsakePresentation ROW(KEEPSAKE_ARROWS) = {
    .title = TR_LATER("The numbered arrows"),
    .describe = describe_arrows,
    .story = TR_LATER("Skarbek asked for them back, and is getting them a few at a time."),
};

static Phrase describe_mouse(const KeepsakeRule *rule)
{
    return phrase(tr("The fullest enemy place next to yours loses %d every %d seconds."),
                  rule->charms[CHARM_GNAWING], GNAWING_TICKS / TICKS_PER_SECOND);
}

static const KeepsakePresentation ROW(KEEPSAKE_MOUSE) = {
    .title = TR_LATER("Popiel's mouse"),
    .describe = describe_mouse,
    .story = TR_LATER("It has eaten a prince, and cannot go back to barley."),
};

static Phrase describe_loaf(const KeepsakeRule *rule)
{
    return phrase(tr("When you take a wild place, %d%% of its defenders join you."),
                  rule->gifts[GIFT_WILD_KIN]);
}

static const KeepsakePresentation ROW(KEEPSAKE_LOAF) = {
    .title = TR_LATER("Bread and salt"),
    .describe = describe_loaf,
    .story = TR_LATER("The leshy left half. In the forest that counts as an introduction."),
};

static Phrase describe_shield(const KeepsakeRule *rule)
{
    return phrase(tr("Each level above the first makes a place's defenders %d%% stronger."),
                  rule->charms[CHARM_RAMPARTS]);
}

static const KeepsakePresentation ROW(KEEPSAKE_SHIELD) = {
    .title = TR_LATER("Krak's shield"),
    .describe = describe_shield,
    .story = TR_LATER("It has borne a whole prince, and has the dent to prove it."),
};

static Phrase describe_salt(const KeepsakeRule *rule)
{
    return phrase(tr("A full village gives %d honey for each warrior that it has no room for."),
                  rule->charms[CHARM_SURPLUS]);
}

static const KeepsakePresentation ROW(KEEPSAKE_SALT) = {
    .title = TR_LATER("The dry sack"),
    .describe = describe_salt,
    .story = TR_LATER("With Bochnia salt in the larder, nothing goes to waste."),
};

static Phrase describe_ram(const KeepsakeRule *rule)
{
    return phrase(tr("Enemies who take one of your places lose %d%% of those who are left."),
                  rule->charms[CHARM_SPITE]);
}

static const KeepsakePresentation ROW(KEEPSAKE_RAM) = {
    .title = TR_LATER("The spare ram"),
    .describe = describe_ram,
    .story =
        TR_LATER("Wanda had two stuffed, in case the dragon wanted more. Keep it from the fire."),
};

static Phrase describe_garland(const KeepsakeRule *rule)
{
    return phrase(tr("Whenever you cast a spell, each of your villages grows by %d."),
                  rule->charms[CHARM_REVELS]);
}

static const KeepsakePresentation ROW(KEEPSAKE_GARLAND) = {
    .title = TR_LATER("The midsummer garland"),
    .describe = describe_garland,
    .story = TR_LATER("All the others floated down the river. This one floated up."),
};

static Phrase describe_fish(const KeepsakeRule *rule)
{
    return phrase(tr("Your armies march %d%% faster."), rule->charms[CHARM_PACE]);
}

static const KeepsakePresentation ROW(KEEPSAKE_FISH) = {
    .title = TR_LATER("Masław's fish"),
    .describe = describe_fish,
    .story = TR_LATER("He did insist. It is carried at the back of the column, and nobody lags."),
};

static Phrase describe_amber(const KeepsakeRule *rule)
{
    return phrase(
        tr("At each harvest your shrines give honey too, and your apiaries mana: %d each."),
        rule->charms[CHARM_TRADE]);
}

static const KeepsakePresentation ROW(KEEPSAKE_AMBER) = {
    .title = TR_LATER("Truso amber"),
    .describe = describe_amber,
    .story =
        TR_LATER("It looks like honey and burns like incense. Priests and bees both claim it."),
};

static Phrase describe_mirror(const KeepsakeRule *rule)
{
    return phrase(tr("Whenever an enemy casts a spell, you gain %d%% of its mana."),
                  rule->charms[CHARM_ECHO]);
}

static const KeepsakePresentation ROW(KEEPSAKE_MIRROR) = {
    .title = TR_LATER("Rytygier's mirror"),
    .describe = describe_mirror,
    .story = TR_LATER("The man who carried it came too. It had only ever been shown one thing."),
};

static Phrase describe_hive(const KeepsakeRule *rule)
{
    return phrase(tr("A place of level %d rises by a level when you take it."),
                  rule->charms[CHARM_SWARM]);
}

static const KeepsakePresentation ROW(KEEPSAKE_HIVE) = {
    .title = TR_LATER("The beekeeper's hive"),
    .describe = describe_hive,
    .story =
        TR_LATER("I would not leave without it. It has swarmed wherever we have stopped since."),
};

static Phrase describe_brand(const KeepsakeRule *rule)
{
    return phrase(tr("When you take a place, %d warriors join each of yours next to it."),
                  rule->charms[CHARM_RALLY]);
}

static const KeepsakePresentation ROW(KEEPSAKE_BRAND) = {
    .title = TR_LATER("The beacon brand"),
    .describe = describe_brand,
    .story = TR_LATER("Hold it up on any hill, and the neighbours come with what is in the barn."),
};

static const KeepsakePresentation *const ROWS[] = {NULL, KEEPSAKE_ROWS(ROW_ADDRESS)};

const char *keepsake_title(Keepsake keepsake)
{
    return tr(ROWS[keepsake]->title);
}

const char *keepsake_story(Keepsake keepsake)
{
    return tr(ROWS[keepsake]->story);
}

Phrase words_for_keepsake(Keepsake keepsake)
{
    return ROWS[keepsake]->describe(&KEEPSAKE_RULES[keepsake]);
}

void keepsake_draw(Canvas *canvas, Rect box, Keepsake keepsake, Cutout look)
{
    Phrase name = phrase("keepsakes/%s", KEEPSAKE_NAMES[keepsake]);
    float side = fminf(box.w, box.h);
    look.name = name.text;
    cutout_draw(canvas, rect_around(rect_centre(box), side, side), look);
}
