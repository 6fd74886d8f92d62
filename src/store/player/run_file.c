#include "store/player/run_file.h"

#include "base/number.h"
#include "saga/battle.h"
#include "saga/vows.h"
#include "store/outfit_file.h"

/* No run comes near these. One that was edited up to them is held there as it is written. */
enum { MOST_LIVES = 20, MOST_REWINDS = 1000, MOST_BOOST = 1000, MOST_STORE = 10000 };

static json_t *visits_to_json(const SagaRun *run)
{
    json_t *visits = json_array();
    for (int i = 0; i < run->visit_count; i++) {
        SagaVisit visit = run->visits[i];
        json_array_append_new(visits,
                              json_pack("{si si si sb si ss}", "row", visit.row, "lane", visit.lane,
                                        "draft", visit.draft, "won", visit.won, "ticks",
                                        visit.ticks, "taken", KEEPSAKE_NAMES[visit.taken]));
    }
    return visits;
}

static json_t *baggage_to_json(const Baggage *baggage)
{
    return json_pack("{si si si si si so}", "lives", MIN(baggage->lives, MOST_LIVES), "rewinds",
                     MIN(baggage->rewinds, MOST_REWINDS), "glory",
                     CLAMP(baggage->glory, -MOST_STORE, MOST_STORE), "own_boost",
                     CLAMP(baggage->own_boost, -MOST_BOOST, MOST_BOOST), "foe_boost",
                     CLAMP(baggage->foe_boost, -MOST_BOOST, MOST_BOOST), "keepsakes",
                     keepsakes_to_json(&baggage->keepsakes));
}

static json_t *stores_to_json(SagaStores stores)
{
    return json_pack("{si si si}", "warriors", MIN(stores.warriors, MOST_STORE), "honey",
                     MIN(stores.honey, MOST_STORE), "mana", MIN(stores.mana, MOST_STORE));
}

json_t *run_to_json(const SagaRun *run)
{
    return json_pack("{sI ss si si sb sI ss si so so so so}", "seed", (json_int_t)run->seed,
                     "patron", PATRON_NAMES[run->patron], "vow", run->vow, "day", run->day,
                     "practice", run->practice, "started", (json_int_t)run->started, "phase",
                     SAGA_PHASE_NAMES[run->phase], "steps", run->steps, "visits",
                     visits_to_json(run), "baggage", baggage_to_json(&run->baggage), "stores",
                     stores_to_json(run->stores), "offer", keepsakes_to_json(&run->offer));
}

Patron run_patron_from_json(const Node *object)
{
    return (Patron)(FIRST_PATRON +
                    node_choice(node_field(object, "patron"), PATRON_NAMES + FIRST_PATRON));
}

int64_t run_started_from_json(const Node *object)
{
    return node_int64(node_field(object, "started"), 0, INT64_MAX / 2);
}

int run_count_from_json(const Node *object, const char *key)
{
    return node_int(node_field(object, key), 0, MOST_SAGA_COUNT);
}

static void read_visits(Node list, SagaRun *run)
{
    static const char *const KEYS[] = {"row", "lane", "draft", "won", "ticks", "taken", NULL};
    int count = node_array(&list, 0, SAGA_MOST_VISITS, "visits");
    for (int i = 0; i < count && node_ok(&list); i++) {
        Node item = node_item(&list, i);
        node_object(&item, KEYS);
        int row = saga_next_row(run);
        if (node_int(node_field(&item, "row"), 0, SAGA_ROWS - 1) != row) {
            node_fail(&item, "the run has not come to this row");
            return;
        }
        run->visits[run->visit_count++] = (SagaVisit){
            .row = row,
            .lane = node_int(node_field(&item, "lane"), 0, run->river.rows[row].count - 1),
            .draft = node_int(node_field(&item, "draft"), 0, SAGA_LAST_DRAFT),
            .won = node_flag(node_field(&item, "won")),
            .ticks = run_count_from_json(&item, "ticks"),
            .taken = (Keepsake)node_choice(node_field(&item, "taken"), KEEPSAKE_NAMES),
        };
    }
}

static Baggage baggage_from_json(Node object)
{
    static const char *const KEYS[] = {"lives",     "rewinds",   "glory", "own_boost",
                                       "foe_boost", "keepsakes", NULL};
    node_object(&object, KEYS);
    return (Baggage){
        .lives = node_int(node_field(&object, "lives"), 0, MOST_LIVES),
        .rewinds = node_int(node_field(&object, "rewinds"), 0, MOST_REWINDS),
        .glory = node_int(node_field(&object, "glory"), -MOST_STORE, MOST_STORE),
        .own_boost = node_int(node_field(&object, "own_boost"), -MOST_BOOST, MOST_BOOST),
        .foe_boost = node_int(node_field(&object, "foe_boost"), -MOST_BOOST, MOST_BOOST),
        .keepsakes = keepsakes_from_json(node_field(&object, "keepsakes")),
    };
}

static SagaStores stores_from_json(Node object)
{
    static const char *const KEYS[] = {"warriors", "honey", "mana", NULL};
    node_object(&object, KEYS);
    return (SagaStores){.warriors = node_int(node_field(&object, "warriors"), 0, MOST_STORE),
                        .honey = node_int(node_field(&object, "honey"), 0, MOST_STORE),
                        .mana = node_int(node_field(&object, "mana"), 0, MOST_STORE)};
}

static bool suits_its_phase(const SagaRun *run)
{
    if (saga_is_over(run))
        return true;
    if (run->baggage.lives == 0 || saga_next_row(run) == SAGA_ROWS)
        return false;
    const SagaStop *stop = saga_stop(run);
    return run->phase == SAGA_ON_RIVER ||
           (stop && (stop->kind == STOP_MEETING) == (run->phase == SAGA_AT_MEETING));
}

SagaRun run_from_json(Node object)
{
    static const char *const KEYS[] = {"seed",    "patron", "vow",   "day",    "practice",
                                       "started", "phase",  "steps", "visits", "baggage",
                                       "stores",  "offer",  NULL};
    node_object(&object, KEYS);
    int64_t seed = node_int64(node_field(&object, "seed"), INT64_MIN, INT64_MAX);
    Patron patron = run_patron_from_json(&object);
    SagaRun run = saga_start(seed, patron, node_int(node_field(&object, "vow"), 0, SAGA_VOWS));
    run.day = node_int(node_field(&object, "day"), 0, LAST_SAGA_DAY);
    run.practice = node_flag(node_field(&object, "practice"));
    run.started = run_started_from_json(&object);
    run.phase = (SagaPhase)node_choice(node_field(&object, "phase"), SAGA_PHASE_NAMES);
    run.steps = run_count_from_json(&object, "steps");
    read_visits(node_field(&object, "visits"), &run);
    run.baggage = baggage_from_json(node_field(&object, "baggage"));
    run.stores = stores_from_json(node_field(&object, "stores"));
    run.offer = keepsakes_from_json(node_field(&object, "offer"));
    if (!suits_its_phase(&run))
        node_fail(&object, "the run cannot be in the phase \"%s\"", SAGA_PHASE_NAMES[run.phase]);
    return run;
}
