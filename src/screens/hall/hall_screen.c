/* The campaign's gods and keepsakes hang on the wall. Pressing one takes it up or puts it back. */

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/hall/exhibit.h"
#include "screens/hall/wall.h"
#include "screens/screens.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"
#include "view/presentation/keepsakes.h"

enum { COLUMNS = GOD_COUNT, EXHIBITS = GOD_COUNT + FIRST_SAGA_KEEPSAKE - FIRST_KEEPSAKE };
enum { BUTTONS_WIDTH = 220, SLOT = 58, BADGE_RADIUS = 14 };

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

/* One that is still to find bears the number of the mission that gives it. */
static void draw_exhibit(Canvas *canvas, Rect cell, const Hall *hall, Exhibit exhibit, bool lit)
{
    Peg peg = exhibit_peg(hall, exhibit);
    bool chosen = exhibit_is_chosen(hall, exhibit);
    Rect box =
        hanging_draw(canvas, cell, (Hanging){.found = peg.won, .lit = lit, .chosen = chosen});
    exhibit_draw(canvas, rect_inset(box, exhibit.god != PATRON_NONE ? 3 : 0, 3), exhibit,
                 hanging_look(peg.won));
    vec2s corner = VEC2(box.x + box.w - BADGE_RADIUS, box.y + box.h - BADGE_RADIUS);
    if (chosen) {
        ornament_medallion(canvas, corner, BADGE_RADIUS, COLOUR_GOLD, COLOUR_PRIMARY);
        vector_icon(canvas, "check", corner, BADGE_RADIUS + 2, COLOUR_WHITE);
    } else if (!peg.won && peg.mission != NO_MISSION) {
        hanging_draw_tag(canvas, box, phrase(tr("Mission %d"), peg.mission + 1).text);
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
        ui_sound(ui, chosen ? SOUND_PAGE : SOUND_STAR);
    }
    self->shown = touch.clicked ? place : self->shown;
    draw_exhibit(ui->canvas, cell, hall, exhibit, self->shown == place);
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

static void draw_cloth(Game *game, Rect cloth, const Hall *hall, Exhibit exhibit)
{
    Peg peg = exhibit_peg(hall, exhibit);
    Legend legend = {.title = exhibit_title(exhibit),
                     .rule = exhibit_rule(exhibit),
                     .story = peg.won ? exhibit_story(exhibit) : NULL,
                     .source = exhibit_whereabouts(game->campaign, peg),
                     .status = what_a_press_does(hall, exhibit),
                     .wordy = exhibit.god != PATRON_NONE};
    exhibit_draw(game->ui.canvas, legend_draw(&game->ui, cloth, &legend), exhibit,
                 (Cutout){.greyed = !peg.won});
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
    Rect buttons = rect_inset(rect_cut_left(&row, BUTTONS_WIDTH), 0, (row.h - BUTTON_HEIGHT) / 2);
    if (ui_button(ui, rect_column(buttons, 0, 2, BUTTON_GAP),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    if (ui_button(ui, rect_column(buttons, 1, 2, BUTTON_GAP),
                  (Button){.label = tr("Sagas"), .tip = tr("The hall of sagas")}))
        game_go(game, (Destination){.to = SCREEN_CHRONICLE});
    rect_cut_left(&row, WALL_GAP);
    ui_panel(ui, row);
    row = rect_inset(row, WALL_GAP, 2);
    hall_draw_slots(ui->canvas, rect_cut_left(&row, MOST_CARRIED * row.h), hall);
    text_draw_label(ui->canvas, rect_inset(row, WALL_GAP / 2.0F, 0), words_for_room(hall).text,
                    PLAIN(17, COLOUR_LINEN, ALIGN_CENTRE));
}

static void frame(Screen *screen, Game *game)
{
    HallScreen *self = (HallScreen *)screen;
    Ui *ui = &game->ui;
    Hall hall = hall_of(game->campaign, game->profile);
    Rect box = wall_begin(ui);
    Rect cloth = wall_cut_cloth(ui, &box, tr(screen->type->title));
    Rect footer = rect_cut_bottom(&box, ui->canvas->compact ? BUTTON_HEIGHT + 2 : SLOT);
    rect_cut_bottom(&box, WALL_GAP / 2.0F);
    Shelves shelves = {.box = box, .count = EXHIBITS, .columns = COLUMNS};
    for (int place = 0; place < EXHIBITS; place++)
        hanging_frame(self, game, shelves_cell(ui->canvas, shelves, place), &hall, place);
    footer_frame(game, footer, &hall);
    draw_cloth(game, cloth, &hall, exhibit_at(self->shown));
}

/* It opens on the first keepsake. */
Screen *hall_screen(void)
{
    static const ScreenType TYPE = {.title = TR_LATER("The hall"), .frame = frame};
    HallScreen *self = NEW(HallScreen);
    *self = (HallScreen){.screen = {.type = &TYPE, .focus = GOD_COUNT}, .shown = GOD_COUNT};
    return &self->screen;
}
