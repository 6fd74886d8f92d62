#include <limits.h>
#include <math.h>

#include "base/number.h"
#include "mapgen/steps.h"

typedef struct {
    int level, least_garrison, most_garrison;
} Settlement;

/* The wild is strongest between the tribes, which gives each time to build before they meet. */
static const Settlement HOME = {.level = 2, .least_garrison = 25, .most_garrison = 25};
static const Settlement DOORSTEP = {.level = 1, .least_garrison = 7, .most_garrison = 14};
static const Settlement HAMLET = {.level = 1, .least_garrison = 20, .most_garrison = 34};
static const Settlement TOWN = {.level = 2, .least_garrison = 44, .most_garrison = 60};
static const Settlement OUTPOST = {.level = 2, .least_garrison = 75, .most_garrison = 95};
static const Settlement PRIZE = {.level = 3, .least_garrison = 105, .most_garrison = 130};
static const Settlement STRONGHOLD = {.level = 4, .least_garrison = 150, .most_garrison = 170};

/* What a race is for is cheaper than its place in the map would make it, so that it is run. */
static const Settlement GROVE = {.level = 2, .least_garrison = 30, .most_garrison = 40};
static const Settlement GOAL = {.level = 2, .least_garrison = 40, .most_garrison = 50};

/* Kinds are dealt like cards, so that no stretch of country lacks one. */
static const Yield NEAR_DECK[] = {YIELD_HONEY, YIELD_MANA, YIELD_WARRIORS, YIELD_WARRIORS};
static const Yield FAR_DECK[] = {YIELD_HONEY,    YIELD_MANA,     YIELD_WARRIORS, YIELD_WARRIORS,
                                 YIELD_WARRIORS, YIELD_WARRIORS, YIELD_WARRIORS};
static const Yield HUB_YIELDS[] = {YIELD_WARRIORS, YIELD_MANA, YIELD_HONEY};

typedef struct {
    const Yield *cards;
    int size;
    unsigned dealt; /* This has a bit for each card. */
} KindDeck;

enum { TOWN_PERCENT = 25, PRIZE_PERCENT = 40 };
enum { FORTIFIED_FRONT_ONE_IN = 2, FORTIFIED_REAR_ONE_IN = 8 };

static int nearest_crossroads(const MapSketch *sketch, Point wish)
{
    int best = NO_SITE;
    double least = INFINITY;
    for (int s = 0; s < sketch->sites.count; s++) {
        double distance = point_distance(sketch_site(sketch, s)->at, wish);
        if (s != sketch->hub && sketch_site(sketch, s)->road_count >= 2 && distance < least) {
            least = distance;
            best = s;
        }
    }
    return best;
}

/* Whether a rival can still be reached with the shortest way there shut. The sketch must have
 * been explored from home. */
static bool has_flank(MapSketch *sketch, int rival)
{
    SiteList shortest = {0};
    for (const SketchSite *site = sketch_site(sketch, rival); site->hops > 1;) {
        const int *back = site->roads;
        while (sketch_site(sketch, *back)->hops != site->hops - 1)
            back++;
        LIST_PUSH(&shortest, *back);
        site = sketch_site(sketch, *back);
    }
    sketch_explore(sketch, sketch->home, INT_MAX, &shortest);
    LIST_FREE(&shortest);
    return sketch_site(sketch, rival)->hops != UNREACHED;
}

static int least_hops_between_homes(const MapPlan *plan)
{
    enum { ROOMY = 5, SPACIOUS = 10 }; /* These count the vertices of one seat. */
    int hops = 2 + (plan->vertices_each >= ROOMY) + (plan->vertices_each >= SPACIOUS);
    return plan->seats == 2 ? hops + 1 + (plan->vertices_each >= SPACIOUS) : hops;
}

bool settle_homes(MapSketch *sketch, const MapPlan *plan)
{
    sketch->home = nearest_crossroads(sketch, plan->home);
    if (sketch->home == NO_SITE)
        return false;
    int reached = sketch_explore(sketch, sketch->home, INT_MAX, NULL)->count;
    int rival = sketch_twin(sketch, sketch->home, 1);
    return reached == plan->vertices_each * plan->seats + plan->has_hub &&
           sketch_site(sketch, rival)->hops >= least_hops_between_homes(plan) &&
           has_flank(sketch, rival);
}

static void set_twins(MapSketch *sketch, int site, VertexKind kind, int level, int garrison)
{
    for (int turns = 0; turns < sketch->seats; turns++) {
        SketchSite *twin = sketch_site(sketch, sketch_twin(sketch, site, turns));
        twin->kind = kind;
        twin->level = level;
        twin->garrison = garrison;
    }
}

static void build(MapSketch *sketch, int site, Yield yield, Settlement settlement)
{
    int spread = settlement.most_garrison - settlement.least_garrison;
    set_twins(sketch, site, building_with_yield(yield), settlement.level,
              settlement.least_garrison + random_below(&sketch->random, spread + 1));
}

/* Whether a second home is as near to a site as the first, or nearly. */
static bool is_contested(const MapSketch *sketch, int site)
{
    return sketch_site(sketch, site)->lead <= 1;
}

static Settlement settlement_at(MapSketch *sketch, int site, Yield yield)
{
    int luck = random_below(&sketch->random, 100);
    if (is_contested(sketch, site))
        return yield == YIELD_WARRIORS && luck < PRIZE_PERCENT ? PRIZE : OUTPOST;
    return luck < TOWN_PERCENT ? TOWN : HAMLET;
}

