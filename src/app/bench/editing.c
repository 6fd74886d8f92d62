#include "app/bench/studio.h"
#include "level_edit/document.h"

enum { DRAGS = 8, FRAMES_A_DRAG = 60, FRAMES_HELD = 20, FRAMES = DRAGS * FRAMES_A_DRAG };

static void commit(void *document)
{
    document_commit(document);
    document_end_step(document);
}

/* In pixels: the vertex that is nearest to the middle of the window. */
static SDL_FPoint middle_vertex(const Stage *stage)
{
    vec2s middle = rect_centre(stage->canvas->bounds);
    vec2s nearest = stage_vertex(stage, 0);
    for (int v = 1; v < stage->level->vertices.count; v++)
        if (glms_vec2_distance(stage_vertex(stage, v), middle) <
            glms_vec2_distance(nearest, middle))
            nearest = stage_vertex(stage, v);
    return (SDL_FPoint){nearest.x * stage->canvas->scale, nearest.y * stage->canvas->scale};
}

/* Drags a vertex to and fro. Each release has the whole land grown and painted again. */
static void drag(Input *input, const Stage *stage, int frame)
{
    const float units_a_frame = 0.1F;
    int moment = frame % FRAMES_A_DRAG;
    input->pointer_present = input->now.pointer_moved = true;
    if (moment == 0)
        input->pointer = middle_vertex(stage);
    else if (moment < FRAMES_HELD)
        input->pointer.x +=
            (frame / FRAMES_A_DRAG % 2 ? -units_a_frame : units_a_frame) * stage->camera.scale;
    input->now.pressed = moment == 0 ? MOUSE_LEFT : MOUSE_NONE;
    input->now.released = moment == FRAMES_HELD ? MOUSE_LEFT : MOUSE_NONE;
}

static void time_drags(Studio *studio, int vertices)
{
    Game *game = studio->offscreen.game;
    game_go(game, (Destination){.to = SCREEN_EDITOR_WITHOUT_FILE,
                                .level = bench_level(studio->bench, vertices, 2, CONTROL_NORMAL)});
    studio_frame(studio);
    const Stage *stage = editor_screen_stage(game->screens.items[0]);
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        drag(&studio->input, stage, frame);
        times[frame] = studio_frame(studio);
    }
    bench_report_frames(studio->bench, phrase("editor.drag_%d", vertices).text, times, FRAMES);
    bench_report(studio->bench, phrase("editor.memory_%d", vertices).text, bench_mebibytes(),
                 "MiB");
}

void bench_editor(Bench *bench)
{
    static const int SIZES[] = {200, MAX_VERTICES};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Document *document = document_create(bench_level(bench, SIZES[i], 2, CONTROL_NORMAL));
        bench_report(bench, phrase("editor.commit_%d", SIZES[i]).text,
                     bench_best_ms(commit, document), "ms");
        document_free(document);
        Studio studio;
        if (studio_open(&studio, bench))
            time_drags(&studio, SIZES[i]);
        studio_close(&studio);
    }
}
