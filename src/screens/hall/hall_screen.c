/* The gods and the keepsakes hang on a wall of logs, and a cloth beside it tells of the one that
 * has the focus. Pressing one takes it up or puts it back. */

#include "base/language.h"
#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/hall/exhibit.h"
#include "screens/screens.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"
#include "view/presentation/keepsakes.h"

enum { COLUMNS = GOD_COUNT, EXHIBITS = GOD_COUNT + FIRST_SAGA_KEEPSAKE - FIRST_KEEPSAKE };
enum { SHELVES = (EXHIBITS + COLUMNS - 1) / COLUMNS };
enum { MOST_WIDTH = 1400, MOST_HEIGHT = 790, MARGIN = 26, GAP = 12, BAND = 16, LOG_HEIGHT = 45 };
enum { SASH_HEIGHT = 54, BACK_WIDTH = 150, SLOT = 58, BEAM = 12, BADGE_RADIUS = 14, LINE = 22 };

#define CHINK 0xFF1E110BU
#define DARK_LOG 0xFF3A2214U
#define PALE_LOG 0xFF4C2D19U
#define BEAM_WOOD 0xFF8A5A30U

typedef struct {
    Screen screen;
    int shown;
} HallScreen;

static Exhibit exhibit_at(int place)
{
    return place < GOD_COUNT
               ? (Exhibit){.god = (Patron)(FIRST_PATRON + place)}
               : (Exhibit){.keepsake = (Keepsake)(FIRST_KEEPSAKE + place - GOD_COUNT)};
}

static void draw_wall(Canvas *canvas)
{
    enum { SHADES = 8, GRAINS = 5, LEAST_GRAIN = 60 };
    Rect wall = canvas->bounds;
    Random random = random_stream(0, 0);
    canvas_fill(canvas, wall, CHINK);
    while (wall.h > 0) {
        Rect log = rect_inset(rect_cut_top(&wall, LOG_HEIGHT), 0, 1.5F);
        Colour wood = colour_mix(DARK_LOG, PALE_LOG, (float)random_below(&random, SHADES) / SHADES);
        canvas_fill(canvas, log, wood);
        canvas_fill(canvas, rect_cut_top(&log, 4), colour_mix(wood, BEAM_WOOD, 0.25F));
        canvas_fill(canvas, rect_cut_bottom(&log, 7), colour_mix(wood, CHINK, 0.4F));
        for (int i = 0; i < GRAINS; i++) {
            Rect grain = {.x = (float)random_below(&random, (int)log.w), .h = 1.5F};
            grain.y = log.y + (float)random_below(&random, (int)log.h);
            grain.w = (float)(LEAST_GRAIN + random_below(&random, 3 * LEAST_GRAIN));
            canvas_fill(canvas, grain, colour_mix(wood, CHINK, 0.3F));
        }
    }
    if (canvas->compact)
        return;
    wall = canvas->bounds;
    ornament_band(canvas, rect_cut_top(&wall, BAND));
    ornament_band(canvas, rect_cut_bottom(&wall, BAND));
}

static void draw_beam(Canvas *canvas, Rect beam)
{
    vector_box(canvas, (Rect){beam.x + 2, beam.y + 4, beam.w, beam.h}, 4, CHINK);
    vector_box(canvas, beam, 4, BEAM_WOOD);
    canvas_fill(canvas, (Rect){beam.x + 4, beam.y + 1, beam.w - 8, 2}, COLOUR_BRASS);
}

