#include "view/building_model.h"

#include "sim/features.h"
#include "view/stage.h"

/* A landmark has one model for all its levels, which fills its ring at this one. */
enum { MODELLED_LEVEL = 2 };

static Patron patron_of(const Sim *sim, int vertex)
{
    int owner = sim->vertices[vertex].owner;
    return owner == WILD ? PATRON_NONE : sim->level->tribes[owner].patron;
}

static void add_idol(BuildingModel *model, Sheets *sheets, Patron patron, float radius)
{
    model->idol = sheets_find(sheets, phrase("idol-%s", PATRON_NAMES[patron]).text);
    model->idol_size = 0.45F + 0.68F * radius;
}

static bool has_arrived(const Sheet *sheet)
{
    return sheet && sheet_has_arrived(sheet);
}

BuildingModel building_model(Sheets *sheets, const Sim *sim, int vertex, int level)
{
    VertexLook look = sim->level->vertices.items[vertex].look;
    const char *kind = KIND_NAMES[sim_kind(sim, vertex)];
    bool snowy = sim->level->land.season == SEASON_WINTER || sim_is_frozen(sim, vertex);
    const char *season = snowy ? "-winter" : "";
    bool holy = BUILDING_RULES[sim_kind(sim, vertex)].yield == YIELD_MANA;
    Patron patron = patron_of(sim, vertex);
    float radius = vertex_radius_at(sim->level, vertex, level);

    BuildingModel own = {.size = 1};
    if (look != LOOK_USUAL) {
        own.sheet = sheets_find(sheets, phrase("%s-%s%s", LOOK_NAMES[look], kind, season).text);
        own.size = radius / vertex_radius_at(sim->level, vertex, MODELLED_LEVEL);
        own.frame = own.sheet && sheet_frames(own.sheet) > 1 && sim->vertices[vertex].owner != WILD;
    } else if (holy && patron != PATRON_NONE) {
        own.sheet = sheets_find(sheets, phrase("dais-%d%s", level, season).text);
    }
    if (own.sheet && holy)
        add_idol(&own, sheets, patron, radius);

    /* In a browser the usual building stands in until these have been downloaded. */
    if (has_arrived(own.sheet) && (!holy || has_arrived(own.idol)))
        return own;
    return (BuildingModel){
        .sheet = sheets_find(sheets, phrase("%s-%d%s", kind, level, season).text), .size = 1};
}
