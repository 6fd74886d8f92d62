#include "mapgen/draft.h"

#include <math.h>

#include "mapgen/plane.h"

static const double CELL_SIZE = 6;

Draft *draft_create(int seats, Random random)
{
    Draft *draft = NEW(Draft);
    draft->seats = seats;
    draft->random = random;
    draft->hub = draft->home = NO_SITE;
    for (int seat = 0; seat < seats; seat++)
        draft->turns[seat] = plane_direction((double)seat / seats);
    draft_refile(draft);
    return draft;
}

void draft_free(Draft *draft)
{
    LIST_FREE(&draft->sites);
    LIST_FREE(&draft->nearby);
    LIST_FREE(&draft->explored);
    free(draft);
}

static int cell_of(double coordinate)
{
    return (int)floor(coordinate / CELL_SIZE);
}

static int *first_in_cell(Draft *draft, int column, int row)
{
    return &draft->cells[(unsigned)row % GRID_SIDE * GRID_SIDE + (unsigned)column % GRID_SIDE];
}

static void file_site(Draft *draft, int index)
{
    Site *site = draft_site(draft, index);
    int *first = first_in_cell(draft, cell_of(site->at.x), cell_of(site->at.y));
    site->next_in_cell = *first;
    *first = index;
}

void draft_refile(Draft *draft)
{
    for (int cell = 0; cell < COUNT_OF(draft->cells); cell++)
        draft->cells[cell] = NO_SITE;
    for (int site = 0; site < draft->sites.count; site++)
        file_site(draft, site);
}

static void add_site(Draft *draft, Point at, bool is_clearing)
{
    LIST_PUSH(&draft->sites, (Site){.at = at, .is_clearing = is_clearing, .hops = UNREACHED});
    file_site(draft, draft->sites.count - 1);
}

void draft_add(Draft *draft, Point at, bool is_clearing)
{
    for (int seat = 0; seat < draft->seats; seat++)
        add_site(draft, plane_turned(at, draft->turns[seat]), is_clearing);
}

void draft_add_hub(Draft *draft, bool is_clearing)
{
    draft->hub = draft->sites.count;
    add_site(draft, (Point){0, 0}, is_clearing);
}

int draft_twin(const Draft *draft, int site, int turns)
{
    return site == draft->hub ? site : site - site % draft->seats + (site + turns) % draft->seats;
}

static void add_road(Site *from, int to)
{
    for (int i = 0; i < from->road_count; i++)
        if (from->roads[i] == to)
            return;
    from->roads[from->road_count++] = to;
}

void draft_join(Draft *draft, int a, int b)
{
    for (int turns = 0; turns < draft->seats; turns++) {
        add_road(draft_site(draft, draft_twin(draft, a, turns)), draft_twin(draft, b, turns));
        add_road(draft_site(draft, draft_twin(draft, b, turns)), draft_twin(draft, a, turns));
    }
}

const SiteList *draft_near(Draft *draft, Point point, double distance)
{
    draft->nearby.count = 0;
    Point low = {point.x - distance, point.y - distance};
    Point high = {point.x + distance, point.y + distance};
    for (int row = cell_of(low.y); row <= cell_of(high.y); row++)
        for (int column = cell_of(low.x); column <= cell_of(high.x); column++)
            for (int site = *first_in_cell(draft, column, row); site != NO_SITE;
                 site = draft_site(draft, site)->next_in_cell)
                if (point_distance(point, draft_site(draft, site)->at) < distance)
                    LIST_PUSH(&draft->nearby, site);
    return &draft->nearby;
}

static void set_hops(Draft *draft, const SiteList *sites, int hops)
{
    for (int i = 0; sites && i < sites->count; i++)
        draft_site(draft, sites->items[i])->hops = hops;
}

const SiteList *draft_explore(Draft *draft, int from, int most_hops, const SiteList *shut)
{
    SiteList *queue = &draft->explored;
    set_hops(draft, queue, UNREACHED);
    set_hops(draft, shut, 0);
    queue->count = 0;
    LIST_PUSH(queue, from);
    draft_site(draft, from)->hops = 0;
    for (int next = 0; next < queue->count; next++) {
        const Site *site = draft_site(draft, queue->items[next]);
        for (int i = 0; i < site->road_count && site->hops < most_hops; i++) {
            Site *beyond = draft_site(draft, site->roads[i]);
            if (beyond->hops != UNREACHED)
                continue;
            beyond->hops = site->hops + 1;
            LIST_PUSH(queue, site->roads[i]);
        }
    }
    set_hops(draft, shut, UNREACHED);
    return queue;
}

bool draft_has_room(const Draft *draft, int from, int to, double cosine)
{
    const Site *site = draft_site(draft, from);
    for (int i = 0; i < site->road_count; i++)
        if (site->roads[i] != to && plane_cosine(site->at, draft_site(draft, to)->at,
                                                 draft_site(draft, site->roads[i])->at) > cosine)
            return false;
    return true;
}
