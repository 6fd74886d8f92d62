#include "screens/story/tale_list.h"

#include "gfx/cutout.h"
#include "gfx/diorama.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/story/tale_screen.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 940, HEIGHT = 460, COLUMNS = 4, ROWS = 2, FRAME = 5, LOCK_SIZE = 34 };

static bool is_reached(const Game *game, Tale tale)
{
    int first_mission = ((int)tale - TALE_OF_FIRST_CHAPTER) * CHAPTER_MISSIONS;
    bool opens_chapter = tale != TALE_OPENING && tale != TALE_ENDING;
    return tale == TALE_OPENING || tale_was_told(game, tale) ||
           (opens_chapter && first_mission < game->campaign->missions.count &&
            campaign_is_open(game->campaign, game->profile, first_mission));
}

static void tile_frame(Game *game, Rect tile, Tale tale)
{
    Ui *ui = &game->ui;
    bool reached = is_reached(game, tale);
    const char *title = tr(TALES[tale].title);
    Interaction touch = ui_button_interact(ui, tile, (Button){.name = title, .disabled = !reached});
    ui_face(ui, tile, touch.hovered && reached ? COLOUR_RULE : COLOUR_RAISED, touch.focused);
    Rect box = rect_inset(tile, FRAME, FRAME);
    Rect picture = rect_cut_top(&box, box.w * DIORAMA_HEIGHT / DIORAMA_WIDTH);
    canvas_fill(ui->canvas, picture, COLOUR_INK);
    Phrase preview = phrase("scenes/%s/preview", TALES[tale].scene);
    if (reached)
        cutout_draw(ui->canvas, picture, (Cutout){.name = preview.text});
    else
        vector_icon(ui->canvas, "lock", rect_centre(picture), LOCK_SIZE, COLOUR_RULE);
    text_draw_line(ui->canvas, box, title,
                   BOLD(16, reached ? COLOUR_LINEN : COLOUR_MUTED, ALIGN_CENTRE));
    if (touch.clicked && reached)
        game_push(game, tale_screen(game, tale));
}

static void frame(Screen *screen, Game *game)
{
    Ui *ui = &game->ui;
    ui_dim(ui);
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    float height = (box.h - BUTTON_GAP) / ROWS;
    Rect row = {0};
    for (Tale tale = 0; tale < TALE_COUNT; tale++) {
        if (tale % COLUMNS == 0) {
            row = rect_cut_top(&box, height);
            rect_cut_top(&box, BUTTON_GAP);
        }
        tile_frame(game, rect_column(row, (int)tale % COLUMNS, COLUMNS, BUTTON_GAP), tale);
    }
    Rect corner = rect_column(row, COLUMNS - 1, COLUMNS, BUTTON_GAP);
    if (ui_button(ui, rect_cut_bottom(&corner, BUTTON_HEIGHT),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
}

Screen *tale_list_screen(void)
{
    static const ScreenType TYPE = {.title = TR_LATER("Tales"), .frame = frame};
    Screen *screen = NEW(Screen);
    screen->type = &TYPE;
    return screen;
}
