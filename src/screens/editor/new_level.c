#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level/texts.h"
#include "screens/screens.h"
#include "screens/skirmish/map_choices.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum { WIDTH = 1040, HEIGHT = 560, GAP = 16, CARDS = 3, BACK_WIDTH = 160, RESUME_WIDTH = 440 };
enum { ICON_ROOM = 72, ICON_SIZE = 52, TITLE_HEIGHT = 34, ABOUT_HEIGHT = 72, LABEL_WIDTH = 80 };
enum { MISSION_HEIGHT = 32, MISSION_GAP = 4 };

typedef struct {
    Screen screen;
    MapRecipe recipe;
    Scroll missions;
    OwnLevelList own;
} NewLevelDialog;

/* Returns the room under the heading. */
static Rect draw_card(Canvas *canvas, Rect box, const char *icon, const char *title,
                      const char *about)
{
    patch_draw(canvas, box);
    box = rect_inset(box, GAP, GAP);
    if (icon && !canvas->compact)
        vector_icon(canvas, icon, rect_centre(rect_cut_top(&box, ICON_ROOM)), ICON_SIZE,
                    COLOUR_GOLD);
    text_draw_line(canvas, rect_cut_top(&box, TITLE_HEIGHT), title,
                   BOLD(23, COLOUR_LINEN, ALIGN_CENTRE));
    if (about)
        text_draw_paragraph(canvas, rect_cut_top(&box, ABOUT_HEIGHT), about,
                            PLAIN(16, COLOUR_MUTED, ALIGN_CENTRE));
    return box;
}

static void start_editing(Game *game, Level *level)
{
    game_go(game, (Destination){.to = SCREEN_EDITOR_WITHOUT_FILE, .level = level});
}

static void blank_card(Game *game, Rect box)
{
    box = draw_card(game->ui.canvas, box, "pine", tr("Empty land"), tr(SAY_EMPTY_LAND));
    if (ui_button(&game->ui, rect_cut_bottom(&box, BUTTON_HEIGHT),
                  (Button){.label = tr("Start"), .icon = "pencil", .primary = true}))
        start_editing(game, NULL);
}

static void generated_card(Game *game, Rect box, MapRecipe *recipe)
{
    Ui *ui = &game->ui;
    box = draw_card(ui->canvas, box, "dice", tr("A generated map"),
                    tr("A fair map, different each time, to change as you like."));
    tribes_stepper(ui, ui_form_row(ui, &box, tr("Tribes"), LABEL_WIDTH), recipe);
    size_slider(ui, ui_form_row(ui, &box, tr("Size"), LABEL_WIDTH), recipe, NULL);
    if (ui_button(ui, rect_cut_bottom(&box, BUTTON_HEIGHT),
                  (Button){.label = tr("Generate"), .icon = "dice"}))
        start_editing(game, mapgen_generate(recipe));
}

static void mission_card(Game *game, Rect box, Scroll *scroll)
{
    Ui *ui = &game->ui;
    box = draw_card(ui->canvas, box, NULL, tr("A copy of a mission"), NULL);
    rect_cut_top(&box, MISSION_GAP);
    Rect column = ui_scroll_begin(ui, scroll, box);
    for (int i = 0; i < game->campaign->missions.count; i++) {
        const Level *level = game->campaign->missions.items[i].level;
        if (level && ui_button(ui, rect_cut_top(&column, ui_target(ui, MISSION_HEIGHT)),
                               (Button){.label = tr_story(level->title), .text_size = 16}))
            start_editing(game, level_translated(level_copy(level)));
        rect_cut_top(&column, MISSION_GAP);
    }
    ui_scroll_end(ui, scroll, column);
}

static void offer_unsaved_work(Game *game, Rect footer, OwnLevelList *list)
{
    for (int i = 0; i < list->count; i++) {
        OwnLevel *own = &list->items[i];
        if (!own->unsaved)
            continue;
        Phrase title = words_for_title(own->unsaved->title);
        Button resume = {.label = tr("Go on with unsaved work"),
                         .detail = title.text,
                         .text_size = 17,
                         .primary = true};
        if (ui_button(&game->ui, rect_cut_right(&footer, RESUME_WIDTH), resume)) {
            game_go(game, (Destination){.to = SCREEN_EDITOR, .own_level = *own});
            *own = (OwnLevel){0};
        }
        return;
    }
}

static void frame(Screen *screen, Game *game)
{
    NewLevelDialog *choice = (NewLevelDialog *)screen;
    Ui *ui = &game->ui;
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    rect_cut_bottom(&box, GAP);
    offer_unsaved_work(game, footer, &choice->own);
    blank_card(game, rect_column(box, 0, CARDS, GAP));
    generated_card(game, rect_column(box, 1, CARDS, GAP), &choice->recipe);
    mission_card(game, rect_column(box, 2, CARDS, GAP), &choice->missions);
    if (ui_button(ui, rect_cut_left(&footer, BACK_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
}

static void close_choice(Screen *screen, Game *game)
{
    (void)game;
    own_levels_free(&((NewLevelDialog *)screen)->own);
}

Screen *new_level_screen(Game *game)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("New level"), .frame = frame, .close = close_choice};
    NewLevelDialog *choice = NEW(NewLevelDialog);
    choice->screen.type = &TYPE;
    choice->recipe = rolled_recipe();
    choice->own = own_levels_list(game->profile);
    return &choice->screen;
}
