#include "level_edit/tribes.h"
#include "screens/editor/editor.h"
#include "screens/skirmish/map_choices.h"
#include "screens/words/words.h"

enum { DICE_WIDTH = 40 };
enum { USUAL_LAND_BUDGET = 85, USUAL_RIVER_BUDGET = 60 };
enum { MINUTE = 60 * TICKS_PER_SECOND };

static void file_rows(Editor *editor, Form *form)
{
    form_heading(form, tr("File"));
    if (!editor->file.path) {
        form_note(form, tr("It will be saved in My levels, under its title."), COLOUR_MUTED);
        return;
    }
    form_note(form, phrase_printable(editor->file.path).text, COLOUR_MUTED);
    Button copy = {tr("Save as a new level"), "save", .tip = tr("Save as a new level"),
                   tr("Goes on in a new file in My levels, and leaves this one as it is.")};
    if (form_button(form, copy))
        editor_save_as_new(editor);
}

void story_tab(Editor *editor, Form *form)
{
    Level *level = editor->document->level;
    form_heading(form, tr("Title"));
    form_title(form, &level->title);
    form_story(form, (Label){tr("Briefing"), NULL}, &level->briefing, MAX_STORY_BYTES,
               tr("Told before the match. With none, it starts at once."));
    form_story(form, (Label){tr("Ending"), NULL}, &level->ending, MAX_STORY_BYTES,
               tr("Told after a victory."));
    file_rows(editor, form);
}

static void seed_row(Form *form, Level *level)
{
    Rect row = form_row(form, (Label){tr("Seed"), tr("Each number grows a different land.")});
    Rect dice = rect_cut_right(&row, DICE_WIDTH);
    rect_cut_right(&row, ROW_GAP);
    level->seed = form_seed(form, row, level->seed);
    if (ui_button(form->ui, dice, (Button){.icon = "dice", .tip = tr("Another land")})) {
        level->seed = rolled_seed();
        form->changed = true;
    }
}

void land_tab(Editor *editor, Form *form)
{
    LandPlan *land = &editor->document->level->land;
    form_heading(form, tr("Land"));
    seed_row(form, editor->document->level);
    land->season = (Season)form_choice(form, (Label){tr("Season"), NULL}, (int)land->season, 0,
                                       SEASON_COUNT - 1, tr(SEASON_TITLES[land->season]));
    Label dry = {tr("Dry land, in %"), tr("The rest is lakes and sea.")};
    land->land_budget = form_int(form, dry, land->land_budget,
                                 (Range){MIN_LAND_BUDGET, 100, 5, UNIT_COUNT, tr("By seed"),
                                         BUDGET_AUTOMATIC, USUAL_LAND_BUDGET});
    Label rivers = {tr("Rivers"),
                    tr("The length of the rivers that rise by themselves, in tiles.")};
    land->river_budget = form_int(form, rivers, land->river_budget,
                                  (Range){0, MAX_RIVER_BUDGET, 20, UNIT_COUNT, tr("By seed"),
                                          BUDGET_AUTOMATIC, USUAL_RIVER_BUDGET});
    form_note(form,
              tr("Forests, hills and rivers grow from the seed, around your places and roads. The "
                 "Lake and River tools put water where you want it."),
              COLOUR_MUTED);
}

void rules_tab(Editor *editor, Form *form)
{
    const Range time = {1, MAX_RULE, 5, .unit = UNIT_TICKS};
    const Range amount = {1, MAX_RULE, .step = 5};
    Level *level = editor->document->level;
    Rules *rules = &level->rules;
    form_heading(form, tr("Rules"));
    Label harvest = {tr("Harvest every"), tr("How often places yield warriors, honey and mana.")};
    rules->harvest_ticks = form_int(form, harvest, rules->harvest_ticks, time);
    Label march = {tr("March time"), tr("The time that an army takes over one step of the grid.")};
    rules->march_ticks = form_int(form, march, rules->march_ticks, time);
    Label cap = {tr("Village holds"), tr("A village grows to this many warriors for each level.")};
    rules->garrison_cap = form_int(form, cap, rules->garrison_cap, amount);
    Label cost = {tr("Upgrade costs"), tr("This much honey for each level that the place has.")};
    rules->upgrade_cost = form_int(form, cost, rules->upgrade_cost, amount);
    Label storm = {
        tr("Storm from"),
        tr("Perun's storm breaks a stalemate: it strikes whoever holds the fewest places.")};
    rules->storm_tick =
        form_int(form, storm, rules->storm_tick,
                 (Range){1, MAX_STORM_TICK, MINUTE, UNIT_TICKS, tr("Never"), 0, USUAL_STORM_TICK});
    form_heading(form, tr("Spells allowed"));
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        bool allowed = spell_list_has(&level->spells, spell);
        Phrase about = words_for_spell(spell);
        if (form_switch(form, (Label){tr(SPELL_WORDS[spell].title), about.text}, allowed) !=
            allowed)
            spell_list_set(&level->spells, spell, !allowed);
    }
}
