#include "view/presentation/patrons.h"

#include "gfx/vector.h"
#include "view/faces.h"
#include "view/numerals.h"

static Phrase describe_forked_lightning(int strength)
{
    return phrase(tr("When you take a place, the foreign garrisons next to it lose %d%%."),
                  strength);
}

static Phrase describe_wild_kin(int strength)
{
    return phrase(tr("When you take a wild place, %d%% of its defenders join you."), strength);
}

static Phrase describe_mending(int strength)
{
    return phrase(tr("Of those who fall defending your places, %d%% rise again."), strength);
}

static Phrase describe_home_speed(int strength)
{
    return phrase(tr("Your armies march %d%% faster between your side's places."), strength);
}

static Phrase describe_killing_cold(int strength)
{
    /* TRANSLATORS: The second is how often, such as "every 2 seconds". */
    return phrase(tr("Armies marching on your places lose %d%% %s."), strength,
                  words_for_period(COLD_TICKS).text);
}

static Phrase describe_craft(int strength)
{
    return phrase(tr("Your upgrades cost %d%% less, and their sparks kill %d%% of the enemies on "
                     "that place's roads."),
                  strength, SPARKS_PERCENT);
}

/* clang-format off */
static const PatronPresentation ROW(PATRON_PERUN) = {
    .character = CHARACTER_PERUN, .title = TR_LATER("Perun"),
    .way = TR_LATER("Strike first, and keep striking."),
    .choice = TR_LATER("March with Perun"),
    .gift_title = TR_LATER("Forked lightning"), .describe_gift = describe_forked_lightning,
    .ground = 0xFF1F4278,
};

static const PatronPresentation ROW(PATRON_VELES) = {
    .character = CHARACTER_VELES, .title = TR_LATER("Veles"),
    .way = TR_LATER("Grow on the wild, and come where no one looks."),
    .choice = TR_LATER("March with Veles"),
    .gift_title = TR_LATER("Wild kin"), .describe_gift = describe_wild_kin,
    .ground = 0xFF27502F,
};

static const PatronPresentation ROW(PATRON_MOKOSH) = {
    .character = CHARACTER_MOKOSH, .title = TR_LATER("Mokosh"),
    .way = TR_LATER("Keep what you have, and outlast them all."),
    .choice = TR_LATER("March with Mokosh"),
    .gift_title = TR_LATER("Mending"), .describe_gift = describe_mending,
    .ground = 0xFF5C2B55,
};

static const PatronPresentation ROW(PATRON_STRIBOG) = {
    .character = CHARACTER_STRIBOG, .title = TR_LATER("Stribog"),
    .way = TR_LATER("Be everywhere at once."),
    .choice = TR_LATER("March with Stribog"),
    .gift_title = TR_LATER("Light feet"), .describe_gift = describe_home_speed,
    .ground = 0xFF1F6166,
};

static const PatronPresentation ROW(PATRON_MARZANNA) = {
    .character = CHARACTER_MARZANNA, .title = TR_LATER("Marzanna"),
    .way = TR_LATER("Let them come, and let the cold have them."),
    .choice = TR_LATER("March with Marzanna"),
    .gift_title = TR_LATER("Killing cold"), .describe_gift = describe_killing_cold,
    .ground = 0xFF383878,
};

static const PatronPresentation ROW(PATRON_SVAROG) = {
    .character = CHARACTER_SVAROG, .title = TR_LATER("Svarog"),
    .way = TR_LATER("Build higher, then burn what they have built."),
    .choice = TR_LATER("March with Svarog"),
    .gift_title = TR_LATER("The smith's craft"), .describe_gift = describe_craft,
    .ground = 0xFF6A2A18,
};
/* clang-format on */

const PatronPresentation *patron_presentation(Patron patron)
{
    static const PatronPresentation *const ROWS[] = {PATRON_ROWS(ROW_ADDRESS)};
    return ROWS[patron - FIRST_PATRON];
}

TribeRules patron_rules(Patron patron)
{
    const Level level = {.rules = DEFAULT_RULES, .tribes[0].patron = patron};
    return level_tribe_rules(&level, 0);
}

Patron giver_of(Gift gift)
{
    for (int patron = FIRST_PATRON; patron < PATRON_COUNT; patron++)
        if (PATRON_RULES[patron].gift == gift)
            return (Patron)patron;
    return PATRON_NONE;
}

const char *patron_title(Patron patron)
{
    return patron == PATRON_NONE ? tr("No patron") : tr(patron_presentation(patron)->title);
}

Phrase words_for_gift_at(Patron patron, int strength)
{
    return patron_presentation(patron)->describe_gift(strength);
}

Phrase words_for_gift(Patron patron)
{
    return words_for_gift_at(patron, PATRON_RULES[patron].strength);
}

Phrase words_for_any_patron(void)
{
    return phrase(tr("A patron gives %d mana at each harvest, and %d for every hundred warriors "
                     "who fall defending your places."),
                  PATRON_MANA, ANCESTORS_PERCENT);
}

void patron_draw_medallion(Canvas *canvas, Rect box, Patron patron)
{
    if (patron != PATRON_NONE) {
        face_draw_medallion(canvas, box,
                            (Face){.character = patron_presentation(patron)->character});
        return;
    }
    float radius = floorf(fminf(box.w, box.h) / 2);
    vector_disc(canvas, rect_centre(box), radius - 1, COLOUR_RULE);
    vector_disc(canvas, rect_centre(box), radius - 3, COLOUR_INK);
    vector_icon(canvas, "minus", rect_centre(box), radius, COLOUR_RULE);
}

void gift_draw_roundel(Canvas *canvas, Rect box, Patron patron, Cutout look)
{
    Phrase name = phrase("gift_%s", PATRON_NAMES[patron]);
    look.name = name.text;
    roundel_draw(canvas, box, look);
}
