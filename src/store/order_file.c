#include "store/order_file.h"

#include "store/json_file.h"

static const SizeLimit ORDERS_SIZE_LIMIT = {.mebibytes = 64, .kind = "an orders file"};

/* A bot's orders leave out the first two keys. */
enum { TIMING_KEYS = 2, MOST_KEYS = 6 };
static const char *const KEYS[ORDER_KIND_COUNT][MOST_KEYS + 1] = {
    [ORDER_SEND] = {"tick", "tribe", "do", "from", "to", "percent"},
    [ORDER_UPGRADE] = {"tick", "tribe", "do", "at"},
    [ORDER_CAST] = {"tick", "tribe", "do", "spell", "at"},
    [ORDER_SUPPLY] = {"tick", "tribe", "do", "from", "to"},
    [ORDER_UNSUPPLY] = {"tick", "tribe", "do", "at"},
    [ORDER_SURRENDER] = {"tick", "tribe", "do"},
    [ORDER_MARCH] = {"tick", "tribe", "do", "from", "to", "percent"},
    [ORDER_FAVOUR] = {"tick", "tribe", "do"},
    [ORDER_UNFAVOUR] = {"tick", "tribe", "do"},
    [ORDER_JOIN] = {"tick", "tribe", "do"},
    [ORDER_CEDE] = {"tick", "tribe", "do", "at"},
    [ORDER_FORFEIT] = {"tick", "tribe", "do", "objective"},
};

static Names keys_of(Order order)
{
    static const char *const CAST_BETWEEN[] = {"tick", "tribe", "do", "spell", "from", "to", NULL};
    return order.kind == ORDER_CAST && spell_has_source(order.spell) ? CAST_BETWEEN
                                                                     : KEYS[order.kind];
}

static bool has_key(Order order, const char *key)
{
    return names_find(keys_of(order), key) >= 0;
}

static bool needs_target(Order order)
{
    return has_key(order, "at") && (order.kind != ORDER_CAST || spell_has_target(order.spell));
}

static Order read_order(const Node *node, const Ids *ids, int skipped_keys)
{
    if (!json_is_object(node->value))
        node_object(node, KEYS[ORDER_SEND]);
    Order order = {.kind = (uint8_t)node_choice(node_field(node, "do"), ORDER_NAMES)};
    for (int i = 0; i < skipped_keys; i++) {
        Node skipped = node_field(node, KEYS[order.kind][i]);
        if (skipped.value)
            node_fail(&skipped, "a bot's orders have no \"%s\": the game knows it", skipped.key);
    }
    /* The spell decides the keys, but a misspelt key is the cause of a missing spell. */
    Node spell = node_field(node, "spell");
    if (order.kind == ORDER_CAST && !spell.value)
        node_object(node, keys_of(order) + skipped_keys);
    if (order.kind == ORDER_CAST)
        order.spell = (uint8_t)node_choice(spell, SPELL_NAMES);
    node_object(node, keys_of(order) + skipped_keys);
    if (needs_target(order) || node_field(node, "at").value)
        order.to = (int16_t)ids_find(&ids->vertices, node_field(node, "at"));
    if (has_key(order, "from")) {
        order.from = (int16_t)ids_find(&ids->vertices, node_field(node, "from"));
        order.to = (int16_t)ids_find(&ids->vertices, node_field(node, "to"));
    }
    if (has_key(order, "percent"))
        order.percent = (uint8_t)node_int(node_field(node, "percent"), 1, 100);
    if (has_key(order, "objective"))
        order.objective = (uint8_t)node_int(node_field(node, "objective"), 0, MAX_OBJECTIVES - 1);
    return order;
}

typedef struct {
    TimedOrder timed;
    int place;
} PlacedOrder;

static int compare_placed(const void *first, const void *second)
{
    const PlacedOrder *a = first;
    const PlacedOrder *b = second;
    return a->timed.tick != b->timed.tick ? COMPARE(a->timed.tick, b->timed.tick)
                                          : COMPARE(a->place, b->place);
}

void timed_orders_from_json(const Node *array, const Ids *ids, TimedOrderList *orders)
{
    LIST(PlacedOrder) placed = {0};
    for (NodeItems items = node_items(array, "orders"); node_next(&items);) {
        Node node = items.item;
        TimedOrder timed = {.order = read_order(&node, ids, 0)};
        timed.order.tribe = (uint8_t)ids_find(&ids->tribes, node_field(&node, "tribe"));
        timed.tick = node_int(node_field(&node, "tick"), 0, INT32_MAX);
        LIST_PUSH(&placed, (PlacedOrder){.timed = timed, .place = node.index});
    }
    LIST_SORT(&placed, compare_placed);
    for (int i = 0; i < placed.count; i++)
        LIST_PUSH(orders, placed.items[i].timed);
    LIST_FREE(&placed);
}

static json_t *order_to_json(const Level *level, TimedOrder timed)
{
    Order order = timed.order;
    const LevelVertex *vertices = level->vertices.items;
    return json_pack("{si ss ss ss* ss* ss* ss* so* so*}", "tick", timed.tick, "tribe",
                     level->tribes[order.tribe].id, "do", ORDER_NAMES[order.kind], "spell",
                     has_key(order, "spell") ? SPELL_NAMES[order.spell] : NULL, "at",
                     needs_target(order) ? vertices[order.to].id : NULL, "from",
                     has_key(order, "from") ? vertices[order.from].id : NULL, "to",
                     has_key(order, "to") ? vertices[order.to].id : NULL, "percent",
                     has_key(order, "percent") ? json_integer(order.percent) : NULL, "objective",
                     has_key(order, "objective") ? json_integer(order.objective) : NULL);
}

json_t *timed_orders_to_json(const Level *level, const TimedOrderList *orders)
{
    json_t *array = json_array();
    for (int i = 0; i < orders->count; i++)
        json_array_append_new(array, order_to_json(level, orders->items[i]));
    return array;
}

bool order_file_read(const char *path, const Level *level, TimedOrderList *orders, Error *error)
{
    Bytes text = {0};
    if (bytes_read(path, ORDERS_SIZE_LIMIT, &text, error)) {
        LongList list;
        Node root = node_parse(text.items, (size_t)text.count, NULL, &list, error);
        Ids ids = ids_of_level(level);
        timed_orders_from_json(&root, &ids, orders);
        ids_free(&ids);
        json_decref(root.value);
    }
    LIST_FREE(&text);
    return !error_is_set(error) || error_prefix(error, path);
}

bool bot_orders_parse(const char *line, size_t size, const Ids *ids, int tribe, OrderList *orders,
                      Error *error)
{
    LongList list;
    Node root = node_parse(line, size, NULL, &list, error);
    for (NodeItems items = node_items(&root, "orders"); node_next(&items);) {
        Order order = read_order(&items.item, ids, TIMING_KEYS);
        order.tribe = (uint8_t)tribe;
        LIST_PUSH(orders, order);
    }
    json_decref(root.value);
    return !error_is_set(error);
}
