/* Random bytes seldom get past the JSON parser, so most changes are made to parsed values. */

#include <string.h>

#include "base/random.h"
#include "fuzz/fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

typedef struct {
    json_t *parent, *value;
    const char *key; /* NULL in an array. */
    size_t index;
} Place;

typedef LIST(Place) Places;

static Places list_places(json_t *root)
{
    Places places = {0};
    LIST_PUSH(&places, (Place){.value = root});
    for (int i = 0; i < places.count; i++) {
        json_t *parent = places.items[i].value;
        Place place = {.parent = parent};
        json_array_foreach (parent, place.index, place.value)
            LIST_PUSH(&places, place);
        json_object_foreach (parent, place.key, place.value)
            LIST_PUSH(&places, place);
    }
    return places;
}

static json_t *changed_number(Random *random, double old)
{
    static const double EDGES[] = {0,     1,   -1,  2,   5,   64,  100,    999.9,  1000,
                                   -1000, 1e4, 1e5, 1e6, 1e8, 1e9, 0x1p31, 1e-300, 1e300};
    switch (random_below(random, 3)) {
    case 0:
        return json_real(EDGES[random_below(random, COUNT_OF(EDGES))]);
    case 1:
        return json_real(old + random_below(random, 9) - 4);
    default:
        return json_real(old * random_below(random, 9) / 2);
    }
}

static json_t *changed_text(const char *old)
{
    Phrase text = phrase("%s", old);
    size_t size = LLVMFuzzerMutate((uint8_t *)text.text, strlen(text.text), sizeof text.text);
    return json_stringn(text.text, size);
}

/* Another value, which is most often of the same key so that it still makes sense. */
static json_t *borrowed(Random *random, const Places *places, Place place)
{
    Place other = place;
    for (int tries = random_below(random, places->count); tries >= 0; tries--) {
        other = places->items[random_below(random, places->count)];
        if (place.key && other.key && strcmp(place.key, other.key) == 0)
            break;
    }
    return json_deep_copy(other.value);
}

/* NULL removes what was there. */
static json_t *replacement(Random *random, const Places *places, Place place)
{
    int roll = random_below(random, 8);
    if (roll == 0)
        return NULL;
    if (roll > 2 && json_is_number(place.value))
        return changed_number(random, json_number_value(place.value));
    if (roll > 4 && json_is_string(place.value))
        return changed_text(json_string_value(place.value));
    return borrowed(random, places, place);
}

static void change_one_value(Random *random, json_t *root)
{
    Places places = list_places(root);
    Place place = places.items[random_below(random, places.count)];
    json_t *value = replacement(random, &places, place);
    if (place.key && value)
        json_object_set(place.parent, place.key, value);
    else if (place.key)
        json_object_del(place.parent, place.key);
    else if (value)
        json_array_insert_new(place.parent, place.index, json_deep_copy(place.value));
    else
        json_array_remove(place.parent, place.index);
    json_decref(value);
    LIST_FREE(&places);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Random random = random_stream(seed, 0);
    json_t *root = random_below(&random, 4) ? json_loadb((const char *)data, size, 0, NULL) : NULL;
    if (!root)
        return LLVMFuzzerMutate(data, size, room);
    change_one_value(&random, root);
    size_t wanted = json_dumpb(root, (char *)data, room, JSON_COMPACT);
    json_decref(root);
    return MIN(wanted, room);
}
