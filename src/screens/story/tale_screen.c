#include "screens/story/tale_screen.h"

#include "gfx/diorama.h"
#include "gfx/text_layout.h"
#include "screens/story/credits.h"
#include "screens/story/speech_card.h"
#include "ui/ornament.h"

enum { BAND = 16, CARD_WIDTH = 940, COMPACT_CARD_WIDTH = 850, CARD_GAP = 8 };

/* Once every piece is in its place, nothing moves fast enough to need more frames. */
#define IDLE_FRAME_SECONDS (1.0F / 30)

/* A frame that bakes a large piece must not swallow its entrance. */
#define LONGEST_STEP 0.05F

typedef struct {
    Screen screen;
    Tale tale;
    Diorama *diorama;
    int line; /* The credits come after the last. */
} TaleScreen;

/* Tales are remembered beside the features that have been introduced. */
static Phrase name_in_settings(Tale tale)
{
    return phrase("tale-%s", TALES[tale].scene);
}

bool tale_was_told(const Game *game, Tale tale)
{
    Settings settings = profile_settings(game->profile);
    return introduced_has(&settings.introduced, name_in_settings(tale).text);
}

void tale_remember(Game *game, Tale tale)
{
    Settings settings = profile_settings(game->profile);
    introduced_add(&settings.introduced, name_in_settings(tale).text);
    profile_set_settings(game->profile, settings);
}

static Rect stage_in(Rect window)
{
    float scale = fminf(window.w / DIORAMA_WIDTH, window.h / DIORAMA_HEIGHT);
    return rect_around(rect_centre(window), DIORAMA_WIDTH * scale, DIORAMA_HEIGHT * scale);
}

static void write_with_shadow(Canvas *canvas, vec2s at, const char *text, TextStyle style)
{
    TextStyle shadow = style;
    shadow.colour = COLOUR_INK;
    text_draw_at(canvas, glms_vec2_adds(at, ceilf(style.size / 20)), text, shadow);
    text_draw_at(canvas, at, text, style);
}

static void draw_title(Canvas *canvas, Rect stage, Tale tale)
{
    float unit = stage.w / DIORAMA_WIDTH;
    int chapter = (int)tale - TALE_OF_FIRST_CHAPTER;
    vec2s at = VEC2(stage.x + 56 * unit, stage.y + BAND + 44 * unit);
    if (chapter >= 0 && chapter < TOLD_CHAPTERS) {
        write_with_shadow(canvas, at, phrase(tr("Chapter %d"), chapter + 1).text,
                          BOLD(roundf(29 * unit), COLOUR_GOLD, ALIGN_LEFT));
        at.y += 42 * unit;
    }
    at.y += 14 * unit;
    write_with_shadow(canvas, at, tr(TALES[tale].title),
                      BOLD(roundf(62 * unit), COLOUR_LINEN, ALIGN_LEFT));
}

static void draw_stage(Screen *screen, Game *game)
{
    const TaleScreen *self = (TaleScreen *)screen;
    Canvas *canvas = game->ui.canvas;
    Rect stage = stage_in(canvas->bounds);
    canvas_fill(canvas, canvas->bounds, COLOUR_PANEL);
    diorama_draw(self->diorama, canvas, stage);
    if (self->line < tale_line_count(self->tale))
        draw_title(canvas, stage, self->tale);
    /* These hem the stage in a window that is wider than it. */
    ornament_band(canvas, (Rect){stage.x - BAND, stage.y, BAND, stage.h});
    ornament_band(canvas, (Rect){stage.x + stage.w, stage.y, BAND, stage.h});
    ornament_band(canvas, rect_cut_top(&stage, BAND));
    if (!canvas->compact)
        ornament_band(canvas, rect_cut_bottom(&stage, BAND));
}

/* The card hangs below the stage where the window is tall enough, and otherwise lies over it. */
static int card_frame(const TaleScreen *self, Ui *ui)
{
    Canvas *canvas = ui->canvas;
    const TaleLine *line = &TALES[self->tale].lines[self->line];
    Speech speech = {.voice = {.speaker = CHARACTER_BEEKEEPER, .mood = line->mood},
                     .text = tr_story(line->text),
                     .line = self->line,
                     .line_count = tale_line_count(self->tale),
                     .shows_face = true};
    Rect stage = stage_in(canvas->bounds);
    float width = canvas->compact ? COMPACT_CARD_WIDTH : CARD_WIDTH;
    Rect card = {rect_centre(stage).x - width / 2 + BAND, stage.y + stage.h + 2 * CARD_GAP, width,
                 speech_card_height(canvas, width, speech)};
    Rect room = rect_inset(canvas->bounds, 0, canvas->compact ? CARD_GAP : CARD_GAP + BAND / 2);
    return speech_card_frame(ui, rect_kept_in(card, room), speech);
}

static void frame(Screen *screen, Game *game)
{
    TaleScreen *self = (TaleScreen *)screen;
    Ui *ui = &game->ui;
    int count = tale_line_count(self->tale);
    game_play_music(game, MUSIC_MENU);
    bool entering = diorama_advance(self->diorama, fminf(ui->delta, LONGEST_STEP), self->line);
    if (!ui->canvas->reduced_motion)
        ui_wake_in(ui, entering ? 0 : IDLE_FRAME_SECONDS);
    draw_stage(screen, game);
    int line = self->line;
    self->line = line < count ? card_frame(self, ui) : line + credits_frame(ui);
    if (self->line != line)
        ui_wake_in(ui, 0);
    if (self->line == count && line < count)
        ui_reset(ui, 0);
    if (self->line == count + (self->tale == TALE_ENDING)) {
        tale_remember(game, self->tale);
        game_pop(game);
    }
}

/* A scene's pictures are large, and would otherwise stay in memory well into the match. */
static void close_screen(Screen *screen, Game *game)
{
    diorama_free(((TaleScreen *)screen)->diorama);
    picture_cache_clear(&game->ui.canvas->cache);
}

Screen *tale_screen(Game *game, Tale tale)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Tale"), .frame = frame, .backdrop = draw_stage, .close = close_screen};
    TaleScreen *self = NEW(TaleScreen);
    *self = (TaleScreen){.screen.type = &TYPE,
                         .tale = tale,
                         .diorama = diorama_open(game->ui.canvas, TALES[tale].scene)};
    return &self->screen;
}

void tale_tell_once(Game *game, Tale tale)
{
    if (game->profile && !tale_was_told(game, tale))
        game_push(game, tale_screen(game, tale));
}

void tale_tell_chapter_once(Game *game, const char *mission)
{
    int index = campaign_find(game->campaign, mission);
    if (index >= 0 && campaign_chapter(index) < TOLD_CHAPTERS)
        tale_tell_once(game, (Tale)(TALE_OF_FIRST_CHAPTER + campaign_chapter(index)));
}
