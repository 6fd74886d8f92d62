#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/settings/pages.h"
#include "ui/form.h"
#include "ui/panel.h"

enum { ROWS = 6, CONTROL_WIDTH = 340, MARGIN = 8, WORDS_HEIGHT = 42 };
enum { ICON_COLUMN = 52, ICON_SIZE = 26 };
enum { VOLUME_STEP = 5, SCALE_STEP = 5 };

typedef struct {
    Ui *ui;
    Rect box;
    int rows;
    bool changed;
} GeneralPage;

/* Returns the room for the control. */
static Rect row(GeneralPage *page, const char *icon, const char *title, const char *note)
{
    Canvas *canvas = page->ui->canvas;
    Rect box = rect_cut_top(&page->box, page->box.h / (float)(ROWS - page->rows));
    ui_reach_next(page->ui, box);
    ui_name_next(page->ui, title);
    if (page->rows++ % 2 == 0)
        patch_draw(canvas, box);
    vector_icon(canvas, icon, rect_centre(rect_cut_left(&box, ICON_COLUMN)), ICON_SIZE,
                COLOUR_GOLD);
    Rect control = rect_cut_right(&box, CONTROL_WIDTH + 2 * MARGIN);
    box = rect_around(rect_centre(box), box.w, WORDS_HEIGHT);
    text_draw_line(canvas, rect_cut_top(&box, box.h * 0.56F), title,
                   BOLD(19, COLOUR_LINEN, ALIGN_LEFT));
    text_draw_line(canvas, box, note, PLAIN(15, COLOUR_MUTED, ALIGN_LEFT));
    return rect_around(rect_centre(control), CONTROL_WIDTH, ui_target(page->ui, FORM_ROW_HEIGHT));
}

static int choice(GeneralPage *page, Rect box, int value, int least, int most, const char *text)
{
    int chosen = ui_stepper(page->ui, box,
                            (Dial){.value = value, .least = least, .most = most, .text = text});
    page->changed |= chosen != value;
    return chosen;
}

static int volume(GeneralPage *page, Rect box, int value)
{
    Phrase text = value == 0 ? phrase("%s", tr("Off")) : phrase("%d%%", value * 100 / MAX_VOLUME);
    int chosen = ui_slider(
        page->ui, box,
        (Dial){.value = value, .most = MAX_VOLUME, .text = text.text, .key_step = VOLUME_STEP});
    page->changed |= chosen != value;
    return chosen;
}

static void picture_rows(GeneralPage *page, Settings *settings)
{
    Rect box = row(page, "monitor", tr("Display"), tr("A window can be any size you like."));
    settings->fullscreen = choice(page, box, settings->fullscreen, false, true,
                                  settings->fullscreen ? tr("Fullscreen") : tr("Window"));

    box = row(page, "magnifier", tr("Interface size"),
              tr("Smaller shows more land. Larger grows as far as each screen fits."));
    int step = settings->interface_scale / SCALE_STEP;
    int chosen = choice(page, box, step, LEAST_SCALE / SCALE_STEP, MOST_SCALE / SCALE_STEP,
                        phrase("%d%%", settings->interface_scale).text);
    settings->interface_scale = chosen == step ? settings->interface_scale : chosen * SCALE_STEP;

    box = row(page, "motion", tr("Motion"), tr("When reduced, nothing shakes, slides or flashes."));
    settings->reduced_motion = choice(page, box, settings->reduced_motion, false, true,
                                      settings->reduced_motion ? tr("Reduced") : tr("Full"));
}

static void sound_rows(GeneralPage *page, Settings *settings)
{
    Rect box = row(page, "music", tr("Music"), tr("In the menus and on the field."));
    settings->music_volume = volume(page, box, settings->music_volume);

    box = row(page, "loudspeaker", tr("Effects"), tr("Battles, spells, buttons and the land."));
    int before = settings->effects_volume;
    settings->effects_volume = volume(page, box, before);
    if (settings->effects_volume != before)
        ui_sound(page->ui, SOUND_SELECT);
}

void general_page(Game *game, Rect box)
{
    GeneralPage page = {.ui = &game->ui, .box = box};
    Settings settings = profile_settings(game->profile);
    Rect language = row(&page, "speech", tr("Language"), tr("Of the menus and the campaign."));
    settings.language = (Language)choice(&page, language, (int)settings.language, 0,
                                         LANGUAGE_COUNT - 1, language_title(settings.language));
    picture_rows(&page, &settings);
    sound_rows(&page, &settings);
    if (page.changed)
        game_set_settings(game, settings);
}
