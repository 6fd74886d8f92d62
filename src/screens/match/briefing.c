#include "screens/match/briefing.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/hud/carried.h"
#include "screens/match/aims.h"
#include "screens/words/words.h"
#include "store/player/hall.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"
#include "ui/scroll.h"
#include "view/faces.h"
#include "view/heraldry.h"
#include "view/presentation/patrons.h"

enum { CARD_WIDTH = 420, COMPACT_CARD_WIDTH = 372, GAP = 14, MOST_BAR_WIDTH = 760 };
enum { SIDE_WIDTH = 168, SIDE_HEIGHT = 46, NAME_HEIGHT = 21, MEDALLION = 76, SASH_HEIGHT = 46 };

typedef struct {
    Screen screen;
    Attempt *attempt;
    Scene *scene;
    Scroll scroll;
    Patron left_behind;
} Briefing;

static const char *story_of(const Level *level)
{
    if (!level->briefing && level_race(level))
        return tr("Every side has the same goal, and the first to reach it wins the land.");
    if (!level->briefing && level->objectives.count > 0)
        return tr("Meet every objective to win. Wild places never attack.");
    return level->briefing
               ? tr_story(level->briefing)
               : tr("The last tribe or team with a place or an army wins the land. Wild "
                    "places never attack, and you need not take them all.");
}

static void draw_speaker(Canvas *canvas, Rect *column, Voice voice)
{
    Rect row = rect_cut_top(column, canvas->compact ? 0.75F * MEDALLION : MEDALLION);
    face_draw_medallion(canvas, rect_cut_left(&row, row.h), face_of(voice));
    row = rect_around(rect_centre(row), row.w - 2 * GAP, SIDE_HEIGHT);
    text_draw_line(canvas, rect_cut_top(&row, NAME_HEIGHT + 4), character_title(voice.speaker),
                   BOLD(21, COLOUR_MADDER, ALIGN_LEFT));
    text_draw_line(canvas, row, character_epithet(voice.speaker),
                   PLAIN(15, COLOUR_BARK, ALIGN_LEFT));
    rect_cut_top(column, GAP / 2.0F);
}

void briefing_draw_story(Canvas *canvas, Rect *column, const Attempt *attempt)
{
    const Level *level = attempt->match->sim->level;
    if (level->briefing && level->briefing_voice.speaker != CHARACTER_NONE)
        draw_speaker(canvas, column, level->briefing_voice);
    TextStyle prose = PLAIN(canvas->compact ? 15 : 17, COLOUR_INK, ALIGN_LEFT);
    rect_cut_top(column, text_draw_paragraph(canvas, *column, story_of(level), prose));
    ornament_stitches(canvas, rect_cut_top(column, GAP + 4));
}

static Phrase standing_of(const Sim *sim, int player, int tribe)
{
    if (player == NO_TRIBE)
        return words_for_team(sim->level->tribes[tribe].team);
    return phrase("%s", tribe == player               ? tr("You")
                        : is_ally(sim, player, tribe) ? tr("Ally")
                                                      : tr("Enemy"));
}

/* A tribe with no chief is known by its god. */
static Character face_of_tribe(const LevelTribe *tribe)
{
    return tribe->chief == CHARACTER_NONE && tribe->patron != PATRON_NONE
               ? patron_presentation(tribe->patron)->character
               : tribe->chief;
}

static void draw_side(Canvas *canvas, Rect box, const Sim *sim, int player, int tribe)
{
    const Level *level = sim->level;
    Character chief = face_of_tribe(&level->tribes[tribe]);
    Rect face = rect_inset(rect_cut_left(&box, SIDE_HEIGHT), 1, 1);
    face_draw_medallion(canvas, face, (Face){.character = chief});
    if (chief == CHARACTER_NONE)
        emblem_draw(canvas, rect_centre(face), arms_of(level, tribe), 0.8F);
    else
        emblem_draw(canvas, VEC2(face.x + face.w - 5, face.y + face.h - 9), arms_of(level, tribe),
                    0.45F);
    box = rect_inset(box, 0, 3);
    rect_cut_left(&box, GAP / 2.0F);
    text_draw_line(canvas, rect_cut_top(&box, NAME_HEIGHT), owner_name(level, tribe).text,
                   BOLD(17, COLOUR_INK, ALIGN_LEFT));
    Phrase standing = standing_of(sim, player, tribe);
    Phrase led = phrase("%s, %s", standing.text, character_title(chief));
    bool hostile = player != NO_TRIBE && !sim_friends(sim, player, tribe);
    TextStyle style = BOLD(14, hostile ? COLOUR_MADDER : COLOUR_BARK, ALIGN_LEFT);
    bool has_room = chief != CHARACTER_NONE && text_width(canvas, led.text, style) <= box.w;
    text_draw_line(canvas, box, has_room ? led.text : standing.text, style);
}

