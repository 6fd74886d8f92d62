#include "screens/library/level_card.h"

#include "base/language.h"
#include "base/os.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level/validate.h"
#include "level_edit/terrain_level.h"
#include "screens/library/entry.h"
#include "screens/words/words.h"
#include "ui/panel.h"

enum { WIDTH = 1000, GAP = 24, TITLE_HEIGHT = 44, FACTS_HEIGHT = 26, SIGN_SIZE = 64 };
enum { HEIGHT = DIALOG_TRIM + PAINTING_HEIGHT + TITLE_HEIGHT + FACTS_HEIGHT };

bool level_is_ready(const Level *level)
{
    Problems problems = {0};
    level_find_problems(level, &problems);
    bool ready = problems.count == 0;
    LIST_FREE(&problems);
    return ready;
}

void play_copy_of(Game *game, const Level *level)
{
    Level *copy = level_copy(level);
    if (level_finish(copy, &(Error){0}))
        game_go(game, (Destination){.to = SCREEN_MATCH, .match = match_start(record_create(copy))});
    else
        level_free(copy);
}

LevelCard level_card_create(Level *level)
{
    return (LevelCard){.level = level,
                       .ready = level_is_ready(level),
                       .plan = terrain_level_of(level),
                       .key = (uint64_t)os_now()};
}

void level_card_free(LevelCard *card)
{
    portrait_maker_clear(&card->maker);
    image_free(&card->picture);
    level_free(card->plan);
    level_free(card->level);
}

static void draw_facts(Canvas *canvas, Rect line, const LevelCard *card)
{
    int tribes = card->level->tribe_count;
    entry_draw_places(canvas, &line, card->level);
    entry_draw_fact(canvas, &line, "flag",
                    phrase(tr_count("%d tribe", "%d tribes", tribes), tribes).text);
    if (!card->ready)
        entry_draw_state(canvas, &line, tr("Unfinished"), COLOUR_BAD);
}

Rect level_card_draw(LevelCard *card, Ui *ui, const char *heading)
{
    Canvas *canvas = ui->canvas;
    if (card->picture.width == 0) {
        card->picture =
            portrait_maker_advance(&card->maker, canvas, painting_box(canvas), card->plan);
        ui_wake_in(ui, 0);
    }
    Rect box = ui_page(ui, WIDTH, HEIGHT, heading);
    Rect left = rect_cut_left(&box, box.w * PAINTING_WIDTH / (WIDTH - 2 * DIALOG_MARGIN));
    rect_cut_left(&box, GAP);
    draw_facts(canvas, rect_cut_bottom(&left, FACTS_HEIGHT), card);
    text_draw_line(canvas, rect_cut_bottom(&left, TITLE_HEIGHT),
                   words_for_title(card->level->title).text, BOLD(26, COLOUR_LINEN, ALIGN_LEFT));
    canvas_fill(canvas, left, COLOUR_INK);
    vector_icon(canvas, "map", rect_centre(left), SIGN_SIZE, COLOUR_RULE);
    portrait_draw(canvas, left, &card->picture, card->key);
    return box;
}
