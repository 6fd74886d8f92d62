#include "screens/editor/sidebar/level_tabs.h"

#include "base/language.h"
#include "level_edit/tribes.h"
#include "screens/editor/sidebar/spell_rows.h"
#include "screens/editor/sidebar/voice_rows.h"
#include "screens/skirmish/map_choices.h"
#include "screens/words/words.h"
#include "view/presentation/keepsakes.h"
#include "view/presentation/patrons.h"

enum { DICE_WIDTH = 40 };
enum { USUAL_LAND_BUDGET = 85, USUAL_RIVER_BUDGET = 60, USUAL_RIVER_WIDTH = 4 };
static bool file_rows(SidebarForm *form, const char *path)
{
    form_heading(form, tr("File"));
    if (!path) {
        form_note(form, tr("It will be saved in My levels, under its title."), COLOUR_MUTED);
        return false;
    }
    form_note(form, phrase_printable(path).text, COLOUR_MUTED);
    form_tip(form, tr("Goes on in a new file in My levels, and leaves this one as it is."));
    return form_button(form, tr("Save as a new level"), "save");
}

bool story_tab(SidebarForm *form, Document *document, ScriptTabs *tabs, const char *path)
{
    Level *level = document->level;
    form_heading(form, tr("Title"));
    form_title(form, &level->title);
    form_story(form, tr("Briefing"), &level->briefing, MAX_STORY_BYTES,
               tr("Told before the match. With none, it starts at once."));
    voice_rows(form, &level->briefing_voice);
    form_story(form, tr("Ending"), &level->ending, MAX_STORY_BYTES, tr("Told after a victory."));
    voice_rows(form, &level->ending_voice);
    spoken_line_rows(form, document, tabs);
    return file_rows(form, path);
}

static void seed_row(SidebarForm *form, Level *level)
{
    form_tip(form, tr("Each number grows a different land."));
    Rect row = form_row(form, tr("Seed"));
    Rect dice = rect_cut_right(&row, DICE_WIDTH);
    rect_cut_right(&row, ROW_GAP);
    level->seed = form_seed(form, row, level->seed);
    if (ui_button(form->ui, dice, (Button){.icon = "dice", .tip = tr("Another land")})) {
        level->seed = rolled_seed();
        form->changed = true;
    }
}

static void look_rows(SidebarForm *form, LandPlan *land)
{
    static const char *const SKYLINE_TITLES[SKYLINE_COUNT] = {
        TR_LATER("By region"), TR_LATER("No skyline"), TR_LATER("Hills"), TR_LATER("Peaks")};
    land->region = (Region)form_choice(form, tr("Region"), (int)land->region, 0, REGION_COUNT - 1,
                                       tr(REGION_TITLES[land->region]));
    land->season = (Season)form_choice(form, tr("Season"), (int)land->season, 0, SEASON_COUNT - 1,
                                       tr(SEASON_TITLES[land->season]));
    land->time = (TimeOfDay)form_choice(form, tr("Time of day"), (int)land->time, 0,
                                        TIME_OF_DAY_COUNT - 1, tr(TIME_OF_DAY_TITLES[land->time]));
    land->weather = (Weather)form_choice(form, tr("Weather"), (int)land->weather, 0,
                                         WEATHER_COUNT - 1, tr(WEATHER_TITLES[land->weather]));
    form_tip(form, tr("What is seen where the land ends in the north."));
    land->skyline = (Skyline)form_choice(form, tr("Skyline"), (int)land->skyline, 0,
                                         SKYLINE_COUNT - 1, tr(SKYLINE_TITLES[land->skyline]));
}

