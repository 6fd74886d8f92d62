#include "app/bench/studio.h"
#include "base/random.h"

enum { WARM_FRAMES = 120, TIMED_FRAMES = 400 };
enum { AT_WAR = 1 << 0, ROAMING = 1 << 1 };

/* Every vertex sends a large army to a neighbour every two seconds. */
static void total_war(Studio *studio, int frame)
{
    const Sim *sim = studio->match->sim;
    const Level *level = sim->level;
    Random random = random_stream((uint64_t)studio->bench->seed, (uint64_t)frame);
    for (int v = frame % (2 * STUDIO_HERTZ); v < level->vertices.count; v += 2 * STUDIO_HERTZ) {
        int links = level->first_link[v + 1] - level->first_link[v];
        int to = level->links[level->first_link[v] + random_below(&random, links)].to;
        match_intend(studio->match, order_send(sim->vertices[v].owner, v, to, 1));
    }
}

/* Pans to and fro, and zooms once a second. */
static void roam(Input *input, int frame)
{
    int second = frame / STUDIO_HERTZ;
    input->now.wheel = frame % STUDIO_HERTZ < 3 ? (second % 4 < 2 ? 1.0F : -1.0F) : 0;
    input->held[SDL_SCANCODE_A] = second % 2 == 0;
    input->held[SDL_SCANCODE_D] = second % 2 == 1;
}

static void time_frames(Studio *studio, const char *name, unsigned script)
{
    double times[TIMED_FRAMES];
    for (int frame = 0; frame < WARM_FRAMES + TIMED_FRAMES; frame++) {
        if (script & AT_WAR)
            total_war(studio, frame);
        if (script & ROAMING)
            roam(&studio->input, frame);
        times[MAX(frame - WARM_FRAMES, 0)] = studio_frame(studio);
    }
    bench_report_frames(studio->bench, phrase("drawing.%s", name).text, times, TIMED_FRAMES);
}

static void time_duel(Studio *studio)
{
    enum { VERTICES = 23, FIRST_TICK = 90 * TICKS_PER_SECOND };
    studio_play(studio, bench_match(studio->bench, VERTICES, 2, CONTROL_HARD, FIRST_TICK));
    time_frames(studio, "duel", 0);
    time_frames(studio, "duel_roaming", ROAMING);
}

/* What a frame is measured against: one copy of a whole picture, and a warrior for each body. */
typedef struct {
    SDL_Surface *window, *ground, *warrior;
    int bodies;
} Floor;

static void copy_plainly(void *context)
{
    const Floor *floor = context;
    Random random = {0};
    SDL_BlitSurface(floor->ground, NULL, floor->window, NULL);
    for (int i = 0; i < floor->bodies; i++)
        SDL_BlitSurface(floor->warrior, NULL, floor->window,
                        &(SDL_Rect){.x = random_below(&random, STUDIO_WIDTH),
                                    .y = random_below(&random, STUDIO_HEIGHT)});
}

static void time_floor(Studio *studio)
{
    const Stage *stage = &studio->scene->stage;
    Sheet *sheet = stage_sheet(stage, "warrior-walk");
    Sprite warrior = sprite_over(sheet_bake_body(sheet, 0, stage->camera.scale, 0),
                                 sheet_bake_shadow(sheet, 0, stage->camera.scale));
    Floor floor = {SDL_DuplicateSurface(studio->offscreen.surface), studio->offscreen.surface,
                   image_as_surface(&warrior.image, SDL_PIXELFORMAT_ARGB8888), stage->bodies_drawn};
    bench_report(studio->bench, "drawing.crowd_bodies", floor.bodies, "sprites");
    bench_report(studio->bench, "drawing.crowd_floor", bench_best_ms(copy_plainly, &floor), "ms");
    SDL_FreeSurface(floor.warrior);
    SDL_FreeSurface(floor.window);
    image_free(&warrior.image);
}

static MatchRunner *crowded_match(const Bench *bench)
{
    enum { VERTICES = 45, TRIBES = 4, GARRISON = 30000 };
    Level *level = bench_level(bench, VERTICES, TRIBES, CONTROL_HUMAN);
    for (int v = 0; v < level->vertices.count; v++) {
        level->vertices.items[v].owner = v % TRIBES;
        level->vertices.items[v].garrison = GARRISON;
    }
    return match_start(record_create(level));
}

static void time_crowd(Studio *studio)
{
    studio_play(studio, crowded_match(studio->bench));
    time_frames(studio, "crowd", AT_WAR);
    time_floor(studio);
    time_frames(studio, "crowd_roaming", AT_WAR | ROAMING);
}

static void time_masters(Studio *studio)
{
    enum { VERTICES = 200, MASTERS = 5, LAST_TICK = 2 * TICKS_PER_MINUTE };
    studio_play(studio, bench_match(studio->bench, VERTICES, MASTERS, CONTROL_MASTER, 0));
    studio_hurry(studio);
    const Sim *sim = studio->match->sim;
    LIST(double) times = {0};
    double worst = 0;
    do {
        double ms = studio_frame(studio);
        worst = fmax(worst, ms);
        LIST_PUSH(&times, ms);
    } while (sim->tick < LAST_TICK && !sim->finished);
    bench_report(studio->bench, "drawing.masters_speed",
                 (double)sim->tick / TICKS_PER_SECOND * STUDIO_HERTZ / times.count, "times");
    bench_report_frames(studio->bench, "drawing.masters", times.items, times.count);
    bench_report(studio->bench, "drawing.masters_worst", worst, "ms");
    LIST_FREE(&times);
}

static void time_seeks(Studio *studio)
{
    enum { SEEKS = 100 };
    Bench *bench = studio->bench;
    MatchRunner *match = bench_long_match(bench);
    Replay *replay = replay_open(record_copy(match_record(match)), &bench->error);
    match_free(match);
    if (!replay)
        return;
    game_replace_all(studio->offscreen.game, replay_screen(studio->offscreen.game, replay, 0));
    studio_frame(studio);
    Random random = random_stream((uint64_t)bench->seed, SEEKS);
    double worst = 0;
    for (int seek = 0; seek < SEEKS; seek++) {
        double start = clock_seconds();
        replay_seek(replay, random_below(&random, replay_record(replay)->last_tick));
        double seeking = 1000 * (clock_seconds() - start);
        worst = fmax(worst, seeking + studio_frame(studio));
    }
    bench_report(bench, "drawing.seek_worst", worst, "ms");
}

void bench_drawing(Bench *bench)
{
    void (*const parts[])(Studio * studio) = {time_duel, time_crowd, time_masters, time_seeks};
    for (int i = 0; i < COUNT_OF(parts) && !error_is_set(&bench->error); i++) {
        Studio studio;
        if (studio_open(&studio, bench))
            parts[i](&studio);
        studio_close(&studio);
    }
}
