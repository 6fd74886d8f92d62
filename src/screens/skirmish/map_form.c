#include "screens/skirmish/map_form.h"

#include <string.h>
#include <time.h>

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/skirmish/map_choices.h"
#include "screens/skirmish/preview.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/panel.h"
#include "ui/typed_number.h"

enum { LABEL_WIDTH = 100, TRIBES_WIDTH = 96, SEASON_GAP = 20 };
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
        seed->refusal = typed_number_read(seed->text, ANY_WHOLE_NUMBER, &recipe->seed);
        form->seed_refused = seed->refusal.text[0];
    }
    Button roll = {.icon = "dice",
                   .tip = tr("Another map"),
                   .tip_body =
                       tr("The same seed, size and number of tribes always give the same map.")};
    if (ui_button(ui, dice, roll)) {
        recipe->seed = rolled_seed();
        show_seed(form);
    }
}

static void tribes_and_season_row(Ui *ui, Rect row, MapRecipe *recipe)
{
    tribes_stepper(ui, rect_cut_left(&row, TRIBES_WIDTH), recipe);
    rect_cut_left(&row, SEASON_GAP);
    recipe->season = (Season)ui_stepper(ui, ui_form_row(ui, &row, tr("Season"), LABEL_WIDTH),
                                        (Dial){.value = (int)recipe->season,
                                               .most = SEASON_COUNT - 1,
                                               .text = tr(SEASON_TITLES[recipe->season])});
}

void map_form_rows(MapForm *form, Ui *ui, Rect *column)
{
    seed_row(form, ui, ui_form_row(ui, column, tr("Seed"), LABEL_WIDTH));
    size_slider(ui, ui_form_row(ui, column, tr("Size"), LABEL_WIDTH), &form->recipe,
                tr("About this many places"));
    tribes_and_season_row(ui, ui_form_row(ui, column, tr("Tribes"), LABEL_WIDTH), &form->recipe);
}

void map_form_daily_button(MapForm *form, Ui *ui, Rect box)
{
    MapRecipe today = todays_recipe();
    today.strongholds = form->recipe.strongholds;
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

void map_form_strongholds_switch(MapForm *form, Ui *ui, Rect box)
{
    Button strongholds = {.label = tr("Strongholds"),
                          .text_size = 19,
                          .is_switch = true,
                          .chosen = form->recipe.strongholds,
                          .tip = tr("Strongholds"),
                          .tip_body = tr(SAY_STRONGHOLDS)};
    form->recipe.strongholds ^= ui_button(ui, box, strongholds);
}
