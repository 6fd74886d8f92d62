#include "screens/library/entry.h"

#include <time.h>

#include "base/random.h"
#include "gfx/type.h"
#include "gfx/vector.h"
#include "screens/words.h"
#include "store/record_file.h"
#include "view/portrait.h"

enum { BORDER = 3, PICTURE_WIDTH = 136, GAP = 16 };
enum { PAINTING_WIDTH = 544, PAINTING_HEIGHT = 300 };

/* Whatever is wrong with a record is reported when it is opened. */
Thumbnail entry_thumbnail(Canvas *canvas, const Save *save)
{
    Thumbnail thumbnail = {.sought = true};
    if (save->picture && image_load(save->picture, &thumbnail.image, &(Error){0}))
        return thumbnail;
    bool was_record = false;
    Record *record = record_file_read(save->path, &was_record, &(Error){0});
    Rect box = rect_around(rect_centre(canvas->bounds), PAINTING_WIDTH, PAINTING_HEIGHT);
    if (record)
        thumbnail.image = portrait_of_level(canvas, box, record->level);
    record_free(record);
    return thumbnail;
}

static Phrase words_for_date(int64_t microseconds)
{
    time_t moment = (time_t)(microseconds / MICROSECONDS_PER_SECOND);
    struct tm local = {0};
    Phrase rest = {0};
    if (!localtime_r(&moment, &local))
        return rest;
    strftime(rest.text, sizeof rest.text, "%B %Y, %H:%M", &local);
    return phrase("%d %.100s", local.tm_mday, rest.text);
}

typedef struct {
    const char *word;
    Colour colour;
} Verdict;

static Verdict verdict_on(const Summary *summary)
{
    static const Verdict VERDICTS[] = {
        [OUTCOME_UNDECIDED] = {"Abandoned", COLOUR_MUTED},
        [OUTCOME_VICTORY] = {"Victory", COLOUR_GOOD},
        [OUTCOME_DEFEAT] = {"Defeat", COLOUR_BAD},
        [OUTCOME_DRAW] = {"A draw", COLOUR_LINEN},
        [OUTCOME_DECIDED] = {"Watched", COLOUR_LINEN},
    };
    if (!summary->outcome_known)
        return (Verdict){"From elsewhere", COLOUR_MUTED};
    if (summary->shelf != SHELF_REPLAYS)
        return (Verdict){"Under way", COLOUR_GOLD};
    return VERDICTS[summary->outcome];
}

static void draw_fact(Canvas *canvas, Rect *line, const char *icon, const char *text)
{
    enum { ICON = 15, ICON_ROOM = 20 };
    if (line->w < 2 * ICON_ROOM)
        return;
    vector_icon(canvas, icon, VEC2(line->x + ICON / 2.0F, rect_centre(*line).y), ICON,
                COLOUR_MUTED);
    rect_cut_left(line, ICON_ROOM);
    rect_cut_left(line, type_line(canvas, *line, text, PLAIN(16, COLOUR_MUTED, ALIGN_LEFT)) + GAP);
}

static void draw_words(Canvas *canvas, Rect box, const Summary *summary)
{
    bool named = summary->name.text[0];
    Rect heading = rect_cut_top(&box, box.h / 2 + 2);
    const char *name = named ? summary->name.text : summary->title.text;
    rect_cut_left(&heading,
                  type_line(canvas, heading, name, BOLD(21, COLOUR_LINEN, ALIGN_LEFT)) + GAP);
    if (named && !strstr(name, summary->title.text) && heading.w > PICTURE_WIDTH)
        type_line(canvas, heading, summary->title.text, PLAIN(16, COLOUR_MUTED, ALIGN_LEFT));

    Verdict verdict = verdict_on(summary);
    rect_cut_left(&box,
                  type_line(canvas, box, verdict.word, BOLD(16, verdict.colour, ALIGN_LEFT)) + GAP);
    draw_fact(canvas, &box, "hourglass", words_for_time(summary->last_tick).text);
    draw_fact(canvas, &box, "calendar", words_for_date(summary->saved).text);
    if (summary->rewound)
        draw_fact(canvas, &box, "rewind", "Rewound");
}

void entry_draw(Canvas *canvas, Rect box, const Save *save, const Thumbnail *thumbnail)
{
    box = rect_inset(box, BORDER, BORDER);
    Rect picture = rect_cut_left(&box, PICTURE_WIDTH);
    canvas_fill(canvas, picture, COLOUR_INK);
    vector_icon(canvas, "map", rect_centre(picture), 32, COLOUR_RULE);
    portrait_draw(canvas, picture, &thumbnail->image,
                  hash_text((uint64_t)save->summary.saved, save->path));
    draw_words(canvas, rect_inset(box, GAP, 8), &save->summary);
}