/* One that is still to find is a shadow of itself, with the number of the mission that gives it. */
static void draw_hanging(Canvas *canvas, Rect cell, const Hall *hall, Exhibit exhibit, bool lit)
{
    Peg peg = exhibit_peg(hall, exhibit);
    bool chosen = exhibit_is_chosen(hall, exhibit);
    vec2s nail = rect_centre(rect_cut_top(&cell, BEAM));
    float side = floorf(fminf(cell.w, cell.h) - GAP);
    Rect box = rect_around(rect_centre(cell), side, side);
    if (peg.won)
        canvas_fill(canvas, (Rect){nail.x - 1.5F, nail.y, 3, cell.h / 2}, COLOUR_THREAD);
    vector_disc(canvas, nail, 4, COLOUR_GOLD);
    if (lit || chosen)
        ornament_medallion(canvas, rect_centre(box), side / 2 + 2, lit ? COLOUR_WHITE : COLOUR_GOLD,
                           chosen ? COLOUR_GOLD : CHINK);
    exhibit_draw(canvas, rect_inset(box, exhibit.god != PATRON_NONE ? 3 : 0, 3), exhibit,
                 (Cutout){.greyed = !peg.won, .faded = peg.won ? 0 : 0.72F});
    vec2s corner = VEC2(box.x + box.w - BADGE_RADIUS, box.y + box.h - BADGE_RADIUS);
    if (chosen) {
        ornament_medallion(canvas, corner, BADGE_RADIUS, COLOUR_GOLD, COLOUR_PRIMARY);
        vector_icon(canvas, "check", corner, BADGE_RADIUS + 2, COLOUR_WHITE);
    } else if (!peg.won && peg.mission != NO_MISSION) {
        Phrase words = phrase(tr("Mission %d"), peg.mission + 1);
        TextStyle style = BOLD(14, COLOUR_LINEN, ALIGN_CENTRE);
        Rect tag = rect_around(VEC2(nail.x, box.y + box.h - GAP / 2.0F),
                               text_width(canvas, words.text, style) + GAP, LINE - 2);
        vector_box(canvas, tag, 4, COLOUR_INK);
        text_draw_line(canvas, tag, words.text, style);
    }
}

/* A finger cannot hover, so its first touch only shows a thing. */
static void hanging_frame(HallScreen *self, Game *game, Rect cell, Hall *hall, int place)
{
    Ui *ui = &game->ui;
    Exhibit exhibit = exhibit_at(place);
    bool chosen = exhibit_is_chosen(hall, exhibit);
    Interaction touch =
        ui_button_interact(ui, cell, (Button){.name = exhibit_title(exhibit), .chosen = chosen});
    if (ui_device(ui) != DEVICE_TOUCH && (touch.focused || touch.clicked))
        self->shown = place;
    if (touch.clicked && self->shown == place && exhibit_peg(hall, exhibit).won) {
        exhibit_choose(hall, exhibit, !chosen);
        hall_store(hall, game->profile);
        ui_sound(ui, chosen ? SOUND_PAGE : SOUND_MARK);
    }
    self->shown = touch.clicked ? place : self->shown;
    draw_hanging(ui->canvas, cell, hall, exhibit, self->shown == place);
}

static void shelves_frame(HallScreen *self, Game *game, Rect box, Hall *hall)
{
    float height = floorf(box.h / SHELVES);
    Rect shelf = {0};
    for (int place = 0; place < EXHIBITS; place++) {
        if (place % COLUMNS == 0) {
            shelf = rect_cut_top(&box, height);
            draw_beam(game->ui.canvas, (Rect){shelf.x, shelf.y, shelf.w, BEAM});
        }
        hanging_frame(self, game, rect_column(shelf, place % COLUMNS, COLUMNS, 0), hall, place);
    }
}

static Phrase what_a_press_does(const Hall *hall, Exhibit exhibit)
{
    const KeepsakeList *carried = &hall->chosen.keepsakes;
    bool chosen = exhibit_is_chosen(hall, exhibit);
    if (!exhibit_peg(hall, exhibit).won)
        return phrase("%s", tr("Still to find"));
    if (exhibit.god != PATRON_NONE)
        return phrase("%s", chosen ? tr("Your patron, where the tale allows")
                                   : tr("Press to take this patron"));
    if (chosen)
        return phrase("%s", tr("Carried. Press to put it back"));
    return carried->count < hall->room
               ? phrase("%s", tr("Press to carry it"))
               : phrase(tr("Press to swap it for: %s"), keepsake_title(carried->items[0]));
}

/* Takes a paragraph's room off the bottom of the box. */
static void write_above(Canvas *canvas, Rect *box, const char *text, TextStyle style)
{
    float height = text_paragraph_height(canvas, *box, text, style);
    text_draw_centred(canvas, rect_cut_bottom(box, height + GAP / 2.0F), text, style);
}

