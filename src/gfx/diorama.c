#include "gfx/diorama.h"

#include <jansson.h>
#include <stdio.h>

#include "base/list.h"
#include "base/os.h"
#include "gfx/cutout.h"

#define ENTRANCE_SECONDS 1.4F
#define FADING_SHARE 0.3F /* A piece is solid after this much of its entrance. */

typedef struct {
    char *name;
    vec2s centre;
    float width;
    int cue;
    float delay;
    vec2s enters_from;
    vec2s sway;
    float period, phase;
    float drift; /* It slides this far in each period, and then starts again. */
    bool blinks; /* It shows for only the first half of each period. */
    float seconds_cued;
} DioramaPiece;

struct Diorama {
    LIST(DioramaPiece) pieces;
    float seconds;
    int cue;
};

static float number_of(const json_t *piece, const char *key)
{
    return (float)json_number_value(json_object_get(piece, key));
}

static vec2s pair_of(const json_t *piece, const char *key)
{
    const json_t *pair = json_object_get(piece, key);
    return VEC2(json_number_value(json_array_get(pair, 0)),
                json_number_value(json_array_get(pair, 1)));
}

static DioramaPiece read_piece(const char *scene, const json_t *piece)
{
    const char *picture = json_string_value(json_object_get(piece, "picture"));
    return (DioramaPiece){.name = text_format("scenes/%s/%s", scene, picture ? picture : ""),
                          .centre = pair_of(piece, "centre"),
                          .width = number_of(piece, "width"),
                          .cue = (int)number_of(piece, "cue"),
                          .delay = number_of(piece, "delay"),
                          .enters_from = pair_of(piece, "enter"),
                          .sway = pair_of(piece, "sway"),
                          .period = fmaxf(number_of(piece, "period"), 0.1F),
                          .phase = number_of(piece, "phase"),
                          .drift = number_of(piece, "drift"),
                          .blinks = json_is_true(json_object_get(piece, "blinks"))};
}

Diorama *diorama_open(const Canvas *canvas, const char *name)
{
    enum { MOST_BYTES = 1 << 20 };
    Diorama *diorama = NEW(Diorama);
    char *path = text_format("%s/papercut/scenes/%s/scene.json", canvas->folder, name);
    Bytes text = {0};
    Error error = {0};
    json_t *pieces =
        os_read_file(path, MOST_BYTES, &text, &error) ? json_loads(text.items, 0, NULL) : NULL;
    if (!json_is_array(pieces))
        fprintf(stderr, "%s: it must be a list of pieces\n", path);
    for (size_t i = 0; i < json_array_size(pieces); i++)
        LIST_PUSH(&diorama->pieces, read_piece(name, json_array_get(pieces, i)));
    json_decref(pieces);
    LIST_FREE(&text);
    free(path);
    return diorama;
}

void diorama_free(Diorama *diorama)
{
    for (int i = 0; i < diorama->pieces.count; i++)
        free(diorama->pieces.items[i].name);
    LIST_FREE(&diorama->pieces);
    free(diorama);
}

static float entrance_done(const DioramaPiece *piece)
{
    return glm_clamp_zo((piece->seconds_cued - piece->delay) / ENTRANCE_SECONDS);
}

bool diorama_advance(Diorama *diorama, float seconds, int cue)
{
    bool entering = false;
    diorama->seconds += seconds;
    diorama->cue = cue;
    for (int i = 0; i < diorama->pieces.count; i++) {
        DioramaPiece *piece = &diorama->pieces.items[i];
        if (piece->cue > cue)
            continue;
        piece->seconds_cued += seconds;
        entering |= entrance_done(piece) < 1;
    }
    return entering;
}

static void draw_piece(Canvas *canvas, const DioramaPiece *piece, float seconds, float entered)
{
    float cycle = fmodf(seconds / piece->period + piece->phase, 1);
    float angle = 2 * GLM_PIf * cycle;
    vec2s at = glms_vec2_muladds(piece->enters_from, powf(1 - entered, 3), piece->centre);
    at.x += piece->sway.x * cosf(angle) + piece->drift * cycle;
    at.y += piece->sway.y * sinf(angle);
    bool fades_in = piece->cue > 0 || piece->delay > 0;
    Cutout cutout = {.name = piece->name,
                     .faded = fades_in ? 1 - fminf(entered / FADING_SHARE, 1) : 0};
    /* A piece that blinks is still asked for, so that it is baked before it is needed. */
    if (piece->blinks && cycle >= 0.5F)
        cutout.faded = 1;
    float scale = canvas->bounds.w / DIORAMA_WIDTH;
    cutout_draw(canvas, rect_around(glms_vec2_scale(at, scale), ceilf(piece->width * scale), 0),
                cutout);
}

void diorama_draw(const Diorama *diorama, Canvas *canvas, Rect box)
{
    bool still = canvas->reduced_motion;
    canvas_enter_inset(canvas, box);
    for (int i = 0; i < diorama->pieces.count; i++) {
        const DioramaPiece *piece = &diorama->pieces.items[i];
        if (piece->cue <= diorama->cue)
            draw_piece(canvas, piece, still ? 0 : diorama->seconds,
                       still ? 1 : entrance_done(piece));
    }
    canvas_leave_inset(canvas);
}
