#include "net/wire.h"

#include <limits.h>
#include <math.h>

#include "match/pacer.h"
#include "store/packed_orders.h"
#include "store/record_file.h"

enum { POINT_STEPS = 100, FURTHEST_POINT = 2 * MAX_COORDINATE * POINT_STEPS };

static const char *const PHASE_NAMES[] = {"gathering", "starting", "playing", "over", NULL};
static const char *const PRESENCE_NAMES[] = {"here", "poor", "absent", NULL};
static const char *const SIGNAL_NAMES[] = {"ping", "saying", "pointer", NULL};

char *wire_text(json_t *message)
{
    char *text = json_dumps(message, JSON_COMPACT);
    json_decref(message);
    if (!text)
        memory_exhausted();
    return text;
}

void wire_send(Line *line, json_t *message)
{
    char *text = wire_text(message);
    if (line)
        queue_add(&line->outgoing, text, strlen(text));
    free(text);
}

void wire_part(Line *line, Parting parting)
{
    wire_send(line, json_pack("{ss ss}", "is", "parting", "why", PARTING_NAMES[parting]));
    line_hang_up(line);
}

Node wire_parse(const char *text, Error *error)
{
    Node root = node_root(json_parse(text, strlen(text), error), error);
    if (root.value && !json_is_object(root.value)) {
        error_set(error, "a message must be an object");
        json_decref(root.value);
        root.value = NULL;
    }
    return root;
}

Token wire_token(Node node)
{
    Token token = {0};
    if (!token_read(node_text(node, TOKEN_LENGTH), &token))
        node_fail(&node, "expected %d letters and digits", TOKEN_LENGTH);
    return token;
}

void wire_copy_name(char name[MOST_NAME_BYTES + 1], const char *text)
{
    text_copy_printable(name, MOST_NAME_BYTES + 1, text);
}

json_t *wire_from_record(const Record *record)
{
    Record bare = *record;
    bare.orders.count = 0;
    json_t *json = record_to_json(&bare, NULL);
    json_object_del(json, "orders");
    json_object_set_new(json, "packed_orders", packed_orders_to_json(&record->orders));
    return json;
}

char *wire_offer_news(const Record *offer)
{
    Record *start = record_copy(offer);
    record_rewind(start);
    char *text = wire_text(json_pack("{ss so}", "is", "offer", "record", wire_from_record(start)));
    record_free(start);
    return text;
}

bool wire_record_fits(const Record *record)
{
    const TimedOrderList *orders = &record->orders;
    for (int i = MOST_ORDERS_AT_ONCE; i < orders->count; i++)
        if (orders->items[i].tick == orders->items[i - MOST_ORDERS_AT_ONCE].tick)
            return false;
    return record->level->vertices.count <= MOST_ROOM_VERTICES &&
           record->level->edges.count <= MOST_ROOM_EDGES;
}

json_t *wire_from_setting(TribeSetting setting)
{
    return json_pack("{ss si ss}", "control", CONTROL_NAMES[setting.control], "team", setting.team,
                     "patron", PATRON_NAMES[setting.patron]);
}

TribeSetting wire_setting(Node node)
{
    return (TribeSetting){.control =
                              (Control)node_choice(node_field(&node, "control"), CONTROL_NAMES),
                          .team = node_int(node_field(&node, "team"), NO_TEAM, MAX_TRIBES),
                          .patron = (Patron)node_choice(node_field(&node, "patron"), PATRON_NAMES)};
}

static json_t *from_member(const Member *member)
{
    return json_pack("{si ss si sb ss si}", "id", member->id, "name", member->name, "tribe",
                     member->tribe, "ready", member->ready, "presence",
                     PRESENCE_NAMES[member->presence], "pauses", member->pauses_left);
}

static Member read_member(Node node, int tribes)
{
    Member member = {.id = node_int(node_field(&node, "id"), 1, INT_MAX),
                     .tribe = node_int(node_field(&node, "tribe"), NO_TRIBE, tribes - 1),
                     .ready = node_flag(node_field(&node, "ready")),
                     .presence =
                         (Presence)node_choice(node_field(&node, "presence"), PRESENCE_NAMES),
                     .pauses_left = node_int(node_field(&node, "pauses"), 0, PAUSES_EACH)};
    wire_copy_name(member.name, node_text(node_field(&node, "name"), MOST_NAME_BYTES));
    return member;
}

