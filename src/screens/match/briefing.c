#include "gfx/type.h"
#include "screens/match/battle.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/heraldry.h"

enum { WIDTH = 660, SIDES_HEIGHT = 58, MOST_TEXT_HEIGHT = 420 };

typedef struct {
    Screen screen;
    Battle *battle;
} Briefing;

static void draw_sides(Canvas *canvas, Rect box, const Battle *battle)
{
    const Level *level = battle->sim->level;
    box = rect_around(rect_centre(box), fminf(box.w, 170 * (float)level->tribe_count), 36);
    for (int t = 0; t < level->tribe_count; t++) {
        Rect place = rect_column(box, t, level->tribe_count, 4);
        bool allied = battle->player != NO_TRIBE && sim_friends(battle->sim, battle->player, t);
        Phrase name = owner_name(level, t);
        Type type = BOLD(16, COLOUR_LINEN, ALIGN_LEFT);
        place = rect_around(rect_centre(place),
                            fminf(place.w, type_width(canvas, name.text, type) + 33), place.h);
        emblem_draw(canvas, rect_centre(rect_cut_left(&place, 26)), arms_of(level, t), 0.66F);
        rect_cut_left(&place, 6);
        type_line(canvas, rect_cut_top(&place, 19), name.text, type);
        type_line(canvas, place,
                  t == battle->player ? "You"
                  : allied            ? "Ally"
                                      : "Enemy",
                  PLAIN(14, COLOUR_MUTED, ALIGN_LEFT));
    }
}

static void frame(Screen *screen, Game *game)
{
    Battle *battle = ((Briefing *)screen)->battle;
    const Level *level = battle->sim->level;
    Ui *ui = &game->ui;
    Type prose = PLAIN(19, COLOUR_LINEN, ALIGN_LEFT);
    Rect room = {0, 0, WIDTH - 2 * DIALOG_MARGIN, MOST_TEXT_HEIGHT};
    float text_height = type_paragraph_height(ui->canvas, room, level->briefing, prose);
    float height =
        2 * DIALOG_MARGIN + DIALOG_HEADING + text_height + SIDES_HEIGHT + 12 + BUTTON_HEIGHT;

    Rect box = ui_dialog(ui, WIDTH, height, level->title);
    type_paragraph(ui->canvas, rect_cut_top(&box, text_height), level->briefing, prose);
    Rect buttons = rect_cut_bottom(&box, BUTTON_HEIGHT);
    draw_sides(ui->canvas, box, battle);
    if (ui_button(ui, rect_column(buttons, 2, 3, BUTTON_GAP), (Button){"Begin", .primary = true}))
        game_pop(game);
    if (ui_button(ui, rect_column(buttons, 0, 3, BUTTON_GAP), (Button){"Back", .key = KEY_BACK}))
        battle_leave(battle);
}

Screen *briefing_screen(Battle *battle)
{
    static const ScreenType TYPE = {"Briefing", .frame = frame};
    Briefing *briefing = NEW(Briefing);
    *briefing = (Briefing){{.type = &TYPE}, battle};
    return &briefing->screen;
}
