#include <limits.h>
#include <math.h>

#include "base/number.h"
#include "mapgen/steps.h"

typedef struct {
    int level, least_garrison, most_garrison;
} Worth;

/* The wild is strongest between the tribes, which gives each time to build before they meet. */
static const Worth HOME = {2, 25, 25};
static const Worth DOORSTEP = {1, 7, 14};
static const Worth HAMLET = {1, 20, 34};
static const Worth TOWN = {2, 44, 60};
static const Worth OUTPOST = {2, 75, 95};
static const Worth PRIZE = {3, 105, 130};
static const Worth STRONGHOLD = {4, 150, 170};

/* Kinds are dealt like cards, so that no stretch of country lacks one. */
static const Yield NEAR_DECK[] = {YIELD_HONEY, YIELD_MANA, YIELD_WARRIORS, YIELD_WARRIORS};
static const Yield FAR_DECK[] = {YIELD_HONEY,    YIELD_MANA,     YIELD_WARRIORS, YIELD_WARRIORS,
                                 YIELD_WARRIORS, YIELD_WARRIORS, YIELD_WARRIORS};
static const Yield HUB_YIELDS[] = {YIELD_WARRIORS, YIELD_MANA, YIELD_HONEY};

typedef struct {
    const Yield *cards;
    int size;
    unsigned dealt; /* A bit for each card. */
} Deck;

enum { TOWN_PERCENT = 25, PRIZE_PERCENT = 40 };
enum { FORTIFIED_FRONT_ONE_IN = 2, FORTIFIED_REAR_ONE_IN = 8 };

static int nearest_crossroads(const Draft *draft, Point wish)
{
    int best = NO_SITE;
    double least = INFINITY;
    for (int s = 0; s < draft->sites.count; s++) {
        double distance = point_distance(draft_site(draft, s)->at, wish);
        if (s != draft->hub && draft_site(draft, s)->road_count >= 2 && distance < least) {
            least = distance;
            best = s;
        }
    }
    return best;
}

/* Whether a rival can still be reached with the shortest way there shut. The draft must have
 * been explored from home. */
static bool has_flank(Draft *draft, int rival)
{
    SiteList shortest = {0};
    for (const Site *site = draft_site(draft, rival); site->hops > 1;) {
        const int *back = site->roads;
        while (draft_site(draft, *back)->hops != site->hops - 1)
            back++;
        LIST_PUSH(&shortest, *back);
        site = draft_site(draft, *back);
    }
    draft_explore(draft, draft->home, INT_MAX, &shortest);
    LIST_FREE(&shortest);
    return draft_site(draft, rival)->hops != UNREACHED;
}

static int least_hops_between_homes(const Plan *plan)
{
    enum { ROOMY = 5, SPACIOUS = 10 }; /* In vertices for each seat. */
    int hops = 2 + (plan->vertices_each >= ROOMY) + (plan->vertices_each >= SPACIOUS);
    return plan->seats == 2 ? hops + 1 + (plan->vertices_each >= SPACIOUS) : hops;
}

bool settle_homes(Draft *draft, const Plan *plan)
{
    draft->home = nearest_crossroads(draft, plan->home);
    if (draft->home == NO_SITE)
        return false;
    int reached = draft_explore(draft, draft->home, INT_MAX, NULL)->count;
    int rival = draft_twin(draft, draft->home, 1);
    return reached == plan->vertices_each * plan->seats + plan->has_hub &&
           draft_site(draft, rival)->hops >= least_hops_between_homes(plan) &&
           has_flank(draft, rival);
}

static void set_twins(Draft *draft, int site, VertexKind kind, int level, int garrison)
{
    for (int turns = 0; turns < draft->seats; turns++) {
        Site *twin = draft_site(draft, draft_twin(draft, site, turns));
        twin->kind = kind;
        twin->level = level;
        twin->garrison = garrison;
    }
}

static void build(Draft *draft, int site, Yield yield, Worth worth)
{
    int spread = worth.most_garrison - worth.least_garrison;
    set_twins(draft, site, building_with_yield(yield), worth.level,
              worth.least_garrison + random_below(&draft->random, spread + 1));
}

/* Whether a second home is as near to a site as the first, or nearly. */
static bool is_contested(const Draft *draft, int site)
{
    for (int turns = 1; turns < draft->seats; turns++)
        if (draft_site(draft, draft_twin(draft, site, turns))->hops <=
            draft_site(draft, site)->hops + 1)
            return true;
    return false;
}

static Worth worth_of(Draft *draft, int site, Yield yield)
{
    int luck = random_below(&draft->random, 100);
    if (is_contested(draft, site))
        return yield == YIELD_WARRIORS && luck < PRIZE_PERCENT ? PRIZE : OUTPOST;
    return luck < TOWN_PERCENT ? TOWN : HAMLET;
}

/* Where there is much country to take, each place is more weakly held. */
static Worth eased(Worth worth, const Plan *plan)
{
    enum { USUAL_SHARE = 12, MOST_EASING = 3 };
    int share = CLAMP(plan->vertices_each, USUAL_SHARE, USUAL_SHARE * MOST_EASING);
    return (Worth){worth.level, worth.least_garrison * USUAL_SHARE / share,
                   worth.most_garrison * USUAL_SHARE / share};
}

static void build_hub(Draft *draft, const Plan *plan)
{
    if (plan->vertices_each < COUNT_OF(HUB_YIELDS))
        build(draft, draft->hub, YIELD_MANA, DOORSTEP);
    else if (plan->layout->middle == MIDDLE_STRONGHOLD)
        build(draft, draft->hub, YIELD_WARRIORS, STRONGHOLD);
    else
        build(draft, draft->hub, HUB_YIELDS[random_below(&draft->random, COUNT_OF(HUB_YIELDS))],
              PRIZE);
}

static Yield deal(Deck *deck, Random *random)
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
static void fortify(Draft *draft, int site, int *forts)
{
    const Site *built = draft_site(draft, site);
    BuildingPower power = POWER_ARMS;
    if (is_contested(draft, site)) {
        int turn = ++*forts;
        power =
            turn % 2 == 0 && turn / 2 * draft->seats <= MAX_TOWERS ? POWER_ARCHERS : POWER_WALLS;
    }
    set_twins(draft, site, building_with_power(power), built->level, built->garrison / 2);
}

void settle_country(Draft *draft, const Plan *plan, bool strongholds)
{
    build(draft, draft->home, YIELD_WARRIORS, HOME);
    if (plan->has_hub)
        build_hub(draft, plan);

    /* Of each set of twins, the walk meets the one nearest to home first. */
    const SiteList *outwards = draft_explore(draft, draft->home, INT_MAX, NULL);
    Deck near = {NEAR_DECK, MIN(COUNT_OF(NEAR_DECK), plan->vertices_each - 1), 0};
    Deck far = {FAR_DECK, COUNT_OF(FAR_DECK), 0};
    for (int i = 0, built = 0, forts = 0; i < outwards->count; i++) {
        int site = outwards->items[i];
        if (draft_site(draft, site)->level > 0)
            continue;
        if (built++ < near.size) {
            build(draft, site, deal(&near, &draft->random), DOORSTEP);
        } else {
            Yield yield = deal(&far, &draft->random);
            build(draft, site, yield, eased(worth_of(draft, site, yield), plan));
            int one_in = is_contested(draft, site) ? FORTIFIED_FRONT_ONE_IN : FORTIFIED_REAR_ONE_IN;
            if (strongholds && (built - near.size) % one_in == 1)
                fortify(draft, site, &forts);
        }
    }
}
