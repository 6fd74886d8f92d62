#include "level_edit/edges.h"

static int find_edge(const Level *level, int a, int b)
{
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        if ((edge.a == a && edge.b == b) || (edge.a == b && edge.b == a))
            return e;
    }
    return NO_EDGE;
}

/* Returns an edge's image under the symmetry, whether or not the level has it. An end with no twin
 * is NO_VERTEX. */
static LevelEdge image_of(const Document *document, LevelEdge edge, int image)
{
    edge.a = symmetry_twin(document->symmetry, document->level, edge.a, image);
    edge.b = symmetry_twin(document->symmetry, document->level, edge.b, image);
    return edge;
}

static void set_kind(LevelEdge *edge, EdgeKind kind)
{
    edge->kind = kind;
    if (edge->flood.every == 0)
        edge->flood = DEFAULT_TIDES;
}

/* Adds an edge, or changes the one between the same ends. Returns whether the level changed. */
static bool lay(Level *level, LevelEdge wanted)
{
    if (wanted.a == NO_VERTEX || wanted.b == NO_VERTEX || wanted.a == wanted.b)
        return false;
    int found = find_edge(level, wanted.a, wanted.b);
    if (found == NO_EDGE) {
        bool has_room = level->edges.count < MAX_EDGES;
        wanted.flood = DEFAULT_TIDES;
        if (has_room)
            LIST_PUSH(&level->edges, wanted);
        return has_room;
    }
    LevelEdge *edge = &level->edges.items[found];
    if (edge->kind == wanted.kind && (wanted.kind != EDGE_RIVER || edge->a == wanted.a))
        return false;
    edge->a = wanted.a;
    edge->b = wanted.b;
    set_kind(edge, wanted.kind);
    return true;
}

int edit_join(Document *document, int a, int b, EdgeKind kind)
{
    LevelEdge wanted = {.a = a, .b = b, .kind = kind};
    bool changed = lay(document->level, wanted);
    for (int image = 1; image < symmetry_images(document->symmetry); image++) {
        LevelEdge twin = image_of(document, wanted, image);
        changed |= (twin.a != b || twin.b != a) && lay(document->level, twin);
    }
    if (changed)
        document_commit(document);
    return a == b ? NO_EDGE : find_edge(document->level, a, b);
}

/* Lays a road and its twins, wherever there is no edge yet. */
static bool lay_road(Document *document, int a, int b)
{
    bool changed = false;
    for (int image = 0; image < symmetry_images(document->symmetry); image++) {
        LevelEdge road = image_of(document, (LevelEdge){.a = a, .b = b}, image);
        changed |=
            find_edge(document->level, road.a, road.b) == NO_EDGE && lay(document->level, road);
    }
    return changed;
}

/* By Gabriel's rule, two vertices are neighbours if no other lies in the circle that has them at
 * the ends of a diameter. `witness` is the last vertex found in such a circle, which is tried
 * first. */
static bool are_neighbours(const Document *document, int a, int b, int *witness)
{
    const double rounding = 0.01;
    const LevelVertex *vertices = document->level->vertices.items;
    const Selection *selection = &document->selection;
    Point from = vertices[a].at;
    Point to = vertices[b].at;
    for (int i = 0; i < selection->indices.count; i++) {
        int place = (*witness + i) % selection->indices.count;
        int v = selection->indices.items[place];
        Point at = vertices[v].at;
        double facing = (from.x - at.x) * (to.x - at.x) + (from.y - at.y) * (to.y - at.y);
        if (v != a && v != b && facing < rounding) {
            *witness = place;
            return false;
        }
    }
    return true;
}

void edit_join_neighbours(Document *document)
{
    const int *items = document->selection.indices.items;
    int count = document->selection.kind == THING_VERTEX ? document->selection.indices.count : 0;
    bool changed = false;
    int witness = 0;
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            if (are_neighbours(document, items[i], items[j], &witness))
                changed |= lay_road(document, items[i], items[j]);
        }
    }
    if (changed)
        document_commit(document);
}

/* This holds, for each vertex that is not yet connected to vertex 0, the nearest one that is. */
typedef struct {
    int *towards; /* This is NO_VERTEX for a vertex that is not yet connected. */
    bool *counted;
    int *nearest;
} PieceGaps;

static double gap_of(const Level *level, int a, int b)
{
    return point_distance(level->vertices.items[a].at, level->vertices.items[b].at);
}

