#include "screens/match/prize.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/match/result_scenery.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"
#include "view/faces.h"
#include "view/presentation/keepsakes.h"
#include "view/presentation/patrons.h"

enum { GAP = 14 };

#define PINNED_AT_SECONDS 2.5F
#define LANDS_AT_SECONDS 0.55F
#define FALL_SECONDS 0.35F

typedef struct {
    Screen screen;
    Prizes prizes;
    int shown;
    float seconds;
} PrizeScreen;

static bool is_room(Exhibit prize)
{
    return prize.god == PATRON_NONE && prize.keepsake == KEEPSAKE_NONE;
}

Prizes prizes_claim(Game *game, const Attempt *attempt, const Awards *awards)
{
    Prizes prizes = {0};
    int index = campaign_find(game->campaign, attempt->match->record->mission);
    if (index < 0 || attempt_outcome(attempt) != OUTCOME_VICTORY)
        return prizes;
    const Level *mission = game->campaign->missions.items[index].level;
    CampaignPart part =
        mission && !attempt->earlier_best.won ? mission->campaign : (CampaignPart){0};
    Hall hall = hall_of(game->campaign, game->profile);
    if (part.god != PATRON_NONE)
        prizes.items[prizes.count++] = (Exhibit){.god = part.god};
    if (part.keepsake != KEEPSAKE_NONE)
        prizes.items[prizes.count++] = (Exhibit){.keepsake = part.keepsake};
    if (part.keepsake != KEEPSAKE_NONE && hall.chosen.keepsakes.count < hall.room) {
        hall_carry(&hall, part.keepsake);
        hall_store(&hall, game->profile);
    }
    int stars_before = hall.stars;
    for (int i = 0; i < awards->count; i++)
        stars_before -= awards->items[i].earned && !awards->items[i].had;
    if (hall.room > hall_room_for(stars_before) && !hall_is_empty(&hall))
        prizes.items[prizes.count++] = (Exhibit){0};
    return prizes;
}

/* It comes down onto the screen, and lands with a sound when its age is 0. */
static void draw_landing(Ui *ui, Rect box, Exhibit prize, float age)
{
    float height = glm_clamp(-age / FALL_SECONDS, 0, 1);
    Cutout look = {.swollen = ui->canvas->reduced_motion ? 0 : height * height, .faded = height};
    if (age < 0)
        ui_wake_in(ui, 0);
    else if (age < ui->delta)
        ui_sound(ui, prize.god != PATRON_NONE ? SOUND_HORN : SOUND_OBJECTIVE);
    if (!is_room(prize)) {
        exhibit_draw(ui->canvas, box, prize, look);
        return;
    }
    look.name = "honours/rosette";
    cutout_draw(ui->canvas, box, look);
    look.name = "honours/gold_star";
    cutout_draw(ui->canvas, rect_inset(box, 0.12F * box.w, 0), look);
}

void prizes_draw_pinned(Ui *ui, Rect box, const Prizes *prizes, float seconds)
{
    float side = floorf(box.w / MOST_PRIZES);
    Rect row = rect_cut_bottom(&box, side);
    for (int i = prizes->count - 1; i >= 0; i--)
        draw_landing(ui, rect_cut_right(&row, side), prizes->items[i],
                     seconds - PINNED_AT_SECONDS - FALL_SECONDS * (float)i);
}

/* Says what now becomes of the prize. */
static Phrase prospect_of(const Hall *hall, Exhibit prize)
{
    if (prize.god != PATRON_NONE)
        return phrase("%s", tr("A patron goes with you wherever the tale allows."));
    if (exhibit_is_chosen(hall, prize))
        return phrase("%s", tr("You carry it now. The hall is where you change that."));
    if (hall->chosen.keepsakes.count < hall->room)
        return phrase("%s", tr("You have room to carry it."));
    return phrase(tr("Your hands are full. To carry it you put back: %s"),
                  keepsake_title(hall->chosen.keepsakes.items[0]));
}

