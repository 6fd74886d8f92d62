#include "screens/saga/banks.h"

#include "base/number.h"
#include "base/random.h"
#include "screens/saga/course.h"
#include "view/heraldry.h"
#include "view/stage.h"

enum { SPACING = 10, KINDS = 4, VARIANTS = 3, CLEARING = 46, LEAVES_TURN_AT = 2000 };

typedef enum { OAK, PINE, BIRCH, WILLOW, BUSH, REEDS, ROCK, HAYSTACK } Growth;

static const struct {
    const char *sheet;
    float size;
} GROWTHS[] = {
    [OAK] = {"oak", 15},       [PINE] = {"pine", 15},         [BIRCH] = {"birch", 15},
    [WILLOW] = {"willow", 17}, [BUSH] = {"bush", 20},         [REEDS] = {"reeds", 26},
    [ROCK] = {"rock", 27},     [HAYSTACK] = {"haystack", 22},
};

typedef struct {
    float thickness; /* Groves cover about this share of the land. */
    Growth grove[KINDS];
    Growth lone, waterside;
    VertexLook settlement;
} Country;

static const Country COUNTRIES[REGION_COUNT] = {
    [REGION_MEADOWS] = {0.3F, {OAK, OAK, BIRCH, BUSH}, HAYSTACK, BUSH, LOOK_WELL},
    [REGION_OLD_FOREST] = {0.8F, {OAK, OAK, OAK, PINE}, OAK, BUSH, LOOK_OLD_OAK},
    [REGION_MOUNTAINS] = {0.55F, {PINE, PINE, PINE, PINE}, ROCK, ROCK, LOOK_SHEEPFOLD},
    [REGION_GORGE] = {0.5F, {PINE, BIRCH, ROCK, OAK}, ROCK, ROCK, LOOK_CRAG},
    [REGION_MARSH] = {0.45F, {WILLOW, WILLOW, REEDS, BIRCH}, REEDS, REEDS, LOOK_WILLOWS},
    [REGION_DUNES] = {0.3F, {PINE, PINE, PINE, BUSH}, BUSH, BUSH, LOOK_CAMP},
    [REGION_AMBER_COAST] = {0.4F, {PINE, PINE, PINE, BIRCH}, ROCK, REEDS, LOOK_MARKET},
    [REGION_LAKELAND] = {0.5F, {BIRCH, BIRCH, PINE, WILLOW}, BIRCH, REEDS, LOOK_MILL},
    [REGION_LOESS] = {0.25F, {OAK, BUSH, BUSH, BIRCH}, HAYSTACK, BUSH, LOOK_HALL},
    [REGION_BURNT_LAND] = {0.15F, {ROCK, BUSH, PINE, ROCK}, ROCK, ROCK, LOOK_CAMP},
};

/* The settlement stands on the bank behind its stop. */
static vec2s settlement_place(const SagaRun *run, const SagaStop *stop)
{
    return glms_vec2_add(course_place(run, stop), VEC2(0, -50));
}

static const SagaStop *nearest_stop(const SagaRun *run, const vec2s *settlements, vec2s place)
{
    int nearest = 0;
    for (int i = 0; i < SAGA_ROWS * SAGA_LANES; i++)
        if (glms_vec2_distance2(settlements[i], place) <
            glms_vec2_distance2(settlements[nearest], place))
            nearest = i;
    return &run->river.rows[nearest / SAGA_LANES].stops[nearest % SAGA_LANES];
}

/* Returns from 0 to 1, in patches the size of a grove. */
static float openness_at(vec2s place)
{
    return 0.5F + 0.5F * sinf(place.x / 41 + 1.7F * sinf(place.y / 37)) *
                      sinf(place.y / 29 + 1.3F * sinf(place.x / 67));
}

static void plant(Banks *banks, const Country *country, vec2s place, float dryness, Random *random)
{
    float luck = random_between(random, 0, 1);
    Growth growth = country->lone;
    if (dryness < 9 && luck < 0.22F)
        growth = country->waterside;
    else if (dryness > 17 && openness_at(place) + 0.14F * luck < country->thickness)
        growth = country->grove[random_below(random, KINDS)];
    else if (dryness < 12 || luck > 0.018F)
        return;
    bool turned = place.x + random_between(random, -500, 500) > LEAVES_TURN_AT;
    BankModel model = {.sheet = GROWTHS[growth].sheet,
                       .variety = SEASON_NAMES[turned ? SEASON_AUTUMN : SEASON_SUMMER],
                       .frame = random_below(random, VARIANTS),
                       .place = place};
    model.size = GROWTHS[growth].size - 2 * (float)random_below(random, 2);
    LIST_PUSH(banks, model);
}

