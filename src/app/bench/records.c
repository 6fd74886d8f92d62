#include <string.h>

#include "app/bench/bench.h"
#include "store/record_file.h"

typedef struct {
    Bench *bench;
    MatchRunner *match;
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

void bench_records(Bench *bench)
{
    Subject subject = {bench, bench_long_match(bench), NULL};
    bench_report(bench, "records.length", (double)subject.match->sim->tick / TICKS_PER_MINUTE,
                 "minutes");
    bench_report(bench, "records.orders", subject.match->record->orders.count, "orders");
    bench_report(bench, "records.encode", bench_best_ms(write_record, &subject), "ms");
    bench_report(bench, "records.resume", bench_best_ms(resume, &subject), "ms");
    match_free(subject.match);
    free(subject.text);
}