static int rows_of_sides(Canvas *canvas, const Level *level, float width)
{
    float widest = SIDE_WIDTH;
    for (int t = 0; t < level->tribe_count; t++)
        widest = fmaxf(widest,
                       SIDE_HEIGHT + GAP +
                           text_width(canvas, owner_name(level, t).text, BOLD(15, 0, ALIGN_LEFT)));
    int most_across = MAX(1, (int)(width / widest));
    return (level->tribe_count + most_across - 1) / most_across;
}

void briefing_draw_sides(Canvas *canvas, Rect *column, const Attempt *attempt)
{
    const Sim *sim = attempt->match->sim;
    int rows = rows_of_sides(canvas, sim->level, column->w);
    int across = (sim->level->tribe_count + rows - 1) / rows;
    Rect row = {0};
    for (int t = 0; t < sim->level->tribe_count; t++) {
        row = t % across == 0 ? rect_cut_top(column, SIDE_HEIGHT) : row;
        draw_side(canvas, rect_column(row, t % across, across, 0), sim, attempt->seat->tribe, t);
    }
}

typedef struct {
    Rect sash, card, sides, bar;
    Margins field;
} BriefingLayout;

static BriefingLayout lay_out(Ui *ui, const Level *level)
{
    ui_magnify(ui, MAGNIFIED_POINTS_WIDE, MAGNIFIED_POINTS_HIGH);
    bool compact = ui->canvas->compact;
    Rect window = ui->canvas->bounds;
    float edge = compact ? GAP / 2 + 1 : GAP + 4;
    Rect room = rect_inset(window, edge, edge);
    BriefingLayout layout = {.card =
                                 rect_cut_left(&room, compact ? COMPACT_CARD_WIDTH : CARD_WIDTH)};
    layout.sash = rect_inset(rect_cut_top(&layout.card, compact ? 34 : SASH_HEIGHT), -edge / 2, 0);
    rect_cut_top(&layout.card, GAP - 2);
    rect_cut_left(&room, GAP + 4);

    float width = fminf(room.w, (float)level->tribe_count * 1.3F * SIDE_WIDTH + 2 * LINEN_MARGIN);
    int rows = rows_of_sides(ui->canvas, level, width - 2 * LINEN_MARGIN);
    Rect top = rect_cut_top(&room, (float)(rows * SIDE_HEIGHT + 2 * GAP - 4));
    layout.sides = rect_around(rect_centre(top), width, top.h);
    Rect bottom = rect_cut_bottom(&room, BUTTON_HEIGHT);
    layout.bar = rect_around(rect_centre(bottom), fminf(bottom.w, MOST_BAR_WIDTH), bottom.h);
    layout.field = (Margins){.left = room.x - GAP / 2.0F,
                             .right = GAP / 2.0F,
                             .top = room.y,
                             .bottom = window.h - room.y - room.h + edge / 2,
                             .is_overview = true};
    return layout;
}

/* Returns the player's chosen patron if this is a mission that does not allow that god. */
static Patron patron_left_behind(const Game *game, const Attempt *attempt)
{
    const Record *record = attempt->match->record;
    if (!record->mission || !game->profile || attempt->options.together ||
        record->level->tribes[level_hero(record->level)].patron != PATRON_NONE)
        return PATRON_NONE;
    Patron chosen = hall_of(game->campaign, game->profile).chosen.patron;
    return record->level->campaign.welcomes[chosen] ? PATRON_NONE : chosen;
}

