#include <string.h>

#include "app/bench/bench.h"
#include "base/random.h"
#include "land/land.h"
#include "match/replay.h"
#include "store/level_file.h"
#include "store/record_file.h"

enum { SEEKS = 100 };

typedef struct {
    Bench *bench;
    int vertices;
    Level *level;
    Match *match;
    Replay *replay;
    char *text;
} Subject;

static Record *parse_record(Subject *subject)
{
    Error *error = &subject->bench->error;
    Node root = node_root(json_parse(subject->text, strlen(subject->text), error), error);
    Record *record = record_from_json(&root);
    json_decref(root.value);
    return record;
}

static void write_record(void *context)
{
    Subject *subject = context;
    free(subject->text);
    subject->text = json_tidy(record_to_json(match_record(subject->match), NULL));
}

static void resume(void *context)
{
    Subject *subject = context;
    Record *record = parse_record(subject);
    if (record)
        match_free(match_resume(record, MAX_TICK, &subject->bench->error));
}

static void seek_about(void *context)
{
    Subject *subject = context;
    Random random = random_stream((uint64_t)subject->bench->seed, SEEKS);
    for (int seek = 0; seek < SEEKS; seek++)
        replay_seek(subject->replay, random_below(&random, subject->match->sim->tick));
}

void bench_records(Bench *bench)
{
    enum { VERTICES = 30, TRIBES = 4, MINUTE = 60 * TICKS_PER_SECOND };
    Subject subject = {bench,
                       .match = bench_match(bench, VERTICES, TRIBES, CONTROL_CLASSIC, 15 * MINUTE)};
    bench_report(bench, "records.length", (double)subject.match->sim->tick / MINUTE, "minutes");
    bench_report(bench, "records.encode", bench_best_ms(write_record, &subject), "ms");
    bench_report(bench, "records.resume", bench_best_ms(resume, &subject), "ms");
    Record *record = parse_record(&subject);
    subject.replay = record ? replay_open(record, &bench->error) : NULL;
    if (subject.replay) {
        bench_report(bench, "records.seek", bench_best_ms(seek_about, &subject) / SEEKS, "ms");
        replay_free(subject.replay);
    }
    match_free(subject.match);
    free(subject.text);
}

static void generate(void *context)
{
    Subject *subject = context;
    level_free(subject->level);
    subject->level = bench_level(subject->bench, subject->vertices, 2, CONTROL_MASTER);
    free(subject->text);
    subject->text = json_tidy(level_to_json(subject->level));
}

static void check(void *context)
{
    Subject *subject = context;
    Error *error = &subject->bench->error;
    Node root = node_root(json_parse(subject->text, strlen(subject->text), error), error);
    level_free(level_from_json(&root));
    json_decref(root.value);
}

static void raise_land(void *context)
{
    land_free(land_create(((Subject *)context)->level));
}

static void play_a_minute(void *context)
{
    Match *match = match_start(record_create(level_copy(((Subject *)context)->level)));
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++)
        match_step(match);
    match_free(match);
}

void bench_scaling(Bench *bench)
{
    static const int SIZES[] = {30, 200, 2000};
    static const struct {
        const char *name;
        void (*work)(void *context);
    } JOBS[] = {
        {"generate", generate}, {"check", check}, {"land", raise_land}, {"duel", play_a_minute}};
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Subject subject = {bench, .vertices = SIZES[size]};
        for (int job = 0; job < COUNT_OF(JOBS); job++)
            bench_report(bench, phrase("scaling.%s_%d", JOBS[job].name, SIZES[size]).text,
                         bench_best_ms(JOBS[job].work, &subject), "ms");
        level_free(subject.level);
        free(subject.text);
    }
}
