#include "screens/together/offers.h"

#include <string.h>

#include "base/number.h"
#include "level/waves.h"
#include "screens/skirmish/remembered.h"
#include "screens/together/visit.h"
#include "store/player/hall.h"

bool offer_record(Game *game, Record *record, bool co_op)
{
    Visit *visit = game->visit;
    Error error = {0};
    if (!client_offer(visit->client, record, co_op, &error)) {
        toast_notice(&game->toast, &error);
        return false;
    }
    visit->offers_awaited = client_offers_seen(visit->client) + 1;
    visit->offers_recipe = false;
    return true;
}

/* Until the room has answered an offer, its roster is that of the one before. */
static bool roster_seats_recipe(const Visit *visit)
{
    return visit->offers_recipe && client_is_host(visit->client) &&
           client_offers_seen(visit->client) >= visit->offers_awaited &&
           client_roster(visit->client)->tribe_count == visit->recipe.tribes;
}

MapRecipe offered_recipe(const Game *game)
{
    const Visit *visit = game->visit;
    MapRecipe recipe = visit->recipe.tribes > 0 ? visit->recipe : remembered_for_room(game);
    const Roster *roster = client_roster(visit->client);
    for (int t = 0; t < recipe.tribes && roster_seats_recipe(visit); t++) {
        recipe.controls[t] = roster->tribes[t].control;
        recipe.teams[t] = roster->teams_fixed ? recipe.teams[t] : roster->tribes[t].team;
        recipe.patrons[t] = roster->tribes[t].patron;
    }
    return recipe;
}

/* Everyone who plays now wants a seat, and there should be one for a friend. */
static int tribes_wanted(const Roster *roster, bool co_op)
{
    int players = 0;
    for (int i = 0; i < roster->member_count; i++)
        players += roster->members[i].tribe != NO_TRIBE;
    return MAX(players, 2) - co_op;
}

static void make_seats(Record *record, const Roster *roster, bool co_op)
{
    const Level *level = record->level;
    int raiders = level_raiders(level);
    int lacking = tribes_wanted(roster, co_op);
    for (int t = 0; t < level->tribe_count; t++)
        lacking -= record->controls[t] == CONTROL_HUMAN;
    for (int t = 0; t < level->tribe_count && lacking > 0; t++) {
        if (t == raiders)
            continue;
        lacking -= record->controls[t] != CONTROL_HUMAN;
        record->controls[t] = CONTROL_HUMAN;
    }
    /* Where a tribe is newly shared, a seat that is left over must not keep the two apart. */
    bool newly_shared = co_op && roster->shared_tribe == NO_TRIBE;
    for (int t = level->tribe_count - 1; t > 0 && newly_shared && lacking < 0; t--) {
        if (record->controls[t] == CONTROL_HUMAN) {
            record->controls[t] = MINDER;
            lacking++;
        }
    }
}

static bool offer_with_seats(Game *game, Level *level, bool co_op)
{
    Record *record = record_create(level);
    make_seats(record, client_roster(game->visit->client), co_op);
    return offer_record(game, record, co_op);
}

void offer_seat_defenders(const Game *game, MapRecipe *recipe, bool co_op)
{
    if (mapgen_raiders(recipe) == NO_TRIBE)
        return;
    int defenders = tribes_wanted(client_roster(game->visit->client), co_op);
    mapgen_set_tribes(recipe, CLAMP(defenders + 1, recipe->tribes, MAX_TRIBES));
    int raiders = mapgen_raiders(recipe);
    recipe->controls[raiders] = mapgen_seated(*recipe).controls[raiders];
}

bool offer_recipe(Game *game, MapRecipe recipe, bool co_op)
{
    if (!mapgen_has_enemies(&recipe))
        memset(recipe.teams, 0, sizeof recipe.teams);
    offer_seat_defenders(game, &recipe, co_op);
    if (!offer_with_seats(game, mapgen_generate(&recipe), co_op))
        return false;
    game->visit->recipe = recipe;
    game->visit->offers_recipe = true;
    return true;
}

bool offer_new_room(Game *game)
{
    return visit_host(game) && offer_recipe(game, offered_recipe(game), false);
}

bool offer_level(Game *game, const Level *level, bool co_op)
{
    return offer_with_seats(game, level_copy(level), co_op);
}

bool offer_mission(Game *game, const Mission *mission)
{
    return offer_record(game, hall_mission_record(game->campaign, mission, game->profile), true);
}

void offer_again(Game *game)
{
    Visit *visit = game->visit;
    const Roster *roster = client_roster(visit->client);
    bool co_op = roster->shared_tribe != NO_TRIBE;
    if (visit->offers_recipe)
        offer_recipe(game, offered_recipe(game), co_op);
    else if (client_offered(visit->client))
        offer_record(game, roster_make_record(roster, client_offered(visit->client)), co_op);
}

void offer_follow_seats(Game *game)
{
    if (!roster_seats_recipe(game->visit))
        return;
    MapRecipe seated = offered_recipe(game);
    const MapRecipe *offered = &game->visit->recipe;
    int raiders = mapgen_raiders(offered);
    bool differs = raiders == NO_TRIBE
                       ? memcmp(seated.teams, offered->teams, sizeof seated.teams) != 0
                       : seated.controls[raiders] != offered->controls[raiders];
    if (differs && mapgen_has_enemies(&seated))
        offer_again(game);
}
