#include "level_edit/clipboard.h"

#include <math.h>

#include "base/number.h"
#include "level_edit/edges.h"
#include "level_edit/landforms.h"
#include "level_edit/snap.h"
#include "level_edit/vertices.h"

enum { SEARCH_RINGS = 12, SEARCH_WAYS = 8 };

Level *edit_copy(const Document *document)
{
    const Level *level = document->level;
    const Selection *selection = &document->selection;
    if (selection->kind != THING_VERTEX)
        return NULL;
    Level *copied = level_create();
    copied->title = text_copy(level->title);
    for (; copied->tribe_count < level->tribe_count; copied->tribe_count++)
        copied->tribes[copied->tribe_count] =
            (LevelTribe){.id = text_copy(level->tribes[copied->tribe_count].id),
                         .banner = (Banner)copied->tribe_count};
    int *indices = NEW_ARRAY(int, level->vertices.count);
    for (int v = 0; v < level->vertices.count; v++) {
        indices[v] =
            selection_holds(selection, THING_VERTEX, v) ? copied->vertices.count : NO_VERTEX;
        if (indices[v] == NO_VERTEX)
            continue;
        LevelVertex vertex = level->vertices.items[v];
        vertex.id = text_copy(vertex.id);
        vertex.name = text_copy(vertex.name);
        LIST_PUSH(&copied->vertices, vertex);
    }
    for (int e = 0; e < level->edges.count; e++)
        LIST_PUSH(&copied->edges, level->edges.items[e]);
    renumber_edge_ends(copied, indices);
    free(indices);
    return copied;
}

static Point shifted(Point point, Point by)
{
    return snap_tidy((Point){point.x + by.x, point.y + by.y});
}

static bool fits(const Document *document, const Level *copied, Point by)
{
    for (int v = 0; v < copied->vertices.count; v++)
        if (!edit_can_place(document, shifted(copied->vertices.items[v].at, by)))
            return false;
    return true;
}

/* Searches in rings that grow with what was copied, so that the last of them clear the place that
 * it came from. */
static bool find_room(const Document *document, const Level *copied, Point near, Point *by)
{
    static const Point WAYS[SEARCH_WAYS] = {{1, 0}, {0, 1},  {-1, 0}, {0, -1},
                                            {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    Point low;
    Point high;
    level_extent(copied, &low, &high);
    double stride = MAX(MIN_VERTEX_SPACING + 1, point_distance(low, high) / 4);
    for (int i = 0; i < SEARCH_RINGS * SEARCH_WAYS; i++) {
        int ring = (i + SEARCH_WAYS - 1) / SEARCH_WAYS;
        Point way = WAYS[(i + SEARCH_WAYS - 1) % SEARCH_WAYS];
        *by = (Point){round(near.x - (low.x + high.x) / 2 + way.x * stride * ring),
                      round(near.y - (low.y + high.y) / 2 + way.y * stride * ring)};
        if (fits(document, copied, *by))
            return true;
    }
    return false;
}

/* Returns its index, or NO_VERTEX if there is no room for it. */
static int paste_vertex(Document *document, LevelVertex vertex, Point by, int image)
{
    Level *level = document->level;
    vertex.at = symmetry_image(document->symmetry, shifted(vertex.at, by), image);
    if (!edit_can_place(document, vertex.at))
        return NO_VERTEX;
    bool id_is_free = level_find_vertex(level, vertex.id) == NO_VERTEX;
    vertex.id = id_is_free ? text_copy(vertex.id) : fresh_vertex_id(level, vertex.kind);
    vertex.name = text_copy(vertex.name);
    vertex.owner = vertex.owner < level->tribe_count
                       ? symmetry_owner(document->symmetry, level, vertex.owner, image)
                       : WILD;
    LIST_PUSH(&level->vertices, vertex);
    if (image == 0)
        selection_add(&document->selection, THING_VERTEX, level->vertices.count - 1);
    return level->vertices.count - 1;
}

static void paste_image(Document *document, const Level *copied, Point by, int image)
{
    Level *level = document->level;
    int *indices = NEW_ARRAY(int, copied->vertices.count);
    for (int v = 0; v < copied->vertices.count; v++)
        indices[v] = paste_vertex(document, copied->vertices.items[v], by, image);
    Level *renumbered = level_copy(copied);
    renumber_edge_ends(renumbered, indices);
    for (int e = 0; e < renumbered->edges.count; e++)
        LIST_PUSH(&level->edges, renumbered->edges.items[e]);
    level_free(renumbered);
    free(indices);
}

bool edit_paste(Document *document, const Level *copied, Point near)
{
    const Level *level = document->level;
    int images = symmetry_images(document->symmetry);
    Point by;
    if (copied->vertices.count == 0 ||
        level->vertices.count + images * copied->vertices.count > MAX_VERTICES ||
        level->edges.count + images * copied->edges.count > MAX_EDGES ||
        !find_room(document, copied, near, &by))
        return false;
    selection_clear(&document->selection);
    for (int image = 0; image < images; image++)
        paste_image(document, copied, by, image);
    document_commit(document);
    return true;
}

void edit_delete(Document *document)
{
    if (document->selection.kind == THING_VERTEX)
        edit_delete_vertices(document);
    else if (document->selection.kind == THING_EDGE)
        edit_delete_edges(document);
    else if (document->selection.kind != THING_NONE)
        edit_delete_landforms(document);
}
