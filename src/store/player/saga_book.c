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

static void read_kept(Node object, SagaSlot slot, KeptRun *kept)
{
    static const char *const KEYS[] = {"run", "kept_at", "battle_keeps", "battle", NULL};
    if (!object.value || !node_object(&object, KEYS))
        return;
    kept->exists = true;
    kept->run = run_from_json(node_field(&object, "run"));
    if (saga_slot_of(&kept->run) != slot)
        node_fail(&object, "only the daily run has a day");
    kept->kept_at = node_int64(node_field(&object, "kept_at"), 0, INT64_MAX);
    kept->battle_keeps = node_int_or(node_field(&object, "battle_keeps"), 0, INT_MAX / 2, 0);
    Node battle = node_field(&object, "battle");
    if (!battle.value || kept->run.phase != SAGA_IN_BATTLE)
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
    SagaBook read = {.chronicle = chronicle_from_json(node_field(root, "chronicle"))};
    for (int slot = 0; slot < SAGA_SLOT_COUNT; slot++)
        read_kept(node_field(root, SLOT_KEYS[slot]), (SagaSlot)slot, &read.slots[slot]);
    if (node_ok(root))
        saga_book_merge(book, &read);
    saga_book_free(&read);
}