/* Returns the unconnected vertex that is nearest to a connected one, or NO_VERTEX. */
static int narrowest_gap(const Level *level, PieceGaps *gaps)
{
    int count = level->vertices.count;
    for (int inside = 0; inside < count; inside++) {
        if (gaps->towards[inside] == NO_VERTEX || gaps->counted[inside])
            continue;
        gaps->counted[inside] = true;
        for (int v = 0; v < count; v++)
            if (gap_of(level, v, inside) < gap_of(level, v, gaps->nearest[v]))
                gaps->nearest[v] = inside;
    }
    int best = NO_VERTEX;
    for (int v = 0; v < count; v++)
        if (gaps->towards[v] == NO_VERTEX &&
            (best == NO_VERTEX ||
             gap_of(level, v, gaps->nearest[v]) < gap_of(level, best, gaps->nearest[best])))
            best = v;
    return best;
}

/* This is Prim's method, connecting a whole piece at a time. The links are those from before any
 * road was laid. */
void edit_join_pieces(Document *document)
{
    Level *level = document->level;
    int count = level->vertices.count;
    PieceGaps gaps = {.towards = level_unreached(level),
                      .counted = NEW_ARRAY(bool, count),
                      .nearest = NEW_ARRAY(int, count)};
    bool changed = false;
    for (int v = count > 0 ? 0 : NO_VERTEX; v != NO_VERTEX; v = narrowest_gap(level, &gaps)) {
        level_spread(level, v, gaps.towards);
        changed |= lay_road(document, gaps.nearest[v], v);
    }
    free(gaps.towards);
    free(gaps.counted);
    free(gaps.nearest);
    if (changed)
        document_commit(document);
}

/* Returns a flag for each edge, for the caller to free. */
static bool *selected_with_twins(const Document *document)
{
    const Level *level = document->level;
    bool *flags = NEW_ARRAY(bool, level->edges.count);
    for (int i = 0; i < document->selection.indices.count; i++) {
        int selected = document->selection.indices.items[i];
        flags[selected] = true;
        for (int image = 1; image < symmetry_images(document->symmetry); image++) {
            LevelEdge twin = image_of(document, level->edges.items[selected], image);
            int found = find_edge(level, twin.a, twin.b);
            if (found != NO_EDGE)
                flags[found] = true;
        }
    }
    return flags;
}

void edit_restyle_edges(Document *document, LevelEdge wanted)
{
    LevelEdge *edges = document->level->edges.items;
    LevelEdge shown = edges[selection_first(&document->selection, THING_EDGE)];
    bool *chosen = selected_with_twins(document);
    for (int e = 0; e < document->level->edges.count; e++) {
        if (!chosen[e])
            continue;
        edges[e].ticks = wanted.ticks != shown.ticks ? wanted.ticks : edges[e].ticks;
        edges[e].shut = wanted.shut != shown.shut ? wanted.shut : edges[e].shut;
        if (memcmp(&wanted.flood, &shown.flood, sizeof shown.flood) != 0)
            edges[e].flood = wanted.flood;
        set_kind(&edges[e], wanted.kind != shown.kind ? wanted.kind : edges[e].kind);
    }
    free(chosen);
    document_commit(document);
}

void edit_reverse_edges(Document *document)
{
    LevelEdge *edges = document->level->edges.items;
    bool *chosen = selected_with_twins(document);
    for (int e = 0; e < document->level->edges.count; e++) {
        LevelEdge edge = edges[e];
        edges[e].a = chosen[e] ? edge.b : edge.a;
        edges[e].b = chosen[e] ? edge.a : edge.b;
    }
    free(chosen);
    document_commit(document);
}

void edit_delete_edges(Document *document)
{
    Level *level = document->level;
    bool *doomed = selected_with_twins(document);
    int kept = 0;
    for (int e = 0; e < level->edges.count; e++)
        if (!doomed[e])
            level->edges.items[kept++] = level->edges.items[e];
    level->edges.count = kept;
    free(doomed);
    selection_clear(&document->selection);
    document_commit(document);
}

void renumber_edge_ends(Level *level, const int *indices)
{
    int kept = 0;
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        edge.a = indices[edge.a];
        edge.b = indices[edge.b];
        if (edge.a != NO_VERTEX && edge.b != NO_VERTEX)
            level->edges.items[kept++] = edge;
    }
    level->edges.count = kept;
}
