/* Plays each way to win in a room, with two people and a watcher. The people give no orders, so the
 * opponents decide it. */

#include "level/waves.h"
#include "mapgen/mapgen.h"
#include "sim/race.h"
#include "sim/standing.h"
#include "support/party.h"
#include "support/support.h"

enum { PEOPLE = 3, LONGEST_MATCH_SECONDS = 900 };

static Party *gather(WayToWin way)
{
    MapRecipe recipe = mapgen_recipe(4);
    recipe.tribes = 3;
    recipe.vertices = 36;
    recipe.controls[1] = CONTROL_HUMAN;
    recipe.way_to_win = way;
    recipe.leshy = recipe.rusalka = recipe.floods = true;
    Party *party = party_create(1);
    party->frame = 0.2;
    party_gather(party, PEOPLE, record_create(mapgen_generate(&recipe)), false);
    return party;
}

/* Returns the server's last state, once it has checked that everyone has the same. */
static const Sim *play_out(Party *party)
{
    party_start(party);
    for (int i = 0; i < LONGEST_MATCH_SECONDS && !party_truth(party)->sim->finished; i++)
        party_wait(party, 1);
    party_wait(party, 2);
    const Sim *truth = party_truth(party)->sim;
    assert_true(truth->finished);
    for (int i = 0; i < PEOPLE; i++) {
        const Person *person = &party->people[i];
        assert_int_equal(sim_checksum(person->match->sim), sim_checksum(truth));
        assert_int_equal(client_status(person->client).resyncs, 0);
        assert_int_equal(match_outcome_for(person->match, person->seat->tribe),
                         i < PEOPLE - 1 ? OUTCOME_DEFEAT : OUTCOME_DECIDED);
    }
    assert_int_equal(sim_winner(truth), 2);
    return truth;
}

TEST(a_race_ends_alike_for_everyone)
{
    for (WayToWin way = WIN_BY_HOLY_PLACES; way <= WIN_BY_DRAGON; way++) {
        Party *party = gather(way);
        assert_int_equal(sim_race_winner(play_out(party)), 2);
        party_free(party);
    }
}

TEST(conquest_among_creatures_and_floods_ends_alike_for_everyone)
{
    Party *party = gather(WIN_BY_CONQUEST);
    assert_true(play_out(party)->tribes[0].out);
    party_free(party);
}

TEST(defenders_may_choose_their_patrons_but_not_their_side_and_lose_together)
{
    Party *party = gather(WIN_BY_HOLDING_OUT);
    client_set_tribe(party->people[1].client, 1, (TribeSetting){.team = 2, .patron = PATRON_VELES});
    party_wait(party, 1);
    const Sim *truth = play_out(party);
    assert_int_equal(level_raiders(truth->level), 2);
    assert_int_equal(sim_patron(truth, 1), PATRON_VELES);
    assert_true(sim_friends(truth, 0, 1));
    party_free(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_ends_alike_for_everyone),
        cmocka_unit_test(conquest_among_creatures_and_floods_ends_alike_for_everyone),
        cmocka_unit_test(defenders_may_choose_their_patrons_but_not_their_side_and_lose_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