json_t *wire_from_roster(const Roster *roster)
{
    json_t *members = json_array();
    for (int i = 0; i < roster->member_count; i++)
        json_array_append_new(members, from_member(&roster->members[i]));
    json_t *tribes = json_array();
    for (int t = 0; t < roster->tribe_count; t++)
        json_array_append_new(tribes, wire_from_setting(roster->tribes[t]));
    return json_pack("{ss si so so si sb sb si si sf ss ss}", "phase", PHASE_NAMES[roster->phase],
                     "round", roster->round, "members", members, "tribes", tribes, "shared",
                     roster->shared_tribe, "fixed", roster->teams_fixed, "free_patrons",
                     !roster->patrons_fixed, "paused_by", roster->paused_by, "speed", roster->speed,
                     "haste", roster->haste, "difficulty", DIFFICULTY_NAMES[roster->difficulty],
                     "gentlest", DIFFICULTY_NAMES[roster->gentlest]);
}

Roster wire_roster(Node node)
{
    Node members = node_field(&node, "members");
    Node tribes = node_field(&node, "tribes");
    Roster roster = {
        .phase = (RoomPhase)node_choice(node_field(&node, "phase"), PHASE_NAMES),
        .round = node_int(node_field(&node, "round"), 0, INT_MAX),
        .member_count = node_array(&members, 1, MOST_MEMBERS, "members"),
        .tribe_count = node_array(&tribes, 0, MAX_TRIBES, "tribes"),
        .teams_fixed = node_flag(node_field(&node, "fixed")),
        .patrons_fixed =
            node_flag(node_field(&node, "fixed")) && !node_flag(node_field(&node, "free_patrons")),
        .paused_by = node_int(node_field(&node, "paused_by"), NOBODY, INT_MAX),
        .speed = node_int(node_field(&node, "speed"), 0, SPEED_COUNT - 1),
        .haste = node_number(node_field(&node, "haste"), LEAST_HASTE, MOST_HASTE),
        .difficulty = (Difficulty)node_choice(node_field(&node, "difficulty"), DIFFICULTY_NAMES),
        .gentlest = (Difficulty)node_choice(node_field(&node, "gentlest"), DIFFICULTY_NAMES)};
    roster.shared_tribe = node_int(node_field(&node, "shared"), NO_TRIBE, roster.tribe_count - 1);
    for (int i = 0; i < roster.member_count; i++)
        roster.members[i] = read_member(node_item(&members, i), roster.tribe_count);
    for (int t = 0; t < roster.tribe_count; t++)
        roster.tribes[t] = wire_setting(node_item(&tribes, t));
    return roster;
}

static int from_coordinate(double units)
{
    return (int)lround(fmax(-FURTHEST_POINT, fmin(units * POINT_STEPS, FURTHEST_POINT)));
}

static double read_coordinate(Node node)
{
    return (double)node_int(node, -FURTHEST_POINT, FURTHEST_POINT) / POINT_STEPS;
}

json_t *wire_from_signal(Signal signal)
{
    return json_pack("{ss ss si si si si}", "is", "signal", "kind", SIGNAL_NAMES[signal.kind],
                     "from", signal.from, "x", from_coordinate(signal.at.x), "y",
                     from_coordinate(signal.at.y), "saying", (int)signal.saying);
}

Signal wire_signal(const Node *message)
{
    return (Signal){.kind = (SignalKind)node_choice(node_field(message, "kind"), SIGNAL_NAMES),
                    .from = node_int(node_field(message, "from"), NOBODY, INT_MAX),
                    .at = {.x = read_coordinate(node_field(message, "x")),
                           .y = read_coordinate(node_field(message, "y"))},
                    .saying = (Saying)node_int(node_field(message, "saying"), 0, SAYING_COUNT - 1)};
}
