#include "screens/editor/sidebar/tribes_tab.h"

#include "base/language.h"
#include "level_edit/tribes.h"
#include "screens/editor/sidebar/spell_rows.h"
#include "screens/editor/sidebar/voice_rows.h"
#include "screens/patrons/patron_chooser.h"
#include "screens/skirmish/seats.h"
#include "screens/words/words.h"
#include "view/heraldry.h"
#include "view/presentation/keepsakes.h"

enum { STORE_STEP = 25 };

static const char *const TEMPERAMENT_TITLES[TEMPERAMENT_COUNT] = {
    TR_LATER("Balanced"), TR_LATER("Raider"), TR_LATER("Builder"), TR_LATER("Mystic")};

static void banner_row(SidebarForm *form, Document *document, int tribe)
{
    Rect row = form_row(form, tr("Banner"));
    for (Banner banner = 0; banner < BANNER_COUNT; banner++) {
        Rect box = rect_column(row, (int)banner, BANNER_COUNT, 2);
        bool chosen = document->level->tribes[tribe].banner == banner;
        if (ui_button(form->ui, box, (Button){.chosen = chosen, .name = BANNER_NAMES[banner]}) &&
            !chosen)
            edit_set_banner(document, tribe, banner);
        emblem_draw(form->ui->canvas, rect_centre(box), &ARMS[banner], FORM_EMBLEM_SIZE);
    }
}

/* A list of its own starts as the spells that the tribe had. */
static void own_spell_rows(SidebarForm *form, Level *level, int index)
{
    LevelTribe *tribe = &level->tribes[index];
    form_tip(form, tr("The tribe casts these in place of its patron's spells or the level's."));
    bool lists = form_switch(form, tr("Spells of its own"), tribe->lists_spells);
    if (lists != tribe->lists_spells)
        tribe->spells = lists ? level_tribe_rules(level, index).spells : (SpellList){0};
    tribe->lists_spells = lists;
    if (lists)
        spell_rows(form, &tribe->spells);
}

/* There is a row for each, and a last one that adds another. */
static void keepsake_rows(SidebarForm *form, KeepsakeList *carried)
{
    KeepsakeList chosen = {0};
    for (int i = 0; i < MIN(carried->count + 1, MOST_KEEPSAKES); i++) {
        Keepsake now = i < carried->count ? carried->items[i] : KEEPSAKE_NONE;
        Keepsake next =
            (Keepsake)form_choice(form, tr("Keepsake"), (int)now, KEEPSAKE_NONE, KEEPSAKE_COUNT - 1,
                                  now == KEEPSAKE_NONE ? tr("Add one") : keepsake_title(now));
        if (now != KEEPSAKE_NONE)
            form_note(form, words_for_keepsake(now).text, COLOUR_MUTED);
        if (next != KEEPSAKE_NONE)
            keepsake_list_add(&chosen, next);
    }
    *carried = chosen;
}

static bool tribe_rows(SidebarForm *form, Document *document, int *unfolded)
{
    int index = *unfolded;
    const NumberRange store = count_range(0, MAX_START_AMOUNT, STORE_STEP);
    Level *level = document->level;
    LevelTribe *tribe = &level->tribes[index];
    form_name(form, tr("Name"), &tribe->name, tribe->id);
    Control control = seat_stepper(form->ui, form_row(form, tr("Played by")), tribe->control);
    form->changed |= control != tribe->control;
    tribe->control = control;
    form_tip(form, tr("What this opponent likes to spend its strength on."));
    tribe->temperament =
        (Temperament)form_choice(form, tr("Temperament"), (int)tribe->temperament, 0,
                                 TEMPERAMENT_COUNT - 1, tr(TEMPERAMENT_TITLES[tribe->temperament]));
    form_tip(form, tr("Tribes of one team win together."));
    tribe->team = form_choice(form, tr("Allies"), tribe->team, NO_TEAM, MAX_TRIBES,
                              words_for_team(tribe->team).text);
    bool asks = patron_button(form->ui, form_row(form, tr("Patron")), tribe->patron, tr("Patron"));
    own_spell_rows(form, level, index);
    banner_row(form, document, index);
    form_int(form, tr("Honey"), &tribe->honey, store);
    form_int(form, tr("Mana"), &tribe->mana, store);
    tribe->chief = character_row(form, tr("Chief"), (Voice){.speaker = tribe->chief});
    keepsake_rows(form, &tribe->keepsakes);
    form_id(form, &tribe->id, level, level_find_tribe);
    if (level->tribe_count > MIN_TRIBES && form_button(form, tr("Remove this tribe"), "trash")) {
        edit_delete_tribe(document, index);
        *unfolded = NO_TRIBE;
    }
    form_space(form, ROW_GAP);
    return asks;
}

bool tribes_tab(SidebarForm *form, Document *document, int *unfolded)
{
    const Level *level = document->level;
    bool asks = false;
    for (int t = 0; t < level->tribe_count; t++) {
        const LevelTribe *tribe = &level->tribes[t];
        const Problem *problem = problem_at(&document->problems, SITE_TRIBE, t);
        Phrase name = owner_name(level, t);
        Phrase seat = problem                  ? phrase("%s", tr("Has no place of its own"))
                      : tribe->team == NO_TEAM ? phrase("%s", seat_title(tribe->control))
                                               : phrase("%s, %s", seat_title(tribe->control),
                                                        words_for_team(tribe->team).text);
        FoldingCard card = {.title = name.text,
                            .detail = seat.text,
                            .arms = arms_of(level, t),
                            .troubled = problem,
                            .unfolded = *unfolded == t};
        if (form_card(form, card))
            *unfolded = card.unfolded ? NO_TRIBE : t;
        else if (card.unfolded)
            asks = tribe_rows(form, document, unfolded);
    }
    if (level->tribe_count < MAX_TRIBES && form_button(form, tr("Add a tribe"), "plus")) {
        *unfolded = level->tribe_count;
        edit_add_tribe(document);
    }
    form_note(form, tr(SAY_NEXT_HOME), COLOUR_MUTED);
    return asks;
}