/* The words take what they need, and the picture has the rest. */
static void draw_cloth(Game *game, Rect cloth, const Hall *hall, Exhibit exhibit)
{
    Canvas *canvas = game->ui.canvas;
    bool compact = canvas->compact;
    Peg peg = exhibit_peg(hall, exhibit);
    ui_linen(&game->ui, cloth);
    Rect box = rect_inset(cloth, compact ? LINEN_MARGIN : LARGE_LINEN_MARGIN, LINEN_MARGIN);
    text_draw_label(canvas, rect_inset(rect_cut_bottom(&box, 2 * LINE), GAP, 0),
                    what_a_press_does(hall, exhibit).text, BOLD(16, COLOUR_MADDER, ALIGN_CENTRE));
    ornament_stitches(canvas, rect_cut_bottom(&box, GAP / 2.0F));
    float figure = fminf(box.w, floorf(box.h * (compact ? 0.35F : 0.52F)));
    Rect picture = rect_cut_top(&box, figure);
    exhibit_draw(canvas, picture, exhibit, (Cutout){.greyed = !peg.won});
    text_draw_line(canvas, rect_cut_top(&box, compact ? 30 : 42), exhibit_title(exhibit),
                   BOLD(compact ? 22 : 28, COLOUR_MADDER, ALIGN_CENTRE));
    write_above(canvas, &box, exhibit_whereabouts(game->campaign, peg).text,
                BOLD(compact ? 14 : 15, peg.won ? COLOUR_BARK : COLOUR_INK, ALIGN_CENTRE));
    if (peg.won)
        write_above(canvas, &box, exhibit_story(exhibit),
                    PLAIN(compact ? 14 : 16, COLOUR_BARK, ALIGN_CENTRE));
    bool is_long = exhibit.god != PATRON_NONE;
    text_draw_centred(
        canvas, box, exhibit_rule(exhibit).text,
        BOLD((compact ? 16.0F : 19.0F) - (is_long ? 2.0F : 0), COLOUR_INK, ALIGN_CENTRE));
}

static Phrase words_for_room(const Hall *hall)
{
    if (hall->room == MOST_CARRIED)
        return phrase("%s", tr("You have all the room there is."));
    int lacking = STARS_TO_CARRY[hall->room] - hall->stars;
    return phrase(tr_count("%d more star makes room for another.",
                           "%d more stars make room for another.", lacking),
                  lacking);
}

static void footer_frame(Game *game, Rect row, const Hall *hall)
{
    Ui *ui = &game->ui;
    Rect back = rect_cut_left(&row, BACK_WIDTH);
    if (ui_button(ui, rect_around(rect_centre(back), back.w, BUTTON_HEIGHT),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    rect_cut_left(&row, GAP);
    ui_panel(ui, row);
    row = rect_inset(row, GAP, 2);
    hall_draw_slots(ui->canvas, rect_cut_left(&row, MOST_CARRIED * row.h), hall);
    text_draw_label(ui->canvas, rect_inset(row, GAP / 2.0F, 0), words_for_room(hall).text,
                    PLAIN(17, COLOUR_LINEN, ALIGN_CENTRE));
}

static void frame(Screen *screen, Game *game)
{
    HallScreen *self = (HallScreen *)screen;
    Ui *ui = &game->ui;
    Canvas *canvas = ui->canvas;
    ui_magnify(ui, LEAST_POINTS_WIDE, LEAST_POINTS_HIGH);
    bool compact = canvas->compact;
    Hall hall = hall_of(game->campaign, game->profile);
    draw_wall(canvas);
    Rect box = rect_around(rect_centre(canvas->bounds), fminf(canvas->bounds.w, MOST_WIDTH),
                           fminf(canvas->bounds.h, MOST_HEIGHT));
    box = compact ? rect_inset(box, GAP, GAP / 2.0F) : rect_inset(box, MARGIN, MARGIN + 2);
    Rect side = rect_cut_right(&box, roundf(box.w * (compact ? 0.37F : 0.33F)));
    rect_cut_right(&box, compact ? GAP : MARGIN);
    Rect footer = rect_cut_bottom(&box, compact ? BUTTON_HEIGHT + 2 : SLOT);
    rect_cut_bottom(&box, GAP / 2.0F);
    shelves_frame(self, game, box, &hall);
    footer_frame(game, footer, &hall);
    if (!compact) {
        ui_sash(ui, rect_cut_top(&side, SASH_HEIGHT), tr(screen->type->title));
        rect_cut_top(&side, GAP);
    }
    draw_cloth(game, ui_arriving(ui, rect_inset(side, 4, 4)), &hall, exhibit_at(self->shown));
}

/* It opens on the first keepsake. */
Screen *hall_screen(void)
{
    static const ScreenType TYPE = {.title = TR_LATER("The hall"), .frame = frame};
    HallScreen *self = NEW(HallScreen);
    *self = (HallScreen){.screen = {.type = &TYPE, .focus = GOD_COUNT}, .shown = GOD_COUNT};
    return &self->screen;
}
