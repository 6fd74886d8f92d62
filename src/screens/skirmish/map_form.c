#include "screens/skirmish/map_form.h"

#include <string.h>
#include <time.h>

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/skirmish/map_choices.h"
#include "screens/skirmish/preview.h"
#include "screens/skirmish/remembered.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/panel.h"
#include "ui/typed_number.h"

enum { LABEL_WIDTH = 100, TRIBES_WIDTH = 96, SEASON_WIDTH = 160, SWITCH_COUNT = 3 };
enum { NOTE_SIZE = 14, NOTE_HEIGHT = FORM_ROW_HEIGHT + FORM_GAP / 2 };

static MapRecipe todays_recipe(void)
{
    time_t now = time(NULL);
    return mapgen_daily_recipe(localtime(&now));
}

static void show_seed(MapForm *form)
{
    text_field_free(&form->seed);
    form->seed = text_field_create(typed_number_write(form->recipe.seed, ANY_WHOLE_NUMBER).text,
                                   MAX_NUMBER_BYTES, INPUT_SEED);
    form->seed_refused = false;
}

MapForm map_form_create(MapRecipe recipe)
{
    MapForm form = {.recipe = recipe};
    show_seed(&form);
    return form;
}

void map_form_free(MapForm *form)
{
    text_field_free(&form->seed);
}

void map_form_draw_note(const MapForm *form, const Ui *ui, Rect column)
{
    const TextField *seed = &form->seed;
    Canvas *canvas = ui->canvas;
    if (!seed->refusal.text[0])
        return;
    rect_cut_top(&column, ui_target(ui, FORM_ROW_HEIGHT) + FORM_GAP / 2.0F);
    Rect box = rect_cut_top(&column, NOTE_HEIGHT);
    panel_draw(canvas, box);
    text_draw_centred(canvas, rect_inset(box, FORM_GAP, 0), seed->refusal.text,
                      PLAIN(NOTE_SIZE, COLOUR_BAD, ALIGN_CENTRE));
}

static void seed_row(MapForm *form, Ui *ui, Rect row)
{
    MapRecipe *recipe = &form->recipe;
    Rect dice = rect_cut_right(&row, FORM_ROW_HEIGHT + FORM_GAP);
    rect_cut_right(&row, FORM_GAP);
    TextField *seed = &form->seed;
    if (ui_text_field(ui, row, seed, "").changed) {
        int64_t typed = recipe->seed;
        seed->refusal = typed_number_read(seed->text, ANY_WHOLE_NUMBER, &typed);
        mapgen_reseed(recipe, typed);
        form->seed_refused = seed->refusal.text[0];
    }
    Button roll = {.icon = "dice",
                   .tip = tr("Another map"),
                   .tip_body = tr("The same seed and the same choices always give the same map.")};
    if (ui_button(ui, dice, roll)) {
        mapgen_reseed(recipe, rolled_seed());
        show_seed(form);
    }
}

static void tribes_and_size_row(Ui *ui, Rect row, MapRecipe *recipe)
{
    tribes_stepper(ui, rect_cut_left(&row, TRIBES_WIDTH), recipe);
    rect_cut_left(&row, 2 * FORM_GAP);
    size_slider(ui, ui_form_row(ui, &row, tr("Size"), LABEL_WIDTH - 2 * FORM_GAP), recipe,
                tr("About this many places"));
}

/* Its first choice leaves the region to the seed. */
static void region_stepper(Ui *ui, Rect box, MapRecipe *recipe)
{
    enum { ANY_REGION = -1 };
    Dial dial = {.value = recipe->keeps_region ? (int)recipe->region : ANY_REGION,
                 .least = ANY_REGION,
                 .most = REGION_COUNT - 1,
                 .text =
                     recipe->keeps_region ? tr(REGION_TITLES[recipe->region]) : tr("Any region")};
    int chosen = ui_stepper(ui, box, dial);
    if (chosen == dial.value)
        return;
    recipe->keeps_region = chosen != ANY_REGION;
    recipe->region = recipe->keeps_region ? (Region)chosen : mapgen_recipe(recipe->seed).region;
}

static void land_row(Ui *ui, Rect row, MapRecipe *recipe)
{
    Rect season = rect_cut_right(&row, SEASON_WIDTH);
    rect_cut_right(&row, FORM_GAP);
    region_stepper(ui, row, recipe);
    ui_name_next(ui, tr("Season"));
    recipe->season = (Season)ui_stepper(ui, season,
                                        (Dial){.value = (int)recipe->season,
                                               .most = SEASON_COUNT - 1,
                                               .text = tr(SEASON_TITLES[recipe->season])});
}

static void tick_box(Ui *ui, Rect box, const char *title, const char *about, bool *on)
{
    *on ^= ui_button(ui, box,
                     (Button){.label = title,
                              .text_size = 17,
                              .is_switch = true,
                              .chosen = *on,
                              .tip = title,
                              .tip_body = about});
}

static void switches_row(Ui *ui, Rect row, MapRecipe *recipe)
{
    tick_box(ui, rect_column(row, 0, SWITCH_COUNT, FORM_GAP), tr("Strongholds"),
             tr(SAY_STRONGHOLDS), &recipe->strongholds);
    tick_box(ui, rect_column(row, 1, SWITCH_COUNT, FORM_GAP), tr("Creatures"),
             tr("A leshy bars the roads of each tribe's country, and a rusalka takes her toll on "
                "each border."),
             &recipe->leshy);
    recipe->rusalka = recipe->leshy;
    tick_box(ui, rect_column(row, 2, SWITCH_COUNT, FORM_GAP), tr("Floods"),
             tr("Some roads cross fords, which the river closes from time to time."),
             &recipe->floods);
}

void map_form_rows(MapForm *form, Ui *ui, Rect *column)
{
    seed_row(form, ui, ui_form_row(ui, column, tr("Seed"), LABEL_WIDTH));
    tribes_and_size_row(ui, ui_form_row(ui, column, tr("Tribes"), LABEL_WIDTH), &form->recipe);
    land_row(ui, ui_form_row(ui, column, tr("Region"), LABEL_WIDTH), &form->recipe);
    switches_row(ui, rect_cut_top(column, ui_target(ui, FORM_ROW_HEIGHT)), &form->recipe);
    rect_cut_top(column, FORM_GAP);
}

void map_form_daily_button(MapForm *form, Ui *ui, Rect box)
{
    MapRecipe today = todays_recipe();
    recipe_take_rules(&today, &form->recipe);
    memcpy(today.patrons, form->recipe.patrons, sizeof today.patrons);
    Button daily = {.label = tr("Map of the day"),
                    .icon = "calendar",
                    .chosen = recipes_look_alike(&form->recipe, &today),
                    .tip = tr("Map of the day"),
                    .tip_body = tr("Everyone gets the same one, and a new one tomorrow.")};
    if (ui_button(ui, box, daily)) {
        form->recipe = today;
        show_seed(form);
    }
}