static void draw_absence(Canvas *canvas, Rect *column, Patron patron)
{
    Phrase text = phrase(tr("%s has no part in this tale, so you go without a patron."),
                         patron_title(patron));
    TextStyle style = BOLD(15, COLOUR_MADDER, ALIGN_LEFT);
    Rect words = *column;
    Rect face = rect_cut_left(&words, SIDE_HEIGHT);
    rect_cut_left(&words, GAP / 2.0F);
    face_draw_medallion(
        canvas, rect_cut_top(&face, SIDE_HEIGHT),
        (Face){.character = patron_presentation(patron)->character, .look.greyed = true});
    rect_cut_top(column,
                 fmaxf(SIDE_HEIGHT, text_draw_paragraph(canvas, words, text.text, style)) + GAP);
}

/* A player who has just read the story on the campaign's card is not told it again. */
static void write_card(Canvas *canvas, Rect *column, const Briefing *briefing)
{
    const Attempt *attempt = briefing->attempt;
    if (briefing->left_behind != PATRON_NONE)
        draw_absence(canvas, column, briefing->left_behind);
    if (!attempt->options.story_told)
        briefing_draw_story(canvas, column, attempt);
    aims_draw(canvas, column, attempt->match->sim, attempt->seat->tribe, attempt->earlier_best);
    /* What the others carry is news, so it must not be scrolled out of sight. */
    carried_list_others(canvas, column, attempt->match->sim->level, attempt->seat->tribe);
    carried_list_own(canvas, column, attempt->match->sim->level, attempt->seat->tribe);
}

/* The card is no longer than its words, as they were measured in the last frame. */
static void card_frame(Briefing *briefing, Ui *ui, Rect box)
{
    if (briefing->scroll.height > 0)
        box.h = fminf(box.h, ceilf(briefing->scroll.height) + 2 * LARGE_LINEN_MARGIN);
    Rect column = ui_scroll_begin(ui, &briefing->scroll, ui_linen(ui, box));
    write_card(ui->canvas, &column, briefing);
    ui_scroll_end(ui, &briefing->scroll, column);
}

static void frame(Screen *screen, Game *game)
{
    Briefing *briefing = (Briefing *)screen;
    Attempt *attempt = briefing->attempt;
    const Level *level = attempt->match->sim->level;
    Ui *ui = &game->ui;
    BriefingLayout layout = lay_out(ui, level);
    Rect row = layout.bar;
    float side = 0.27F * row.w;
    if (ui_button(ui, rect_cut_right(&row, side), (Button){.label = tr("Begin"), .primary = true}))
        game_pop(game);
    if (!attempt->options.together &&
        ui_button(ui, rect_cut_left(&row, side), (Button){.label = tr("Back"), .key = KEY_BACK}))
        attempt_go_back(attempt, game);
    difficulty_control(game, rect_inset(row, BUTTON_GAP, 0), attempt->match);
    ui_linen(ui, layout.sides);
    Rect sides = rect_inset(layout.sides, LINEN_MARGIN, GAP - 2);
    briefing_draw_sides(ui->canvas, &sides, attempt);
    card_frame(briefing, ui, ui_arriving(ui, layout.card));
    ui_cover(ui, layout.sash);
    ui_sash(ui, layout.sash, words_for_title(level->title).text);
}

/* The field is fitted into what the briefing leaves, and glides back when the match begins. */
static void advance(Screen *screen, Game *game, bool on_top)
{
    Scene *scene = ((Briefing *)screen)->scene;
    if (!on_top)
        return;
    scene->viewport.margins = lay_out(&game->ui, scene->stage.level).field;
    viewport_update(&scene->viewport, game->ui.canvas, INFINITY);
    scene_advance(scene, 0, false);
}

Screen *briefing_screen(const Game *game, Attempt *attempt, Scene *scene)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Briefing"), .frame = frame, .advance = advance};
    Briefing *briefing = NEW(Briefing);
    *briefing = (Briefing){.screen.type = &TYPE,
                           .attempt = attempt,
                           .scene = scene,
                           .left_behind = patron_left_behind(game, attempt)};
    return &briefing->screen;
}
