#include "screens/library/entry.h"

#include <time.h>

#include "base/language.h"
#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "mapgen/mapgen.h"
#include "screens/words/words.h"
#include "store/record_file.h"
#include "ui/button.h"
#include "view/portrait.h"

enum { BORDER = 3, LEAST_TITLE_ROOM = 136, GAP = 16, ROW_GAP = 8, WORDS_HEIGHT = 59 };

Rect painting_box(const Canvas *canvas)
{
    return rect_around(rect_centre(canvas->bounds), PAINTING_WIDTH, PAINTING_HEIGHT);
}

Thumbnail level_thumbnail(Canvas *canvas, const Level *level)
{
    return (Thumbnail){.loaded = true,
                       .image = portrait_of_level(canvas, painting_box(canvas), level)};
}

void thumbnails_forget(Thumbnail *thumbnails, int count)
{
    for (int i = 0; i < count; i++) {
        image_free(&thumbnails[i].image);
        thumbnails[i].loaded = false;
    }
}

/* Whatever is wrong with a record is reported when it is opened. */
Thumbnail entry_thumbnail(Canvas *canvas, const Save *save)
{
    Thumbnail thumbnail = {.loaded = true};
    if (save->picture && image_load(save->picture, &thumbnail.image, &(Error){0}))
        return thumbnail;
    bool was_record = false;
    Record *record = record_file_read(save->path, &was_record, &(Error){0});
    if (record)
        thumbnail = level_thumbnail(canvas, record->level);
    record_free(record);
    return thumbnail;
}

Phrase words_for_date(int64_t microseconds)
{
    /* TRANSLATORS: The months stand in dates, as in "2 January 2027". */
    static const char *const MONTHS[] = {
        TR_LATER("January"),   TR_LATER("February"), TR_LATER("March"),    TR_LATER("April"),
        TR_LATER("May"),       TR_LATER("June"),     TR_LATER("July"),     TR_LATER("August"),
        TR_LATER("September"), TR_LATER("October"),  TR_LATER("November"), TR_LATER("December")};
    time_t moment = (time_t)(microseconds / MICROSECONDS_PER_SECOND);
    const struct tm *local = localtime(&moment);
    if (!local)
        return (Phrase){0};
    /* TRANSLATORS: The day, month, year, hour and minute. */
    return phrase(tr("%d %s %d, %02d:%02d"), local->tm_mday, tr(MONTHS[local->tm_mon]),
                  local->tm_year + TM_FIRST_YEAR, local->tm_hour, local->tm_min);
}

typedef struct {
    const char *word;
    Colour colour;
} ResultLabel;

static ResultLabel result_label(const Summary *summary)
{
    static const ResultLabel LABELS[] = {
        [OUTCOME_UNDECIDED] = {.word = TR_LATER("Abandoned"), .colour = COLOUR_MUTED},
        [OUTCOME_VICTORY] = {.word = TR_LATER("Victory"), .colour = COLOUR_GOOD},
        [OUTCOME_DEFEAT] = {.word = TR_LATER("Defeat"), .colour = COLOUR_BAD},
        [OUTCOME_DRAW] = {.word = TR_LATER("A draw"), .colour = COLOUR_LINEN},
        [OUTCOME_DECIDED] = {.word = TR_LATER("Watched"), .colour = COLOUR_LINEN},
    };
    if (!summary->outcome_known)
        return (ResultLabel){.word = TR_LATER("From elsewhere"), .colour = COLOUR_MUTED};
    if (summary->shelf != SHELF_REPLAYS)
        return (ResultLabel){.word = TR_LATER("Under way"), .colour = COLOUR_GOLD};
    return LABELS[summary->outcome];
}

void entry_draw_fact(Canvas *canvas, Rect *line, const char *icon, const char *text)
{
    enum { ICON = 15, ICON_ROOM = 20 };
    TextStyle style = PLAIN(16, COLOUR_MUTED, ALIGN_LEFT);
    if (line->w < ICON_ROOM + text_width(canvas, text, style))
        return;
    vector_icon(canvas, icon, VEC2(line->x + ICON / 2.0F, rect_centre(*line).y), ICON,
                COLOUR_MUTED);
    rect_cut_left(line, ICON_ROOM);
    rect_cut_left(line, text_draw_line(canvas, *line, text, style) + GAP);
}

