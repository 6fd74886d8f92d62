/* After a win, the player takes one of the keepsakes that are offered. */

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/match/result_scenery.h"
#include "screens/saga/baggage_bar.h"
#include "screens/saga/saga_screens.h"
#include "screens/saga/saga_words.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"
#include "view/presentation/keepsakes.h"

enum { GAP = 14, SIDE_BUTTON = 230, COMPACT_SIDE_BUTTON = 180 };

#define FALL_SECONDS 0.3F

typedef struct {
    Screen screen;
    SagaRun run;
    float seconds;
} Spoils;

static void take(Spoils *self, Game *game, Keepsake keepsake)
{
    saga_take(&self->run, keepsake);
    sagas_keep(game->profile, &self->run);
    ui_sound(&game->ui, SOUND_OBJECTIVE);
    game_pop(game);
}

/* The keepsakes come down onto their cards one after another. */
static Cutout falling_look(Ui *ui, float age)
{
    float height = ui->canvas->reduced_motion ? 0 : glm_clamp_zo(1 - age / FALL_SECONDS);
    if (height > 0)
        ui_wake_in(ui, 0);
    return (Cutout){.swollen = 0.6F * height * height, .faded = height};
}

/* All but a common keepsake's is on a ribbon, to be seen at a glance. */
static void draw_rarity(Canvas *canvas, Rect row, Rarity rarity, bool known)
{
    Phrase text = phrase(known ? "%s" : tr("%s, and new to you"), rarity_title(rarity));
    TextStyle style = PLAIN(15, COLOUR_BARK, ALIGN_CENTRE);
    if (rarity != RARITY_COMMON) {
        bool rare = rarity == RARITY_RARE;
        style = BOLD(15, rare ? COLOUR_INK : COLOUR_LINEN, ALIGN_CENTRE);
        float width = fminf(text_width(canvas, text.text, style) + 2 * GAP, row.w);
        vector_box(canvas, rect_around(rect_centre(row), width, row.h + 2), row.h / 2,
                   rare ? COLOUR_GOLD : COLOUR_RAISED);
    }
    text_draw_line(canvas, row, text.text, style);
}

static bool card_frame(Game *game, Rect cloth, Keepsake keepsake, float age)
{
    Ui *ui = &game->ui;
    Canvas *canvas = ui->canvas;
    bool compact = canvas->compact;
    Interaction interaction =
        ui_button_interact(ui, cloth, (Button){.name = keepsake_title(keepsake)});
    if (interaction.focused) {
        vector_box(canvas, rect_inset(cloth, -12, -12), 12, COLOUR_INK);
        vector_box(canvas, rect_inset(cloth, -10, -10), 10, COLOUR_GOLD);
    }
    Rect box = rect_inset(linen_draw(canvas, cloth), compact ? 0 : -6, compact ? -4 : -12);
    if (!compact) {
        text_draw_centred(canvas, rect_inset(rect_cut_bottom(&box, 62), 12, 0),
                          keepsake_story(keepsake), PLAIN(15, COLOUR_BARK, ALIGN_CENTRE));
        ornament_stitches(canvas, rect_cut_bottom(&box, GAP / 2.0F));
    }
    text_draw_centred(canvas, rect_cut_bottom(&box, compact ? 92 : 100),
                      words_for_keepsake(keepsake).text,
                      BOLD(compact ? 15 : 18, COLOUR_INK, ALIGN_CENTRE));
    draw_rarity(canvas, rect_cut_bottom(&box, 20), KEEPSAKE_RULES[keepsake].rarity,
                sagas_chronicle(game->profile)->found[keepsake]);
    text_draw_line(canvas, rect_cut_bottom(&box, compact ? 26 : 34), keepsake_title(keepsake),
                   BOLD(compact ? 20 : 25, COLOUR_MADDER, ALIGN_CENTRE));
    keepsake_draw(canvas, box, keepsake, falling_look(ui, age));
    return interaction.clicked;
}

static void footer_frame(Spoils *self, Game *game, Rect row)
{
    Ui *ui = &game->ui;
    float width = ui->canvas->compact ? COMPACT_SIDE_BUTTON : SIDE_BUTTON;
    if (ui_button(ui, rect_cut_left(&row, width),
                  (Button){.label = tr("See the river"), .key = KEY_BACK}))
        game_pop(game);
    SagaRun declined = self->run;
    saga_take(&declined, KEEPSAKE_NONE);
    Phrase glory = phrase(tr("%+d to the score"), declined.baggage.glory - self->run.baggage.glory);
    if (ui_button(ui, rect_cut_right(&row, width),
                  (Button){.label = tr("Take none"), .detail = glory.text, .text_size = 17}))
        take(self, game, KEEPSAKE_NONE);
    baggage_keepsakes(ui, rect_inset(row, GAP, 0), &self->run);
}

static void frame(Screen *screen, Game *game)
{
    Spoils *self = (Spoils *)screen;
    Ui *ui = &game->ui;
    bool compact = ui->canvas->compact;
    const KeepsakeList offer = self->run.offer;
    self->seconds += ui->delta;
    Rect box = scenery_stage(ui->canvas);
    scenery_draw_sky(ui, (Scenery){.glad = true, .seconds = self->seconds}, rect_centre(box));
    Rect heading = rect_cut_top(&box, compact ? 38 : 60);
    ui_sash(ui, heading, tr(screen->type->title));
    baggage_chances(ui, rect_inset(heading, GAP, 0), ALIGN_LEFT, &self->run);
    Rect news = rect_cut_top(&box, compact ? 34 : 52);
    Prize prize = saga_stop(&self->run)->prize;
    if (prize != PRIZE_NONE)
        ui_caption(ui, VEC2(rect_centre(news).x, news.y + 0.4F * news.h),
                   words_for_prize(prize, PRIZE_AMOUNTS[prize]).text, compact ? 14 : 17,
                   COLOUR_GOLD);
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    rect_cut_bottom(&box, compact ? GAP + 2 : 2 * GAP);
    float step = (box.w - (compact ? 0 : 60.0F)) / SAGA_OFFERED;
    box = ui_arriving(ui, rect_around(rect_centre(box), step * (float)offer.count, box.h));
    for (int i = 0; i < offer.count; i++)
        if (card_frame(game, rect_inset(rect_column(box, i, offer.count, 0), compact ? GAP : 20, 0),
                       offer.items[i], self->seconds - FALL_SECONDS * (float)(i + 1) / 2))
            take(self, game, offer.items[i]);
    footer_frame(self, game, footer);
}

Screen *spoils_screen(const SagaRun *run)
{
    static const ScreenType TYPE = {.title = TR_LATER("Take one keepsake"), .frame = frame};
    Spoils *self = NEW(Spoils);
    *self = (Spoils){.screen.type = &TYPE, .run = *run};
    return &self->screen;
}
