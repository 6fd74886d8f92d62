#include "mapgen/sketch.h"

#include <math.h>

#include "mapgen/plane.h"

static const double CELL_SIZE = 6;

MapSketch *sketch_create(int seats, Random random)
{
    MapSketch *sketch = NEW(MapSketch);
    sketch->seats = seats;
    sketch->random = random;
    sketch->hub = sketch->home = sketch->border = NO_SITE;
    for (int seat = 0; seat < seats; seat++)
        sketch->turns[seat] = plane_direction((double)seat / seats);
    sketch_refile(sketch);
    return sketch;
}

void sketch_free(MapSketch *sketch)
{
    LIST_FREE(&sketch->sites);
    LIST_FREE(&sketch->nearby);
    LIST_FREE(&sketch->explored);
    free(sketch);
}

static int cell_of(double coordinate)
{
    return (int)floor(coordinate / CELL_SIZE);
}

static int *first_in_cell(MapSketch *sketch, int column, int row)
{
    return &sketch->cells[(unsigned)row % GRID_SIDE * GRID_SIDE + (unsigned)column % GRID_SIDE];
}

static void file_site(MapSketch *sketch, int index)
{
    SketchSite *site = sketch_site(sketch, index);
    int *first = first_in_cell(sketch, cell_of(site->at.x), cell_of(site->at.y));
    site->next_in_cell = *first;
    *first = index;
}

void sketch_refile(MapSketch *sketch)
{
    for (int cell = 0; cell < COUNT_OF(sketch->cells); cell++)
        sketch->cells[cell] = NO_SITE;
    for (int site = 0; site < sketch->sites.count; site++)
        file_site(sketch, site);
}

static void add_site(MapSketch *sketch, Point at, bool is_clearing)
{
    LIST_PUSH(&sketch->sites,
              (SketchSite){.at = at, .is_clearing = is_clearing, .hops = UNREACHED});
    file_site(sketch, sketch->sites.count - 1);
}

void sketch_add(MapSketch *sketch, Point at, bool is_clearing)
{
    for (int seat = 0; seat < sketch->seats; seat++)
        add_site(sketch, plane_turned(at, sketch->turns[seat]), is_clearing);
}

void sketch_add_hub(MapSketch *sketch, bool is_clearing)
{
    sketch->hub = sketch->sites.count;
    add_site(sketch, (Point){0, 0}, is_clearing);
}

int sketch_twin(const MapSketch *sketch, int site, int turns)
{
    return site == sketch->hub ? site
                               : site - site % sketch->seats + (site + turns) % sketch->seats;
}

static void add_road(SketchSite *from, int to)
{
    for (int i = 0; i < from->road_count; i++)
        if (from->roads[i] == to)
            return;
    from->roads[from->road_count++] = to;
}

void sketch_join(MapSketch *sketch, int a, int b)
{
    for (int turns = 0; turns < sketch->seats; turns++) {
        add_road(sketch_site(sketch, sketch_twin(sketch, a, turns)), sketch_twin(sketch, b, turns));
        add_road(sketch_site(sketch, sketch_twin(sketch, b, turns)), sketch_twin(sketch, a, turns));
    }
}

static unsigned bit_of_road(const MapSketch *sketch, int from, int to)
{
    int road = 0;
    while (sketch_site(sketch, from)->roads[road] != to)
        road++;
    return 1U << road;
}

static void imperil_one_way(MapSketch *sketch, int from, int to, bool perilous)
{
    unsigned *bits = &sketch_site(sketch, from)->perilous;
    unsigned bit = bit_of_road(sketch, from, to);
    *bits = perilous ? *bits | bit : *bits & ~bit;
}

void sketch_imperil(MapSketch *sketch, int a, int b, bool perilous)
{
    for (int turns = 0; turns < sketch->seats; turns++) {
        int one = sketch_twin(sketch, a, turns);
        int other = sketch_twin(sketch, b, turns);
        imperil_one_way(sketch, one, other, perilous);
        imperil_one_way(sketch, other, one, perilous);
    }
}

bool sketch_is_perilous(const MapSketch *sketch, int a, int b)
{
    return sketch_site(sketch, a)->perilous & bit_of_road(sketch, a, b);
}

const SiteList *sketch_near(MapSketch *sketch, Point point, double distance)
{
    sketch->nearby.count = 0;
    Point low = {point.x - distance, point.y - distance};
    Point high = {point.x + distance, point.y + distance};
    for (int row = cell_of(low.y); row <= cell_of(high.y); row++)
        for (int column = cell_of(low.x); column <= cell_of(high.x); column++)
            for (int site = *first_in_cell(sketch, column, row); site != NO_SITE;
                 site = sketch_site(sketch, site)->next_in_cell)
                if (point_distance(point, sketch_site(sketch, site)->at) < distance)
                    LIST_PUSH(&sketch->nearby, site);
    return &sketch->nearby;
}

static void set_hops(MapSketch *sketch, const SiteList *sites, int hops)
{
    for (int i = 0; sites && i < sites->count; i++)
        sketch_site(sketch, sites->items[i])->hops = hops;
}

const SiteList *sketch_explore(MapSketch *sketch, int from, int most_hops, const SiteList *shut)
{
    SiteList *queue = &sketch->explored;
    set_hops(sketch, queue, UNREACHED);
    set_hops(sketch, shut, 0);
    queue->count = 0;
    LIST_PUSH(queue, from);
    sketch_site(sketch, from)->hops = 0;
    for (int next = 0; next < queue->count; next++) {
        const SketchSite *site = sketch_site(sketch, queue->items[next]);
        for (int i = 0; i < site->road_count && site->hops < most_hops; i++) {
            SketchSite *beyond = sketch_site(sketch, site->roads[i]);
            if (beyond->hops != UNREACHED || site->perilous >> i & 1)
                continue;
            beyond->hops = site->hops + 1;
            LIST_PUSH(queue, site->roads[i]);
        }
    }
    set_hops(sketch, shut, UNREACHED);
    return queue;
}

bool sketch_has_room(const MapSketch *sketch, int from, int to, double cosine)
{
    const SketchSite *site = sketch_site(sketch, from);
    for (int i = 0; i < site->road_count; i++)
        if (site->roads[i] != to && plane_cosine(site->at, sketch_site(sketch, to)->at,
                                                 sketch_site(sketch, site->roads[i])->at) > cosine)
            return false;
    return true;
}