static void sea_and_river_rows(SidebarForm *form, LandPlan *land)
{
    static const char *const SEA_TITLES[SEA_COUNT] = {TR_LATER("By region"), TR_LATER("No sea"),
                                                      TR_LATER("North"),     TR_LATER("East"),
                                                      TR_LATER("South"),     TR_LATER("West")};
    land->sea = (SeaSide)form_choice(form, tr("Sea"), (int)land->sea, 0, SEA_COUNT - 1,
                                     tr(SEA_TITLES[land->sea]));
    form_tip(form, tr("The width of the first river. From 3 it has sandbars and long bridges."));
    form_int(
        form, tr("Great river"), &land->river_width,
        range_or_unset(count_range(1, MAX_RIVER_WIDTH, 1), tr("By region"), 0, USUAL_RIVER_WIDTH));
}

void land_tab(SidebarForm *form, Level *level)
{
    LandPlan *land = &level->land;
    form_heading(form, tr("Land"));
    seed_row(form, level);
    look_rows(form, land);
    form_heading(form, tr("Water"));
    sea_and_river_rows(form, land);
    form_tip(form, tr("The rest is lakes and sea."));
    form_int(form, tr("Dry land, in %"), &land->land_budget,
             range_or_unset(count_range(MIN_LAND_BUDGET, 100, 5), tr("By seed"), BUDGET_AUTOMATIC,
                            USUAL_LAND_BUDGET));
    form_tip(form, tr("The length of the rivers that rise by themselves, in tiles."));
    form_int(form, tr("Rivers"), &land->river_budget,
             range_or_unset(count_range(0, MAX_RIVER_BUDGET, 20), tr("By seed"), BUDGET_AUTOMATIC,
                            USUAL_RIVER_BUDGET));
    form_note(form,
              tr("Forests, hills and rivers grow from the seed, around your places and roads. The "
                 "Lake, River and Ridge tools put them where you want them."),
              COLOUR_MUTED);
}

static void campaign_rows(SidebarForm *form, CampaignPart *part)
{
    form_heading(form, tr("As a mission"));
    form_note(form, tr("These count only for a level in the campaign's folder."), COLOUR_MUTED);
    part->god = (Patron)form_choice(form, tr("Wins over"), (int)part->god, PATRON_NONE,
                                    PATRON_COUNT - 1, patron_title(part->god));
    part->keepsake = (Keepsake)form_choice(
        form, tr("Gives"), (int)part->keepsake, KEEPSAKE_NONE, FIRST_SAGA_KEEPSAKE - 1,
        part->keepsake == KEEPSAKE_NONE ? tr("No keepsake") : keepsake_title(part->keepsake));
    form_note(form, tr("The player may bring one of these gods."), COLOUR_MUTED);
    for (Patron god = (Patron)FIRST_PATRON; god < PATRON_COUNT; god++)
        part->welcomes[god] = form_switch(form, patron_title(god), part->welcomes[god]);
}

void rules_tab(SidebarForm *form, Level *level)
{
    const NumberRange time = time_range(1, MAX_RULE, 5);
    const NumberRange amount = count_range(1, MAX_RULE, 5);
    Rules *rules = &level->rules;
    form_heading(form, tr("Rules"));
    form_tip(form, tr("How often places yield warriors, honey and mana."));
    form_int(form, tr("Harvest every"), &rules->harvest_ticks, time);
    form_tip(form, tr("The time that an army takes over one step of the grid."));
    form_int(form, tr("March time"), &rules->march_ticks, time);
    form_tip(form, tr(SAY_CAP_ABOUT));
    form_int(form, tr(SAY_CAP_TITLE), &rules->garrison_cap, amount);
    form_tip(form, tr("This much honey for each level that the place has."));
    form_int(form, tr("Upgrade costs"), &rules->upgrade_cost, amount);
    form_tip(form,
             tr("Perun's storm breaks a stalemate: it strikes whoever holds the fewest places."));
    form_int(form, tr("Storm from"), &rules->storm_tick,
             range_or_unset(time_range(1, MAX_STORM_TICK, TICKS_PER_MINUTE), tr("Never"), 0,
                            USUAL_STORM_TICK));
    form_heading(form, tr("Spells allowed"));
    form_note(form, tr("A tribe with no patron and no list of its own casts these."), COLOUR_MUTED);
    spell_rows(form, &level->spells);
    campaign_rows(form, &level->campaign);
}