static int compare_depth(const void *first, const void *second)
{
    const BankModel *a = first;
    const BankModel *b = second;
    return COMPARE(a->place.y, b->place.y);
}

static void settle(Banks *banks, const SagaRun *run, const SagaStop *stop)
{
    bool hostile = stop->kind == STOP_BATTLE;
    VertexLook look = hostile ? COUNTRIES[stop->region].settlement : LOOK_BONFIRE;
    VertexKind kind = 0;
    while (!look_suits(look, kind))
        kind++;
    BankModel model = {.sheet = LOOK_NAMES[look],
                       .variety = KIND_NAMES[kind],
                       .size = hostile ? 23 : 19,
                       .colour = ARMS[hostile ? stop->enemy.banner : ARMS_WILD].colour,
                       .place = settlement_place(run, stop)};
    if (stop->kind != STOP_GREAT_FOE)
        LIST_PUSH(banks, model);
}

Banks banks_grow(const SagaRun *run, const Valley *valley)
{
    Banks banks = {0};
    vec2s settlements[SAGA_ROWS * SAGA_LANES];
    for (int i = 0; i < COUNT_OF(settlements); i++) {
        const SagaRow *row = &run->river.rows[i / SAGA_LANES];
        bool exists = i % SAGA_LANES < row->count;
        settlements[i] =
            exists ? settlement_place(run, &row->stops[i % SAGA_LANES]) : VEC2(INFINITY, INFINITY);
        if (exists)
            settle(&banks, run, &row->stops[i % SAGA_LANES]);
    }
    Random random = random_stream((uint64_t)run->seed, hash_text(0, "banks"));
    for (int x = COURSE_START; x < VALLEY_COAST - 130; x += SPACING) {
        for (int y = -VALLEY_FLOOR / 2; y < VALLEY_FLOOR / 2; y += SPACING - 2) {
            vec2s place = VEC2((float)x, (float)(VALLEY_MIDDLE + y));
            place.x += random_between(&random, -4, 4);
            place.y += random_between(&random, -4, 4);
            float edge = fminf(VALLEY_FLOOR / 2.0F, place.x - VALLEY_SPRING + 30);
            if ((float)abs(y) > edge - 30 * openness_at(place))
                continue;
            const SagaStop *stop = nearest_stop(run, settlements, place);
            float dryness = valley_dryness(valley, place);
            if (dryness > 2 && glms_vec2_distance(settlement_place(run, stop), place) > CLEARING)
                plant(&banks, &COUNTRIES[stop->region], place, dryness, &random);
        }
    }
    LIST_SORT(&banks, compare_depth);
    return banks;
}

static Sprite bake_model(Bake bake)
{
    const BankModel *model = bake.recipe;
    Sheets *sheets = bake.canvas->sheets;
    Sheet *sheet = sheets_find(sheets, phrase("%s-%s", model->sheet, model->variety).text);
    sheet = sheet ? sheet : sheets_find(sheets, model->sheet);
    if (!sheet)
        return (Sprite){0};
    int frame = model->frame % sheet_frames(sheet);
    return sprite_over(sheet_bake_body(sheet, frame, bake.scale, colour_rgb(model->colour)),
                       sheet_bake_shadow(sheet, frame, bake.scale));
}

void bank_model_draw(const BankModel *model, const Valley *valley, Canvas *canvas)
{
    vec2s at = valley_in_window(valley, model->place);
    float size = model->size * valley->zoom;
    if (at.x < -2 * size || at.x > canvas->bounds.w + 2 * size)
        return;
    uint64_t pose =
        hash_mix(hash_mix(model->colour, (uint64_t)model->frame), (uint64_t)model->size);
    canvas_put(canvas,
               canvas_picture(canvas, hash_text(hash_text(pose, model->sheet), model->variety),
                              size, bake_model, model),
               at, 1);
}

void banks_draw(const Banks *banks, const Valley *valley, Canvas *canvas)
{
    for (int i = 0; i < banks->count; i++)
        bank_model_draw(&banks->items[i], valley, canvas);
}
