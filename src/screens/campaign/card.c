#include "screens/campaign/card.h"

#include "base/language.h"
#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/hall/exhibit.h"
#include "screens/words/words.h"
#include "ui/ornament.h"
#include "view/portrait.h"

enum { GAP = 10, STAR_SIZE = 20, STAR_COLUMN = 34, LEAST_STAR_ROW = 27 };

const char *card_title(const Mission *mission)
{
    return mission->level ? tr_story(mission->level->title) : mission->name;
}

void card_draw_star(Canvas *canvas, vec2s at, float size, bool earned)
{
    vector_icon(canvas, "star", at, size * 1.35F, COLOUR_INK);
    vector_icon(canvas, "star", at, size, earned ? COLOUR_GOLD : COLOUR_RULE);
}

static Phrase chapter_heading(int index)
{
    static const char *const TITLES[] = {TR_LATER("The Forest"), TR_LATER("The Neighbours"),
                                         TR_LATER("Krak and the Dragon"), TR_LATER("Wanda"),
                                         TR_LATER("Great Moravia")};
    int chapter = campaign_chapter(index);
    return chapter < COUNT_OF(TITLES)
               ? phrase(tr("Chapter %d: %s"), chapter + 1, tr(TITLES[chapter]))
               : phrase(tr("Chapter %d"), chapter + 1);
}

static void draw_heading(Canvas *canvas, Rect *box, int index, const Mission *mission)
{
    const float least_size = 19;
    Rect above = rect_cut_top(box, 20);
    if (mission->level)
        above.w -=
            GAP + text_draw_line(canvas, above, tr(SEASON_TITLES[mission->level->land.season]),
                                 PLAIN(15, COLOUR_BARK, ALIGN_RIGHT));
    text_draw_line(canvas, above, chapter_heading(index).text, BOLD(15, COLOUR_BARK, ALIGN_LEFT));
    Phrase title = phrase("%d. %.200s", index + 1, card_title(mission));
    TextStyle type = BOLD(canvas->compact ? 23 : 28, COLOUR_MADDER, ALIGN_LEFT);
    type = text_fit_line(canvas, box->w, title.text, type, least_size);
    text_draw_line(canvas, rect_cut_top(box, canvas->compact ? 30 : 40), title.text, type);
}

static Phrase what_it_takes(const Level *level, MissionResult best, MissionStar star)
{
    static const char *const WON_ON[DIFFICULTY_COUNT] = {
        TR_LATER("Won on Gentle"), TR_LATER("Won on Fair"), TR_LATER("Won on Fierce")};
    if (star == STAR_WIN && !best.won && level->objectives.count == 1)
        return words_for_objective_in_full(level, level_objective(level, 0));
    if (star == STAR_WIN)
        return phrase("%s", best.won ? tr(WON_ON[best.hardest]) : tr("Win the mission"));
    if (star == STAR_PAR)
        return words_for_par(level);
    return words_for_objective_in_full(level, level_objective(level, CHALLENGE));
}

/* Takes its row off the bottom of the box. */
static void draw_star(Canvas *canvas, Rect *box, const Level *level, MissionResult best,
                      MissionStar star)
{
    bool earned = star_is_earned(level, best, star);
    TextStyle type = PLAIN(16, earned ? COLOUR_INK : COLOUR_BARK, ALIGN_LEFT);
    Phrase needs = what_it_takes(level, best, star);
    Rect two_lines = {0, 0, box->w - STAR_COLUMN, 2 * LEAST_STAR_ROW};
    type = text_fit_paragraph(canvas, two_lines, needs.text, type, 13);
    float height = text_paragraph_height(canvas, two_lines, needs.text, type);
    Rect row = rect_cut_bottom(box, fmaxf(LEAST_STAR_ROW, height + 4));
    Rect sign = rect_cut_left(&row, STAR_COLUMN);
    ornament_star(canvas, VEC2(sign.x + STAR_SIZE / 2.0F + 2, rect_centre(sign).y - 1), earned);
    if (star == STAR_WIN && best.has_time)
        text_draw_line(canvas, row,
                       phrase(best.rewound ? tr("Best %s, rewound") : tr("Best %s"),
                              words_for_time(best.best_ticks).text)
                           .text,
                       BOLD(15, COLOUR_MADDER, ALIGN_RIGHT));
    text_draw_paragraph(canvas, (Rect){row.x, row.y + (row.h - height) / 2, row.w, row.h},
                        needs.text, type);
}

/* What the mission gives is pinned to a corner of its picture. */
static void draw_prizes(Canvas *canvas, Rect picture, CampaignPart part)
{
    enum { SIDE = 64 };
    Rect row = rect_cut_bottom(&picture, SIDE);
    if (part.keepsake != KEEPSAKE_NONE)
        exhibit_draw(canvas, rect_cut_right(&row, SIDE), (Exhibit){.keepsake = part.keepsake},
                     (Cutout){0});
    if (part.god != PATRON_NONE)
        exhibit_draw(canvas, rect_cut_right(&row, SIDE), (Exhibit){.god = part.god}, (Cutout){0});
}

static void draw_story(Canvas *canvas, Rect box, const Mission *mission, const Image *portrait)
{
    const float least_picture = 70;
    const float most_picture = 0.62F * box.w;
    const char *text = mission->level->briefing ? tr_story(mission->level->briefing) : "";
    TextStyle type = text_fit_paragraph(canvas, box, text, PLAIN(16, COLOUR_INK, ALIGN_LEFT), 12);
    float spare = box.h - text_paragraph_height(canvas, box, text, type) - GAP;
    if (spare >= least_picture) {
        Rect picture = rect_cut_top(&box, floorf(fminf(spare, most_picture)));
        rect_cut_top(&box, GAP);
        canvas_fill(canvas, picture, COLOUR_INK);
        portrait_draw(canvas, picture, portrait, hash_text(0, mission->name));
        vector_outline(canvas, rect_inset(picture, -1, -1), 3, 2, COLOUR_BARK);
        draw_prizes(canvas, rect_inset(picture, 3, 3), mission->level->campaign);
    }
    text_draw_paragraph(canvas, box, text, type);
}

void card_draw(Game *game, Rect box, int index, const Image *portrait)
{
    Canvas *canvas = game->ui.canvas;
    const Mission *mission = &game->campaign->missions.items[index];
    ornament_sheet(canvas, rect_inset(box, -GAP / 2.0F, 0), COLOUR_LINEN, HEM_SCALLOPS);
    box = rect_inset(box, GAP + 2, GAP + 2);
    draw_heading(canvas, &box, index, mission);
    if (!mission->level) {
        text_draw_line(canvas, rect_cut_top(&box, 30), tr("This mission's file is faulty"),
                       BOLD(17, COLOUR_INK, ALIGN_LEFT));
        text_draw_paragraph(canvas, box, mission->error.message,
                            PLAIN(15, COLOUR_MADDER, ALIGN_LEFT));
        return;
    }
    MissionResult best = profile_mission(game->profile, mission->name, mission->version);
    for (int star = STAR_COUNT - 1; star >= 0; star--)
        if (star_is_offered(mission->level, (MissionStar)star))
            draw_star(canvas, &box, mission->level, best, (MissionStar)star);
    ornament_stitches(canvas, rect_cut_bottom(&box, GAP + 2));
    draw_story(canvas, box, mission, portrait);
}
