#include "view/presentation/keepsakes.h"

#include "base/language.h"
#include "level/level.h"
#include "view/presentation/patrons.h"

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

/* This serves a keepsake that lends a god's gift. */
static Phrase describe_gift(const KeepsakeRule *rule)
{
    Patron god = (Patron)FIRST_PATRON;
    while (god + 1 < PATRON_COUNT && rule->gifts[PATRON_RULES[god].gift] == 0)
        god++;
    return words_for_gift_at(god, rule->gifts[PATRON_RULES[god].gift]);
}

static const KeepsakePresentation ROW(KEEPSAKE_LOAF) = {
    .title = TR_LATER("Bread and salt"),
    .describe = describe_gift,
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
    return phrase(tr("You start with %d more honey, and a full village gives %d for each warrior "
                     "that it has no room for."),
                  rule->charms[CHARM_HOARD], rule->charms[CHARM_SURPLUS]);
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
    return phrase(tr("A place of level %d rises by a level when you take it, but your upgrades "
                     "cost %d%% more."),
                  rule->charms[CHARM_SWARM], rule->charms[CHARM_LUXURY]);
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

static Phrase describe_gusli(const KeepsakeRule *rule)
{
    return phrase(tr("Your spells cost %d%% less."), rule->charms[CHARM_THRIFT]);
}

static const KeepsakePresentation ROW(KEEPSAKE_GUSLI) = {
    .title = TR_LATER("The three-stringed gusli"),
    .describe = describe_gusli,
    .story = TR_LATER("The gods will do a good deal to hear it played, and more to make it stop."),
};

static Phrase describe_candle(const KeepsakeRule *rule)
{
    return phrase(tr("Whenever you cast a spell, %d%% of its mana comes back as honey."),
                  rule->charms[CHARM_WAX]);
}

static const KeepsakePresentation ROW(KEEPSAKE_CANDLE) = {
    .title = TR_LATER("The thunder candle"),
    .describe = describe_candle,
    .story = TR_LATER("My own wax. I never did get all the honey out of it."),
};

static Phrase describe_bell(const KeepsakeRule *rule)
{
    return phrase(tr("Whenever you upgrade a place, you gain %d mana."),
                  rule->charms[CHARM_BLESSING]);
}

static const KeepsakePresentation ROW(KEEPSAKE_BELL) = {
    .title = TR_LATER("The missionary's bell"),
    .describe = describe_bell,
    .story = TR_LATER(
        "We ring it over every new roof. It was meant for another god, but ours are not proud."),
};

static Phrase describe_thunderstone(const KeepsakeRule *rule)
{
    return phrase(tr("Whenever you cast a spell, the fullest enemy place next to yours loses %d."),
                  rule->charms[CHARM_THUNDER]);
}

static const KeepsakePresentation ROW(KEEPSAKE_THUNDERSTONE) = {
    .title = TR_LATER("The thunderstone"),
    .describe = describe_thunderstone,
    .story = TR_LATER("It was dug up where lightning struck, and there is some left in it."),
};

static Phrase describe_urn(const KeepsakeRule *rule)
{
    return phrase(tr("You gain %d mana for every hundred who fall defending your places."),
                  rule->gifts[GIFT_ANCESTORS]);
}

static const KeepsakePresentation ROW(KEEPSAKE_URN) = {
    .title = TR_LATER("Grandfather's urn"),
    .describe = describe_urn,
    .story = TR_LATER("He knows everybody over there, and likes to make introductions."),
};

static Phrase describe_idol(const KeepsakeRule *rule)
{
    return phrase(tr("Whenever you take a place, you gain %d mana."), rule->charms[CHARM_TROPHIES]);
}

static const KeepsakePresentation ROW(KEEPSAKE_IDOL) = {
    .title = TR_LATER("The pocket idol"),
    .describe = describe_idol,
    .story = TR_LATER("It has four faces, and every one of them likes a new view."),
};

static const KeepsakePresentation ROW(KEEPSAKE_TONGS) = {
    .title = TR_LATER("The smith's tongs"),
    .describe = describe_gift,
    .story = TR_LATER("Svarog put them down for a moment. Smiths are always doing that."),
};

static Phrase describe_key(const KeepsakeRule *rule)
{
    return phrase(tr("Whenever you take a place, you gain %d honey for each of its levels."),
                  rule->charms[CHARM_PLUNDER]);
}

static const KeepsakePresentation ROW(KEEPSAKE_KEY) = {
    .title = TR_LATER("The larder key"),
    .describe = describe_key,
    .story = TR_LATER("There is one locksmith on the whole river, and he has had one idea."),
};

static Phrase describe_mead_horn(const KeepsakeRule *rule)
{
    return phrase(
        tr("Your attackers are %d%% stronger for each place of level %d or more that you hold."),
        rule->charms[CHARM_PRIDE], PROUD_LEVEL);
}

static const KeepsakePresentation ROW(KEEPSAKE_MEAD_HORN) = {
    .title = TR_LATER("The aurochs horn"),
    .describe = describe_mead_horn,
    .story = TR_LATER(
        "Fill it in a fine hall, and men will promise anything. Some remember in the morning."),
};

static const KeepsakePresentation ROW(KEEPSAKE_AXE) = {
    .title = TR_LATER("The little axe"),
    .describe = describe_gift,
    .story = TR_LATER("It is too small for firewood. Perun only needs something to aim at."),
};

static const KeepsakePresentation ROW(KEEPSAKE_SKATES) = {
    .title = TR_LATER("The bone skates"),
    .describe = describe_gift,
    .story = TR_LATER("They work on mud as well, if you know where the bumps are."),
};

static Phrase describe_sling(const KeepsakeRule *rule)
{
    return phrase(
        tr("As your army attacks, every two of its warriors first kill a defender, up to %d."),
        rule->charms[CHARM_STONES]);
}

static const KeepsakePresentation ROW(KEEPSAKE_SLING) = {
    .title = TR_LATER("The goatherd's sling"),
    .describe = describe_sling,
    .story = TR_LATER("He has never lost a goat, or been contradicted twice."),
};

static Phrase describe_drum(const KeepsakeRule *rule)
{
    return phrase(tr("When an army of %d or more attacks, %d warriors join it."), MUSTER_SIZE,
                  rule->charms[CHARM_MUSTER]);
}

static const KeepsakePresentation ROW(KEEPSAKE_DRUM) = {
    .title = TR_LATER("The wedding drum"),
    .describe = describe_drum,
    .story = TR_LATER(
        "Any large crowd behind it is taken for a wedding. By the gate it is too late to leave."),
};

static const KeepsakePresentation ROW(KEEPSAKE_NEEDLE) = {
    .title = TR_LATER("The bone needle"),
    .describe = describe_gift,
    .story = TR_LATER("Mokosh dropped it in a haystack. It took us all autumn."),
};

static const KeepsakePresentation ROW(KEEPSAKE_STRAW_DOLL) = {
    .title = TR_LATER("The straw doll"),
    .describe = describe_gift,
    .story = TR_LATER("We drown her every spring, and every spring she is colder about it."),
};

static Phrase describe_goose(const KeepsakeRule *rule)
{
    return phrase(tr("When you lose a place, %d warriors join each of yours next to it."),
                  rule->charms[CHARM_ALARM]);
}

static const KeepsakePresentation ROW(KEEPSAKE_GOOSE) = {
    .title = TR_LATER("The watch goose"),
    .describe = describe_goose,
    .story =
        TR_LATER("She never warns of anything in time, but afterwards nobody sleeps for miles."),
};

static Phrase describe_cradle(const KeepsakeRule *rule)
{
    return phrase(tr("Every %d seconds, each of your villages with under %d warriors grows by %d."),
                  BIRTH_TICKS / TICKS_PER_SECOND, FEW_WARRIORS, rule->charms[CHARM_BIRTHS]);
}

static const KeepsakePresentation ROW(KEEPSAKE_CRADLE) = {
    .title = TR_LATER("The limewood cradle"),
    .describe = describe_cradle,
    .story = TR_LATER("It cannot abide a quiet house."),
};

static Phrase describe_fern(const KeepsakeRule *rule)
{
    return phrase(tr("Your spells cost %d%% less, but your villages have room for %d%% fewer."),
                  rule->charms[CHARM_THRIFT], -rule->charms[CHARM_ROOM]);
}

static const KeepsakePresentation ROW(KEEPSAKE_FERN) = {
    .title = TR_LATER("The fern flower"),
    .describe = describe_fern,
    .story = TR_LATER(
        "Whoever finds it has all that he wishes for, and fewer and fewer to share it with."),
};

static Phrase describe_tusk(const KeepsakeRule *rule)
{
    return phrase(tr("Your attackers are %d%% stronger, but your defenders %d%% weaker."),
                  rule->charms[CHARM_FURY], -rule->charms[CHARM_WALLS]);
}

static const KeepsakePresentation ROW(KEEPSAKE_TUSK) = {
    .title = TR_LATER("The boar's tusk"),
    .describe = describe_tusk,
    .story = TR_LATER("Its last owner never once looked behind him. That is how we came by it."),
};

static Phrase describe_millstone(const KeepsakeRule *rule)
{
    return phrase(tr("Your defenders are %d%% stronger, but your armies march %d%% slower."),
                  rule->charms[CHARM_WALLS], -rule->charms[CHARM_PACE]);
}

static const KeepsakePresentation ROW(KEEPSAKE_MILLSTONE) = {
    .title = TR_LATER("The millstone"),
    .describe = describe_millstone,
    .story =
        TR_LATER("No gate has ever been opened with it behind. Somebody has to bring it, though."),
};

static Phrase describe_crown(const KeepsakeRule *rule)
{
    return phrase(tr("You start with %d more honey, but your upgrades cost %d%% more."),
                  rule->charms[CHARM_HOARD], rule->charms[CHARM_LUXURY]);
}

static const KeepsakePresentation ROW(KEEPSAKE_CROWN) = {
    .title = TR_LATER("The pawned crown"),
    .describe = describe_crown,
    .story = TR_LATER(
        "Any merchant will lend on it. Any carpenter who sees it thinks again about his price."),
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

const char *rarity_title(Rarity rarity)
{
    static const char *const TITLES[RARITY_COUNT] = {TR_LATER("Common"), TR_LATER("Uncommon"),
                                                     TR_LATER("Rare")};
    return tr(TITLES[rarity]);
}

void keepsake_draw(Canvas *canvas, Rect box, Keepsake keepsake, Cutout look)
{
    Phrase name = phrase("keepsakes/%s", KEEPSAKE_NAMES[keepsake]);
    float side = fminf(box.w, box.h);
    look.name = name.text;
    cutout_draw(canvas, rect_around(rect_centre(box), side, side), look);
}
