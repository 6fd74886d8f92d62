#include <string.h>

#include "mapgen/peoples.h"
#include "mapgen/steps.h"

const People PEOPLES[PEOPLE_COUNT] = {
    {"vistulans", "Vistulans"}, {"goplans", "Goplans"}, {"lendians", "Lendians"},
    {"slezans", "Ślężans"},     {"opolans", "Opolans"}, {"dziadoszans", "Dziadoszans"},
    {"golensizi", "Golensizi"},
};

enum { NEIGHBOURS = PEOPLE_COUNT - 1 };

/* These are places of the sort that are named for a tree, a beast or the lie of the land. */
static const char *const PLACES[] = {
    "Bartne",  "Bobrek",  "Borowa",     "Brzezie",  "Bukowa", "Cisowa",    "Dąbrowa", "Grabie",
    "Jawor",   "Jelenia", "Jodłowa",    "Kalina",   "Kamień", "Leszczyny", "Lipnik",  "Łęg",
    "Miodary", "Mokre",   "Niedźwiedź", "Olszyny",  "Orle",   "Osiek",     "Ostrów",  "Rudawa",
    "Sarnów",  "Sokolec", "Sosnówka",   "Tarnawa",  "Turza",  "Wierzbno",  "Wilcze",  "Wrzosy",
    "Zalesie", "Zawada",  "Żubrza",     "Żurawica",
};

const char *mapgen_place_in_title(const char *title)
{
    const char *space = strrchr(title, ' ');
    for (int i = 0; space && i < COUNT_OF(PLACES); i++)
        if (strcmp(space + 1, PLACES[i]) == 0)
            return space + 1;
    return NULL;
}

void name_level(Level *level, const MapRecipe *recipe, const Layout *layout, Random *random)
{
    const char *place = PLACES[random_below(random, COUNT_OF(PLACES))];
    level->title =
        text_format("%s %s", layout->titles[random_below(random, TITLES_PER_LAYOUT)], place);

    int first = random_below(random, NEIGHBOURS);
    bool has_teams = mapgen_has_enemies(recipe);
    level->tribe_count = recipe->tribes;
    /* All share one temperament, as it can decide a match between opponents of equal skill. */
    Temperament temperament = (Temperament)random_below(random, TEMPERAMENT_COUNT);
    for (int t = 0; t < recipe->tribes; t++) {
        People people = PEOPLES[t == 0 ? 0 : 1 + (first + t) % NEIGHBOURS];
        level->tribes[t] = (LevelTribe){
            .id = text_copy(people.id),
            .name = text_copy(people.name),
            .control = recipe->controls[t],
            .temperament = temperament,
            .patron = recipe->patrons[t],
            .banner = (Banner)t,
            .team = has_teams ? recipe->teams[t] : NO_TEAM,
        };
    }
}