/* Where there is much country to take, each place is more weakly held. */
static Settlement eased(Settlement settlement, const MapPlan *plan)
{
    enum { USUAL_SHARE = 12, MOST_EASING = 3 };
    int share = CLAMP(plan->vertices_each, USUAL_SHARE, USUAL_SHARE * MOST_EASING);
    settlement.least_garrison = settlement.least_garrison * USUAL_SHARE / share;
    settlement.most_garrison = settlement.most_garrison * USUAL_SHARE / share;
    return settlement;
}

static void build_hub(MapSketch *sketch, const MapPlan *plan)
{
    if (plan->vertices_each < COUNT_OF(HUB_YIELDS))
        build(sketch, sketch->hub, YIELD_MANA, DOORSTEP);
    else if (plan->layout->middle == MIDDLE_STRONGHOLD)
        build(sketch, sketch->hub, YIELD_WARRIORS, STRONGHOLD);
    else
        build(sketch, sketch->hub, HUB_YIELDS[random_below(&sketch->random, COUNT_OF(HUB_YIELDS))],
              PRIZE);
}

static Yield deal(KindDeck *deck, Random *random)
{
    if (deck->dealt == (1U << deck->size) - 1)
        deck->dealt = 0;
    int card = random_below(random, deck->size);
    while (deck->dealt >> card & 1)
        card = random_below(random, deck->size);
    deck->dealt |= 1U << card;
    return deck->cards[card];
}

/* Walls and towers stand where the tribes will meet, and arms behind them. They yield nothing,
 * so they are more weakly held. */
static void fortify(MapSketch *sketch, int site, int *forts)
{
    const SketchSite *built = sketch_site(sketch, site);
    BuildingPower power = POWER_ARMS;
    if (is_contested(sketch, site)) {
        int turn = ++*forts;
        power =
            turn % 2 == 0 && turn / 2 * sketch->seats <= MAX_TOWERS ? POWER_ARCHERS : POWER_WALLS;
    }
    set_twins(sketch, site, building_with_power(power), built->level, built->garrison / 2);
}

/* Gives each site its depth and its lead. The sketch must have been explored from home. */
static void measure_from_homes(MapSketch *sketch)
{
    for (int s = 0; s < sketch->sites.count; s++) {
        int nearest = INT_MAX;
        int next = INT_MAX;
        for (int turns = 0; turns < sketch->seats; turns++) {
            int hops = sketch_site(sketch, sketch_twin(sketch, s, turns))->hops;
            next = MIN(next, MAX(nearest, hops));
            nearest = MIN(nearest, hops);
        }
        sketch_site(sketch, s)->depth = nearest;
        sketch_site(sketch, s)->lead = next - nearest;
    }
}

/* Returns the site that is most evenly between two homes, and of those the furthest from the hub,
 * so that a side must hold a wide front. */
static int border_site(const MapSketch *sketch)
{
    int best = NO_SITE;
    double least = INFINITY;
    for (int s = 0; s < sketch->hub; s += sketch->seats) {
        const SketchSite *site = sketch_site(sketch, s);
        double fault = site->lead + 1 / point_distance(site->at, (Point){0, 0});
        if (site->depth > 0 && fault < least) {
            least = fault;
            best = s;
        }
    }
    return best;
}

/* Groves are left out where they would crowd out a tribe's honey and mana. */
static void build_goals(MapSketch *sketch, const MapPlan *plan, WayToWin way)
{
    enum { FEWEST_FOR_GROVES = 4 };
    if (way == WIN_BY_DRAGON)
        build(sketch, sketch->hub, YIELD_WARRIORS, GOAL);
    if (way != WIN_BY_HOLY_PLACES)
        return;
    build(sketch, sketch->hub, YIELD_MANA, GOAL);
    if (plan->vertices_each < FEWEST_FOR_GROVES)
        return;
    sketch->border = border_site(sketch);
    build(sketch, sketch->border, YIELD_MANA, GROVE);
}

void settle_country(MapSketch *sketch, const MapPlan *plan, const MapRecipe *recipe)
{
    build(sketch, sketch->home, YIELD_WARRIORS, HOME);
    if (plan->has_hub)
        build_hub(sketch, plan);

    /* Of each set of twins, the walk meets the one nearest to home first. */
    const SiteList *outwards = sketch_explore(sketch, sketch->home, INT_MAX, NULL);
    measure_from_homes(sketch);
    build_goals(sketch, plan, recipe->way_to_win);
    int unbuilt = plan->vertices_each - 1 - (sketch->border != NO_SITE);
    KindDeck near = {.cards = NEAR_DECK, .size = MIN(COUNT_OF(NEAR_DECK), unbuilt)};
    KindDeck far = {.cards = FAR_DECK, .size = COUNT_OF(FAR_DECK)};
    for (int i = 0, built = 0, forts = 0; i < outwards->count; i++) {
        int site = outwards->items[i];
        if (sketch_site(sketch, site)->level > 0)
            continue;
        if (built++ < near.size) {
            build(sketch, site, deal(&near, &sketch->random), DOORSTEP);
        } else {
            Yield yield = deal(&far, &sketch->random);
            build(sketch, site, yield, eased(settlement_at(sketch, site, yield), plan));
            int one_in =
                is_contested(sketch, site) ? FORTIFIED_FRONT_ONE_IN : FORTIFIED_REAR_ONE_IN;
            if (recipe->strongholds && (built - near.size) % one_in == 1)
                fortify(sketch, site, &forts);
        }
    }
}