void entry_draw_state(Canvas *canvas, Rect *line, const char *text, Colour colour)
{
    rect_cut_left(line, text_draw_line(canvas, *line, text, BOLD(16, colour, ALIGN_LEFT)) + GAP);
}

void entry_draw_places(Canvas *canvas, Rect *line, const Level *level)
{
    int places = level->vertices.count;
    entry_draw_fact(canvas, line, "house",
                    phrase(tr_count("%d place", "%d places", places), places).text);
}

static void draw_words(Canvas *canvas, Rect box, const Summary *summary)
{
    bool named = summary->name.text[0];
    Rect heading = rect_cut_top(&box, box.h / 2 + 2);
    Phrase title = words_for_title(summary->title.text);
    const char *name = named ? summary->name.text : title.text;
    rect_cut_left(&heading,
                  text_draw_line(canvas, heading, name, BOLD(21, COLOUR_LINEN, ALIGN_LEFT)) + GAP);
    if (named && !strstr(name, title.text) && heading.w > LEAST_TITLE_ROOM)
        text_draw_line(canvas, heading, title.text, PLAIN(16, COLOUR_MUTED, ALIGN_LEFT));

    ResultLabel result = result_label(summary);
    entry_draw_state(canvas, &box, tr(result.word), result.colour);
    entry_draw_fact(canvas, &box, "hourglass", words_for_time(summary->last_tick).text);
    entry_draw_fact(canvas, &box, "calendar", words_for_date(summary->saved).text);
    if (summary->rewound)
        entry_draw_fact(canvas, &box, "rewind", tr("Rewound"));
}

Rect entry_draw_picture(Canvas *canvas, Rect box, const Thumbnail *thumbnail, uint64_t key)
{
    box = rect_inset(box, BORDER, BORDER);
    Rect picture = rect_cut_left(&box, roundf(box.h * PAINTING_WIDTH / PAINTING_HEIGHT));
    canvas_fill(canvas, picture, COLOUR_INK);
    vector_icon(canvas, "map", rect_centre(picture), 32, COLOUR_RULE);
    portrait_draw(canvas, picture, &thumbnail->image, key);
    return rect_around(rect_centre(box), box.w - 2 * GAP, fminf(box.h, WORDS_HEIGHT));
}

void entry_draw(Canvas *canvas, Rect box, const Save *save, const Thumbnail *thumbnail)
{
    uint64_t key = hash_text((uint64_t)save->summary.saved, save->path);
    draw_words(canvas, entry_draw_picture(canvas, box, thumbnail, key), &save->summary);
}

Rect entry_cut_row(Rect *list, int rows_left)
{
    float pitch = floorf(fminf(list->h / (float)rows_left, ENTRY_HEIGHT + ROW_GAP));
    Rect row = rect_cut_top(list, pitch);
    row.h = floorf(pitch * ENTRY_HEIGHT / (ENTRY_HEIGHT + ROW_GAP));
    return row;
}

Rect entry_cut_action(Rect *row, float width)
{
    rect_cut_right(row, BUTTON_GAP);
    return rect_around(rect_centre(rect_cut_right(row, width)), width, ACTION_HEIGHT);
}

void entries_draw_none(Canvas *canvas, Rect box, const char *icon, const char *title,
                       const char *advice)
{
    box = rect_around(rect_centre(box), box.w, 180);
    vector_icon(canvas, icon, rect_centre(rect_cut_top(&box, 90)), 64, COLOUR_RULE);
    text_draw_line(canvas, rect_cut_top(&box, 40), title, BOLD(24, COLOUR_LINEN, ALIGN_CENTRE));
    text_draw_line(canvas, rect_cut_top(&box, 30), advice, PLAIN(18, COLOUR_MUTED, ALIGN_CENTRE));
}
