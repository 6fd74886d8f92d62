#include "level_edit/vertices.h"

#include "level_edit/edges.h"
#include "level_edit/script.h"
#include "level_edit/snap.h"
#include "level_edit/tribes.h"

enum { HOME_GARRISON = 30, WILD_GARRISON = 10 };

char *fresh_vertex_id(const Level *level, VertexKind kind)
{
    int number = 1;
    for (int v = 0; v < level->vertices.count; v++)
        number += level->vertices.items[v].kind == kind;
    while (level_find_vertex(level, phrase("%s-%d", KIND_NAMES[kind], number).text) != NO_VERTEX)
        number++;
    return text_format("%s-%d", KIND_NAMES[kind], number);
}

bool edit_can_place(const Document *document, Point at)
{
    return document->level->vertices.count < MAX_VERTICES &&
           snap_vertex_near(document->level, snap_tidy(at), MIN_VERTEX_SPACING - DECIMAL_SLACK) ==
               NO_VERTEX;
}

static bool owns_a_vertex(const Level *level, int tribe)
{
    for (int v = 0; v < level->vertices.count; v++)
        if (level->vertices.items[v].owner == tribe)
            return true;
    return false;
}

int edit_next_owner(const Level *level, VertexKind kind)
{
    for (int t = 0; BUILDING_RULES[kind].yield == YIELD_WARRIORS && t < level->tribe_count; t++)
        if (!owns_a_vertex(level, t))
            return t;
    return WILD;
}

static bool is_own_twin(Symmetry symmetry, Point at)
{
    for (int image = 1; image < symmetry_images(symmetry); image++)
        if (point_distance(symmetry_image(symmetry, at, image), at) < MIN_VERTEX_SPACING)
            return true;
    return false;
}

int edit_place(Document *document, VertexKind kind, Point at)
{
    Level *level = document->level;
    Symmetry symmetry = document->symmetry;
    at = snap_tidy(at);
    if (!edit_can_place(document, at))
        return NO_VERTEX;
    int owner = is_own_twin(symmetry, at) ? WILD : edit_next_owner(level, kind);
    /* The first home brings a tribe for each of its images. */
    while (owner == 0 && level->tribe_count < symmetry_images(symmetry))
        append_tribe(level);
    int placed = level->vertices.count;
    for (int image = 0; image < symmetry_images(symmetry); image++) {
        LevelVertex vertex = {.at = symmetry_image(symmetry, at, image),
                              .kind = kind,
                              .level = 1,
                              .garrison = owner == WILD ? WILD_GARRISON : HOME_GARRISON,
                              .owner = symmetry_owner(symmetry, level, owner, image)};
        if (!edit_can_place(document, vertex.at))
            continue;
        vertex.id = fresh_vertex_id(level, kind);
        LIST_PUSH(&level->vertices, vertex);
    }
    selection_set(&document->selection, THING_VERTEX, placed);
    document_commit(document);
    return placed;
}

VertexStyle selected_vertex_style(const Document *document)
{
    const LevelVertex *vertices = document->level->vertices.items;
    const Selection *selection = &document->selection;
    LevelVertex first = vertices[selection->indices.items[0]];
    VertexStyle style = {.kind = (int)first.kind,
                         .level = first.level,
                         .garrison = first.garrison,
                         .owner = first.owner,
                         .height = first.height};
    for (int i = 1; i < selection->indices.count; i++) {
        LevelVertex other = vertices[selection->indices.items[i]];
        style.kind = style.kind == (int)other.kind ? style.kind : MIXED;
        style.level = style.level == other.level ? style.level : MIXED;
        style.garrison = style.garrison == other.garrison ? style.garrison : MIXED;
        style.owner = style.owner == other.owner ? style.owner : MIXED;
        style.height = style.height == other.height ? style.height : MIXED;
    }
    return style;
}

static int if_new(int wanted, int present)
{
    return wanted == present ? MIXED : wanted;
}

static void restyle(Document *document, LevelVertex *vertex, VertexStyle change, int image)
{
    vertex->kind = change.kind == MIXED ? vertex->kind : (VertexKind)change.kind;
    if (!look_suits(vertex->look, vertex->kind))
        vertex->look = LOOK_USUAL;
    vertex->level = change.level == MIXED ? vertex->level : change.level;
    vertex->garrison = change.garrison == MIXED ? vertex->garrison : change.garrison;
    vertex->height = change.height == MIXED ? vertex->height : change.height;
    if (change.owner != MIXED)
        vertex->owner = symmetry_owner(document->symmetry, document->level, change.owner, image);
}

/* The images go last first, so that a vertex that is its own twin ends with what was asked. */
void edit_restyle_vertices(Document *document, VertexStyle wanted)
{
    Level *level = document->level;
    const Selection *selection = &document->selection;
    VertexStyle present = selected_vertex_style(document);
    VertexStyle change = {.kind = if_new(wanted.kind, present.kind),
                          .level = if_new(wanted.level, present.level),
                          .garrison = if_new(wanted.garrison, present.garrison),
                          .owner = if_new(wanted.owner, present.owner),
                          .height = if_new(wanted.height, present.height)};
    if (change.kind == MIXED && change.level == MIXED && change.garrison == MIXED &&
        change.owner == MIXED && change.height == MIXED)
        return;
    for (int image = symmetry_images(document->symmetry) - 1; image >= 0; image--) {
        for (int i = 0; i < selection->indices.count; i++) {
            int twin = symmetry_twin(document->symmetry, level, selection->indices.items[i], image);
            if (twin != NO_VERTEX)
                restyle(document, &level->vertices.items[twin], change, image);
        }
    }
    document_commit(document);
}

/* Returns, for each vertex, its index once the selected ones have gone, or NO_VERTEX. */
static int *new_indices(const Document *document)
{
    const Level *level = document->level;
    int *indices = NEW_ARRAY(int, level->vertices.count);
    for (int i = 0; i < document->selection.indices.count; i++) {
        for (int image = 0; image < symmetry_images(document->symmetry); image++) {
            int twin = symmetry_twin(document->symmetry, level,
                                     document->selection.indices.items[i], image);
            if (twin != NO_VERTEX)
                indices[twin] = NO_VERTEX;
        }
    }
    for (int v = 0, kept = 0; v < level->vertices.count; v++)
        indices[v] = indices[v] == NO_VERTEX ? NO_VERTEX : kept++;
    return indices;
}

void edit_delete_vertices(Document *document)
{
    Level *level = document->level;
    int *indices = new_indices(document);
    int kept = 0;
    for (int v = 0; v < level->vertices.count; v++) {
        LevelVertex vertex = level->vertices.items[v];
        if (indices[v] != NO_VERTEX) {
            level->vertices.items[kept++] = vertex;
            continue;
        }
        free(vertex.id);
        free(vertex.name);
    }
    level->vertices.count = kept;
    renumber_edge_ends(level, indices);
    renumber_script_vertices(level, indices);
    free(indices);
    selection_clear(&document->selection);
    document_commit(document);
}

void edit_select_all(Document *document)
{
    selection_clear(&document->selection);
    for (int v = 0; v < document->level->vertices.count; v++)
        selection_add(&document->selection, THING_VERTEX, v);
}
