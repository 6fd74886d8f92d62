#include "screens/editor/sidebar/level_tabs.h"

#include "base/language.h"
#include "level_edit/tribes.h"
#include "screens/skirmish/map_choices.h"
#include "screens/words/words.h"

enum { DICE_WIDTH = 40 };
enum { USUAL_LAND_BUDGET = 85, USUAL_RIVER_BUDGET = 60 };
enum { MINUTE = 60 * TICKS_PER_SECOND };

static bool file_rows(SidebarForm *form, const char *path)
{
    form_heading(form, tr("File"));
    if (!path) {
        form_note(form, tr("It will be saved in My levels, under its title."), COLOUR_MUTED);
        return false;
    }
    form_note(form, phrase_printable(path).text, COLOUR_MUTED);
    Button copy = {.label = tr("Save as a new level"),
                   .icon = "save",
                   .tip = tr("Save as a new level"),
                   .tip_body =
                       tr("Goes on in a new file in My levels, and leaves this one as it is.")};
    return form_button(form, copy);
}

bool story_tab(SidebarForm *form, Level *level, const char *path)
{
    form_heading(form, tr("Title"));
    form_title(form, &level->title);
    form_story(form, (RowLabel){.text = tr("Briefing"), .tip = NULL}, &level->briefing,
               MAX_STORY_BYTES, tr("Told before the match. With none, it starts at once."));
    form_story(form, (RowLabel){.text = tr("Ending"), .tip = NULL}, &level->ending, MAX_STORY_BYTES,
               tr("Told after a victory."));
    return file_rows(form, path);
}

static void seed_row(SidebarForm *form, Level *level)
{
    Rect row = form_row(
        form, (RowLabel){.text = tr("Seed"), .tip = tr("Each number grows a different land.")});
    Rect dice = rect_cut_right(&row, DICE_WIDTH);
    rect_cut_right(&row, ROW_GAP);
    level->seed = form_seed(form, row, level->seed);
    if (ui_button(form->ui, dice, (Button){.icon = "dice", .tip = tr("Another land")})) {
        level->seed = rolled_seed();
        form->changed = true;
    }
}

void land_tab(SidebarForm *form, Level *level)
{
    LandPlan *land = &level->land;
    form_heading(form, tr("Land"));
    seed_row(form, level);
    land->season =
        (Season)form_choice(form, (RowLabel){.text = tr("Season"), .tip = NULL}, (int)land->season,
                            0, SEASON_COUNT - 1, tr(SEASON_TITLES[land->season]));
    RowLabel dry = {.text = tr("Dry land, in %"), .tip = tr("The rest is lakes and sea.")};
    land->land_budget = form_int(form, dry, land->land_budget,
                                 (NumberRange){.least = MIN_LAND_BUDGET,
                                               .most = 100,
                                               .step = 5,
                                               .unit = UNIT_COUNT,
                                               .when_unset = tr("By seed"),
                                               .unset = BUDGET_AUTOMATIC,
                                               .usual = USUAL_LAND_BUDGET});
    RowLabel rivers = {.text = tr("Rivers"),
                       .tip = tr("The length of the rivers that rise by themselves, in tiles.")};
    land->river_budget = form_int(form, rivers, land->river_budget,
                                  (NumberRange){.least = 0,
                                                .most = MAX_RIVER_BUDGET,
                                                .step = 20,
                                                .unit = UNIT_COUNT,
                                                .when_unset = tr("By seed"),
                                                .unset = BUDGET_AUTOMATIC,
                                                .usual = USUAL_RIVER_BUDGET});
    form_note(form,
              tr("Forests, hills and rivers grow from the seed, around your places and roads. The "
                 "Lake and River tools put water where you want it."),
              COLOUR_MUTED);
}

void rules_tab(SidebarForm *form, Level *level)
{
    const NumberRange time = {.least = 1, .most = MAX_RULE, .step = 5, .unit = UNIT_TICKS};
    const NumberRange amount = {.least = 1, .most = MAX_RULE, .step = 5};
    Rules *rules = &level->rules;
    form_heading(form, tr("Rules"));
    RowLabel harvest = {.text = tr("Harvest every"),
                        .tip = tr("How often places yield warriors, honey and mana.")};
    rules->harvest_ticks = form_int(form, harvest, rules->harvest_ticks, time);
    RowLabel march = {.text = tr("March time"),
                      .tip = tr("The time that an army takes over one step of the grid.")};
    rules->march_ticks = form_int(form, march, rules->march_ticks, time);
    RowLabel cap = {.text = tr(SAY_CAP_TITLE), .tip = tr(SAY_CAP_ABOUT)};
    rules->garrison_cap = form_int(form, cap, rules->garrison_cap, amount);
    RowLabel cost = {.text = tr("Upgrade costs"),
                     .tip = tr("This much honey for each level that the place has.")};
    rules->upgrade_cost = form_int(form, cost, rules->upgrade_cost, amount);
    RowLabel storm = {
        .text = tr("Storm from"),
        .tip = tr("Perun's storm breaks a stalemate: it strikes whoever holds the fewest places.")};
    rules->storm_tick = form_int(form, storm, rules->storm_tick,
                                 (NumberRange){.least = 1,
                                               .most = MAX_STORM_TICK,
                                               .step = MINUTE,
                                               .unit = UNIT_TICKS,
                                               .when_unset = tr("Never"),
                                               .unset = 0,
                                               .usual = USUAL_STORM_TICK});
    form_heading(form, tr("Spells allowed"));
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        bool allowed = spell_list_has(&level->spells, spell);
        Phrase about = words_for_spell(spell);
        if (form_switch(form, (RowLabel){.text = spell_title(spell), .tip = about.text}, allowed) !=
            allowed)
            spell_list_set(&level->spells, spell, !allowed);
    }
}
