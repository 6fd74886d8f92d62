#include "store/player/saga_book.h"

#include <limits.h>

#include "store/player/chronicle_file.h"
#include "store/player/run_file.h"
#include "store/record_file.h"

static const char *const SLOT_KEYS[SAGA_SLOT_COUNT] = {"own", "daily"};

void saga_book_free(SagaBook *book)
{
    for (int slot = 0; slot < SAGA_SLOT_COUNT; slot++)
        record_free(book->slots[slot].battle);
    chronicle_free(&book->chronicle);
}

bool saga_book_is_empty(const SagaBook *book)
{
    return !book->slots[SAGA_OWN].exists && !book->slots[SAGA_DAILY].exists &&
           book->chronicle.runs.count == 0;
}

static bool is_at_stake(const SagaRun *run, const Chronicle *chronicle)
{
    return run->visit_count > 0 && !run->practice && !saga_is_over(run) &&
           !chronicle_has_run(chronicle, run);
}

static bool gives_way(const KeptRun *own, const KeptRun *other, const Chronicle *chronicle)
{
    if (!own->exists || !other->exists)
        return other->exists;
    if (own->run.seed == other->run.seed && own->run.started == other->run.started)
        return own->run.steps != other->run.steps ? own->run.steps < other->run.steps
                                                  : own->battle_keeps < other->battle_keeps;
    return !is_at_stake(&own->run, chronicle) &&
           (is_at_stake(&other->run, chronicle) || own->run.started < other->run.started);
}

void saga_book_merge(SagaBook *book, const SagaBook *other)
{
    chronicle_merge(&book->chronicle, &other->chronicle);
    for (int slot = 0; slot < SAGA_SLOT_COUNT; slot++) {
        KeptRun *own = &book->slots[slot];
        if (!gives_way(own, &other->slots[slot], &book->chronicle))
            continue;
        record_free(own->battle);
        *own = other->slots[slot];
        own->battle = own->battle ? record_copy(own->battle) : NULL;
    }
}

static json_t *kept_to_json(const KeptRun *kept)
{
    json_t *battle = NULL;
    if (kept->battle) {
        Summary summary = summary_of_record(kept->battle);
        summary.play = kept->play;
        battle = record_to_json(kept->battle, summary_to_json(&summary));
    }
    return json_pack("{so sI si so*}", "run", run_to_json(&kept->run), "kept_at",
                     (json_int_t)kept->kept_at, "battle_keeps", kept->battle_keeps, "battle",
                     battle);
}

json_t *saga_book_to_json(const SagaBook *book)
{
    json_t *root = json_pack("{si so}", "format", SAGA_FORMAT, "chronicle",
                             chronicle_to_json(&book->chronicle));
    for (int slot = 0; slot < SAGA_SLOT_COUNT; slot++)
        if (book->slots[slot].exists)
            json_object_set_new(root, SLOT_KEYS[slot], kept_to_json(&book->slots[slot]));
    return root;
}

/* Returns a part of the file that has an error of its own, so that its damage spoils no other. */
static Node part_of(const Node *object, const char *key, Error *damage)
{
    Node part = node_field(object, key);
    part.error = damage;
    return part;
}

/* Returns whether there was any. */
static bool pass_on_damage(const Node *part)
{
    if (!node_ok(part))
        error_set(part->parent->error, "%s", part->error->message);
    return !node_ok(part);
}

static void read_run(const Node *object, SagaSlot slot, KeptRun *kept)
{
    static const char *const KEYS[] = {"run", "kept_at", "battle_keeps", "battle", NULL};
    node_object(object, KEYS);
    kept->run = run_from_json(node_field(object, "run"));
    if (saga_slot_of(&kept->run) != slot)
        node_fail(object, "only the daily run has a day");
    kept->kept_at = node_int64(node_field(object, "kept_at"), 0, INT64_MAX);
    kept->battle_keeps = node_int_or(node_field(object, "battle_keeps"), 0, INT_MAX / 2, 0);
    kept->exists = node_ok(object);
}

static void read_battle(const Node *object, KeptRun *kept)
{
    Node battle = node_field(object, "battle");
    if (!kept->exists || !battle.value || kept->run.phase != SAGA_IN_BATTLE)
        return;
    kept->battle = record_from_json(&battle);
    Summary summary;
    if (summary_from_json(battle.value, &summary))
        kept->play = summary.play;
}

void saga_book_add_json(SagaBook *book, const Node *root)
{
    static const char *const KEYS[] = {"format", "chronicle", "own", "daily", NULL};
    node_format(root, SAGA_FORMAT);
    node_object(root, KEYS);
    if (node_is_newer(root, SAGA_FORMAT))
        return;
    Node chronicle = part_of(root, "chronicle", &(Error){0});
    SagaBook read = {.chronicle = chronicle_from_json(chronicle)};
    if (pass_on_damage(&chronicle)) {
        chronicle_free(&read.chronicle);
        read.chronicle = (Chronicle){0};
    }
    for (int slot = 0; slot < SAGA_SLOT_COUNT; slot++) {
        Node kept = part_of(root, SLOT_KEYS[slot], &(Error){0});
        if (!kept.value)
            continue;
        read_run(&kept, (SagaSlot)slot, &read.slots[slot]);
        read_battle(&kept, &read.slots[slot]);
        pass_on_damage(&kept);
    }
    saga_book_merge(book, &read);
    saga_book_free(&read);
}
