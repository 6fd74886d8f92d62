#include "net/reading.h"

#include "store/record_file.h"

enum { MOST_SHORT_BYTES = 2048, MOST_REQUEST_BYTES = 64 << 10, MOST_IN_BACKGROUND = 32 };

static json_t *parse_offer(Reading *reading, const Node *message)
{
    Node record = node_field(message, "record");
    Node deflated = node_field(&record, "deflated_orders");
    if (deflated.value)
        node_fail(&deflated, "cannot be offered, as they could swell past an offer's limit");
    else
        reading->offer = record_from_json(&record);
    if (reading->offer && wire_record_fits(reading->offer)) {
        reading->offer->strongest_wins = true;
        reading->offer_news = wire_offer_news(reading->offer);
    }
    return json_pack("{ss sb}", "is", "offer", "co_op", node_flag(node_field(message, "co_op")));
}

/* Nothing large is left in the result, as even releasing it takes time. */
static bool parse(void *context)
{
    Reading *reading = context;
    Node message = wire_parse(reading->text, &reading->error);
    const char *kind = json_string_value(json_object_get(message.value, "is"));
    json_t *kept = NULL;
    if (kind && text_equal_ignoring_case(kind, "offer"))
        kept = parse_offer(reading, &message);
    else if (strlen(reading->text) > MOST_REQUEST_BYTES)
        error_set(&reading->error, "a message is too long");
    else
        kept = json_incref(message.value);
    reading->message = node_ok(&message) ? json_incref(kept) : NULL;
    json_decref(kept);
    json_decref(message.value);
    return false;
}

Reading *reading_start(Readers *readers, const char *text)
{
    bool is_long = strlen(text) > MOST_SHORT_BYTES;
    if (is_long && readers->background.count == MOST_IN_BACKGROUND)
        return NULL;
    Reading *reading = NEW(Reading);
    reading->text = text_copy(text);
    if (is_long) {
        reading->job = job_start(readers->jobs, parse, reading);
        LIST_PUSH(&readers->background, reading);
    } else {
        parse(reading);
    }
    return reading;
}

bool reading_is_done(const Reading *reading)
{
    return !reading->job || job_is_idle(reading->job);
}

static void free_reading(Reading *reading)
{
    job_free(reading->job);
    json_decref(reading->message);
    record_free(reading->offer);
    free(reading->offer_news);
    free(reading->text);
    free(reading);
}

void reading_drop(Reading *reading)
{
    if (reading && reading->job)
        reading->dropped = true;
    else if (reading)
        free_reading(reading);
}

void readers_update(Readers *readers)
{
    job_queue_run_step(readers->jobs);
    int kept = 0;
    for (int i = 0; i < readers->background.count; i++) {
        Reading *reading = readers->background.items[i];
        if (reading->dropped && reading_is_done(reading))
            free_reading(reading);
        else
            readers->background.items[kept++] = reading;
    }
    readers->background.count = kept;
}

void readers_free(Readers *readers)
{
    for (int i = 0; i < readers->background.count; i++)
        free_reading(readers->background.items[i]);
    LIST_FREE(&readers->background);
    job_queue_free(readers->jobs);
}