static void draw_card(Ui *ui, Rect cloth, const Hall *hall, Exhibit prize)
{
    Canvas *canvas = ui->canvas;
    bool compact = canvas->compact;
    Rect box = rect_inset(ui_linen(ui, cloth), GAP, compact ? -4 : 0);
    text_draw_line(canvas, rect_cut_top(&box, compact ? 36 : 54),
                   is_room(prize) ? tr("Room for another keepsake") : exhibit_title(prize),
                   BOLD(compact ? 28 : 42, COLOUR_MADDER, ALIGN_CENTRE));
    TextStyle aside = PLAIN(compact ? 16 : 20, COLOUR_BARK, ALIGN_CENTRE);
    if (is_room(prize)) {
        text_draw_centred(canvas, rect_cut_top(&box, box.h / 3),
                          tr("Your stars have bought a bigger sack."), aside);
        hall_draw_slots(canvas, rect_around(rect_centre(box), box.w, box.w / (MOST_CARRIED + 1)),
                        hall);
        return;
    }
    text_draw_centred(canvas, rect_cut_top(&box, compact ? 42 : 58), exhibit_story(prize), aside);
    text_draw_line(canvas, rect_cut_bottom(&box, compact ? 22 : 28), prospect_of(hall, prize).text,
                   BOLD(compact ? 14 : 17, COLOUR_MADDER, ALIGN_CENTRE));
    ornament_stitches(canvas, rect_cut_top(&box, GAP));
    ornament_stitches(canvas, rect_cut_bottom(&box, GAP));
    text_draw_centred(canvas, box, exhibit_rule(prize).text,
                      BOLD(compact ? 17 : 24, COLOUR_INK, ALIGN_CENTRE));
}

/* Returns whether the player has done with this prize. */
static bool buttons_frame(Game *game, Rect row, Hall *hall, Exhibit prize)
{
    Ui *ui = &game->ui;
    Rect left = rect_column(row, 0, 2, BUTTON_GAP);
    Rect right = rect_column(row, 1, 2, BUTTON_GAP);
    if (is_room(prize) || exhibit_is_chosen(hall, prize)) {
        bool done =
            ui_button(ui, right, (Button){.label = tr("Go on"), .primary = true, .key = KEY_BACK});
        if (ui_button(ui, left, (Button){.label = tr("The hall")}))
            game_go(game, (Destination){.to = SCREEN_HALL});
        return done;
    }
    bool is_god = prize.god != PATRON_NONE;
    Button take = {.label = is_god ? tr(patron_presentation(prize.god)->choice) : tr("Carry it"),
                   .primary = true};
    bool taken = ui_button(ui, right, take);
    if (taken) {
        exhibit_choose(hall, prize, true);
        hall_store(hall, game->profile);
    }
    Button leave = {.label = is_god ? tr("Not now") : tr("Hang it in the hall"), .key = KEY_BACK};
    return ui_button(ui, left, leave) || taken;
}

static void frame(Screen *screen, Game *game)
{
    PrizeScreen *self = (PrizeScreen *)screen;
    Ui *ui = &game->ui;
    ui_magnify(ui, LEAST_POINTS_WIDE, LEAST_POINTS_HIGH);
    bool compact = ui->canvas->compact;
    Exhibit prize = self->prizes.items[self->shown];
    Hall hall = hall_of(game->campaign, game->profile);
    self->seconds += ui->delta;
    Rect box = scenery_stage(ui->canvas);
    Rect left = rect_cut_left(&box, compact ? 320 : 500);
    rect_cut_left(&box, compact ? GAP : 2 * GAP);
    float tallness = prize.god != PATRON_NONE ? PORTRAIT_TALLNESS : 1;
    Scenery scenery = {.glad = true, .seconds = self->seconds};
    scenery_draw_sky(ui, scenery, rect_centre(left));
    draw_landing(ui, rect_around(rect_centre(left), left.w, left.w * tallness), prize,
                 self->seconds - LANDS_AT_SECONDS);
    Rect row = rect_cut_bottom(&box, BUTTON_HEIGHT);
    float birds = rect_cut_top(&box, compact ? 64 : 130).h;
    scenery_draw_sash(ui->canvas, scenery, rect_cut_top(&box, compact ? 44 : 66), birds,
                      is_room(prize)             ? tr("Well earned")
                      : prize.god != PATRON_NONE ? tr("A god is won")
                                                 : tr("A keepsake"));
    draw_card(ui, ui_arriving(ui, rect_inset(box, 6, compact ? GAP : 1.5F * GAP)), &hall, prize);
    if (!buttons_frame(game, row, &hall, prize))
        return;
    if (self->shown + 1 == self->prizes.count) {
        game_pop(game);
        return;
    }
    self->shown++;
    self->seconds = 0;
    ui->focus = 0;
}

Screen *prize_screen(const Prizes *prizes)
{
    static const ScreenType TYPE = {.title = TR_LATER("A prize"), .frame = frame};
    PrizeScreen *self = NEW(PrizeScreen);
    *self = (PrizeScreen){.screen.type = &TYPE, .prizes = *prizes};
    return &self->screen;
}
