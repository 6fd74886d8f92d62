#include "store/packed_orders.h"

#include <limits.h>
#include <stdio.h>
#include <zlib.h>

#include "store/code_letters.h"
#include "store/json_file.h"

enum { MOST_BYTES_PER_ORDER = 40, MOST_DEFLATED_BYTES = 4 << 20 };

/* A kind is written as its place in this list, so a new one goes at the end. */
static const OrderKind KINDS[] = {ORDER_SEND,     ORDER_UPGRADE,   ORDER_CAST,    ORDER_SUPPLY,
                                  ORDER_UNSUPPLY, ORDER_SURRENDER, ORDER_FAVOUR,  ORDER_UNFAVOUR,
                                  ORDER_JOIN,     ORDER_CEDE,      ORDER_FORFEIT, ORDER_MARCH};
_Static_assert(COUNT_OF(KINDS) == ORDER_KIND_COUNT, "every kind of order can be packed");

static void pack(Bytes *text, Order order)
{
    int kind = 0;
    while (kind + 1 < COUNT_OF(KINDS) && KINDS[kind] != order.kind)
        kind++;
    LIST_RESERVE(text, text->count + MOST_BYTES_PER_ORDER);
    int detail = order.kind == ORDER_CAST ? spell_code(order.spell) : order.percent;
    text->count += snprintf(text->items + text->count, MOST_BYTES_PER_ORDER, "%d %d %d %d %d;",
                            order.tribe, kind, order.from, order.to, detail);
}

json_t *packed_orders_to_json(const TimedOrderList *orders)
{
    json_t *array = json_array();
    Bytes text = {0};
    for (int i = 0; i < orders->count; i++) {
        int32_t tick = orders->items[i].tick;
        pack(&text, orders->items[i].order);
        if (i + 1 < orders->count && orders->items[i + 1].tick == tick)
            continue;
        json_array_append_new(array, json_pack("{si ss}", "tick", tick, "orders", text.items));
        text.count = 0;
    }
    LIST_FREE(&text);
    return array;
}

typedef struct {
    const char *next;
    bool valid;
} PackedReader;

/* Reads a number below `limit`, and the separator after it. */
static int take(PackedReader *reader, int limit, char separator)
{
    char *end = NULL;
    long number = strtol(reader->next, &end, 10);
    reader->valid &= end != reader->next && *end == separator && number >= 0 && number < limit;
    reader->next = end + reader->valid;
    return reader->valid ? (int)number : 0;
}

static Order unpack(PackedReader *reader, const Level *level)
{
    Order order = {.tribe = (uint8_t)take(reader, level->tribe_count, ' ')};
    order.kind = (uint8_t)KINDS[take(reader, COUNT_OF(KINDS), ' ')];
    order.from = (int16_t)take(reader, level->vertices.count, ' ');
    order.to = (int16_t)take(reader, level->vertices.count, ' ');
    if (order.kind == ORDER_CAST)
        order.spell = (uint8_t)spell_with_code(take(reader, INT_MAX, ';'));
    else
        order.percent = (uint8_t)take(reader, 100 + 1, ';');
    reader->valid &= order.spell != SPELL_COUNT && (!order_raises_army(order) || order.percent > 0);
    return order;
}

static void unpack_tick(Node text, int32_t tick, const Level *level, TimedOrderList *orders)
{
    PackedReader reader = {.next = node_text(text, INT_MAX), .valid = true};
    while (reader.valid && *reader.next) {
        const char *start = reader.next;
        Order order = unpack(&reader, level);
        if (reader.valid)
            LIST_PUSH(orders, (TimedOrder){.tick = tick, .order = order});
        else
            node_fail(&text, "expected an order as five numbers in range, at \"%.24s\"", start);
    }
}

void packed_orders_from_json(const Node *array, const Level *level, TimedOrderList *orders)
{
    static const char *const KEYS[] = {"tick", "orders", NULL};
    int32_t tick = -1;
    for (NodeItems items = node_items(array, "ticks"); node_next(&items);) {
        Node node = items.item;
        node_object(&node, KEYS);
        tick = node_int(node_field(&node, "tick"), tick + 1, MAX_TICK);
        unpack_tick(node_field(&node, "orders"), tick, level, orders);
    }
}

json_t *deflated_orders_to_json(const TimedOrderList *orders)
{
    Bytes text = {0};
    int32_t tick = 0;
    for (int i = 0; i < orders->count && text.count <= MOST_DEFLATED_BYTES; i++) {
        LIST_RESERVE(&text, text.count + MOST_BYTES_PER_ORDER);
        text.count += snprintf(text.items + text.count, MOST_BYTES_PER_ORDER, "%d ",
                               orders->items[i].tick - tick);
        tick = orders->items[i].tick;
        pack(&text, orders->items[i].order);
    }
    json_t *json = NULL;
    if (text.count <= MOST_DEFLATED_BYTES) {
        Bytes stream = {0}, letters = {0};
        uLongf size = compressBound((uLong)text.count);
        LIST_RESERVE(&stream, (int)size);
        if (compress((Bytef *)stream.items, &size, (Bytef *)text.items, (uLong)text.count) != Z_OK)
            memory_exhausted();
        stream.count = (int)size;
        letters_spell(&stream, &letters);
        json = json_pack("{si ss}", "bytes", text.count, "letters", letters.items);
        LIST_FREE(&stream);
        LIST_FREE(&letters);
    }
    LIST_FREE(&text);
    return json;
}

/* Returns the text for the caller to free, or NULL unless it has exactly this many bytes. */
static char *inflated(const char *letters, int bytes)
{
    Bytes stream = {0};
    char *text = NEW_ARRAY(char, (size_t)bytes + 1);
    uLongf size = (uLongf)bytes;
    bool whole =
        letters_read(letters, &stream) &&
        uncompress((Bytef *)text, &size, (Bytef *)stream.items, (uLong)stream.count) == Z_OK &&
        strlen(text) == (size_t)bytes;
    LIST_FREE(&stream);
    if (whole)
        return text;
    free(text);
    return NULL;
}

void deflated_orders_from_json(const Node *object, const Level *level, TimedOrderList *orders)
{
    static const char *const KEYS[] = {"bytes", "letters", NULL};
    node_object(object, KEYS);
    int bytes = node_int(node_field(object, "bytes"), 1, MOST_DEFLATED_BYTES);
    char *text = inflated(node_text(node_field(object, "letters"), MOST_DEFLATED_BYTES), bytes);
    PackedReader reader = {.next = text, .valid = text != NULL};
    for (int32_t tick = 0; reader.valid && *reader.next;) {
        tick += take(&reader, MAX_TICK - tick + 1, ' ');
        Order order = unpack(&reader, level);
        if (reader.valid)
            LIST_PUSH(orders, (TimedOrder){.tick = tick, .order = order});
    }
    if (!reader.valid)
        node_fail(object, "these are damaged, or are not this level's");
    free(text);
}
