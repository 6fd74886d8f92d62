#include "screens/story/conversation.h"

#include "screens/story/speech_card.h"
#include "view/faces.h"

enum { EDGE = 10, WIDEST_CARD = 900, NAME_ROOM = 16 };

#define PORTRAIT_SHARE 0.185F /* A portrait takes this much of the window's width. */
#define COMPACT_PORTRAIT_SHARE 0.15F
#define LISTENER_SHRINKS 0.22F
#define TURN_SECONDS 0.18F

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } Side;

typedef struct {
    Screen screen;
    const ClauseList *lines;
    Scene *scene;
    const Sim *sim;
    Viewport view_before;

    int line;
    Voice sides[SIDE_COUNT]; /* Whoever last spoke from each side stays there to listen. */
    Side speaking;
    float turn; /* It rises from 0 to 1 as the floor passes from one side to the other. */
} Conversation;

static Side other_side(Side side)
{
    return side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}

/* The chiefs of the hero's side stand on the left, and others on the right. Anyone else faces the
 * last speaker. */
static Side side_for(const Conversation *self, Character speaker)
{
    const Level *level = self->sim->level;
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (self->sides[side].speaker == speaker)
            return side;
    for (int t = 0; t < level->tribe_count; t++)
        if (level->tribes[t].chief == speaker)
            return sim_friends(self->sim, t, level_hero(level)) ? SIDE_LEFT : SIDE_RIGHT;
    return other_side(self->speaking);
}

static void show_line(Conversation *self, int line)
{
    Voice voice = self->lines->items[line].voice;
    self->line = line;
    if (voice.speaker == CHARACTER_NONE)
        return;
    Side side = side_for(self, voice.speaker);
    self->turn = side == self->speaking && line > 0 ? 1 : 0;
    self->sides[side] = voice;
    self->speaking = side;
}

static Speech speech_of(const Conversation *self, int line)
{
    const Clause *clause = &self->lines->items[line];
    return (Speech){.voice = clause->voice,
                    .text = tr_story(clause->text),
                    .line = line,
                    .line_count = self->lines->count};
}

static float portrait_width(const Canvas *canvas)
{
    return roundf(canvas->bounds.w * (canvas->compact ? COMPACT_PORTRAIT_SHARE : PORTRAIT_SHARE));
}

/* The card fits the longest line, so that nothing moves from one line to the next. */
static Rect card_place(const Conversation *self, Canvas *canvas)
{
    Rect window = canvas->bounds;
    float width = fminf(window.w - 2 * (portrait_width(canvas) + EDGE), WIDEST_CARD);
    float height = 0;
    for (int i = 0; i < self->lines->count; i++)
        height = fmaxf(height, speech_card_height(canvas, width, speech_of(self, i)));
    return (Rect){(window.w - width) / 2, window.h - EDGE - height, width, height};
}

static void draw_portrait(const Conversation *self, Canvas *canvas, Rect card, Side side)
{
    float width = portrait_width(canvas);
    float height = width * PORTRAIT_TALLNESS;
    bool alone = self->line == 0;
    float listening = side == self->speaking ? 1 - self->turn : self->turn;
    Face face = face_of(self->sides[side]);
    face.look.mirrored = side == SIDE_RIGHT;
    face.look.swollen = -LISTENER_SHRINKS * listening;
    face.look.faded = alone ? listening : 0;
    Rect box = {side == SIDE_LEFT ? card.x - width - EDGE / 2.0F : card.x + card.w + EDGE / 2.0F,
                card.y + card.h + EDGE / 2.0F - height * (1 + face.look.swollen / 2), width,
                height};
    face_draw_portrait(canvas, box, face);
}

static void draw_field(Screen *screen, Game *game)
{
    Conversation *self = (Conversation *)screen;
    Ui *ui = &game->ui;
    ui_magnify(ui, MAGNIFIED_POINTS_WIDE, MAGNIFIED_POINTS_HIGH);
    Rect card = card_place(self, ui->canvas);
    self->scene->viewport.margins = (Margins){.left = card.x,
                                              .right = card.x,
                                              .top = EDGE,
                                              .bottom = ui->canvas->bounds.h - card.y + NAME_ROOM};
    if (scene_advance(self->scene, ui->delta, false))
        ui_wake_in(ui, 0);
    scene_draw(self->scene, self->sim, 0);
}

static void frame(Screen *screen, Game *game)
{
    Conversation *self = (Conversation *)screen;
    Ui *ui = &game->ui;
    draw_field(screen, game);
    game_play_music(game, MUSIC_MATCH);
    self->turn = ui->canvas->reduced_motion ? 1 : fminf(1, self->turn + ui->delta / TURN_SECONDS);
    if (self->turn < 1)
        ui_wake_in(ui, 0);
    Rect card = card_place(self, ui->canvas);
    for (Side side = 0; side < SIDE_COUNT; side++)
        draw_portrait(self, ui->canvas, card, side);
    int next = speech_card_frame(ui, card, speech_of(self, self->line));
    if (next == self->lines->count) {
        self->scene->viewport = self->view_before;
        game_pop(game);
    } else if (next != self->line) {
        show_line(self, next);
        ui_wake_in(ui, 0);
    }
}

void conversation_open(Game *game, const ClauseList *lines, Scene *scene, const Sim *sim)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Conversation"), .frame = frame, .backdrop = draw_field};
    if (lines->count == 0)
        return;
    Conversation *self = NEW(Conversation);
    *self = (Conversation){.screen.type = &TYPE,
                           .lines = lines,
                           .scene = scene,
                           .sim = sim,
                           .view_before = scene->viewport,
                           .speaking = SIDE_RIGHT};
    show_line(self, 0);
    /* The match's last news would lie over the first line. */
    toast_dismiss_news(&game->toast);
    game_push(game, &self->screen);
}
