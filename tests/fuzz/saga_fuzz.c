/* Reads each input as saga.json. What is read must play on, and be written soundly. */

#include "fuzz/fuzz.h"
#include "saga/battle.h"
#include "store/player/saga_book.h"

/* Tries every kind of step, as each does nothing in the wrong phase. */
static void play_on(SagaRun *run, Chronicle *chronicle)
{
    if (run->phase == SAGA_IN_BATTLE)
        record_free(saga_battle_record(run));
    for (int step = 0; step < SAGA_MOST_VISITS * SAGA_LANES; step++) {
        saga_go(run, step % SAGA_LANES, 0);
        saga_settle(run, step % 5 > 0, step);
        saga_take(run, run->offer.items[0]);
        saga_meet(run, step % MEETING_OPTIONS);
    }
    chronicle_note(chronicle, run);
}

static void check_writing(const SagaBook *book)
{
    Error error = {0};
    Node root = node_root(saga_book_to_json(book), &error);
    SagaBook again = {0};
    saga_book_add_json(&again, &root);
    REQUIRE(node_ok(&root));
    saga_book_free(&again);
    json_decref(root.value);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error = {0};
    Node root = fuzz_parse(data, size, &error);
    SagaBook book = {0};
    saga_book_add_json(&book, &root);
    json_decref(root.value);
    fuzz_check_verdict(node_ok(&root), &error);
    check_writing(&book);
    for (int slot = 0; slot < SAGA_SLOT_COUNT; slot++)
        if (book.slots[slot].exists)
            play_on(&book.slots[slot].run, &book.chronicle);
    saga_book_free(&book);
    return 0;
}
