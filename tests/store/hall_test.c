/* What the shipped campaign gives, and what goes on a mission. */

#include "store/level_file.h"
#include "store/player/hall.h"
#include "support/files.h"

enum { PERUNS_MISSION = 3, FORD_MISSION = 4, QUAKE_MISSION = 8 };

static Campaign *shipped(void)
{
    return campaign_load(TESTS_FOLDER "/../levels/campaign");
}

static void note_win(Profile *profile, Record *record, int32_t ticks, bool challenge_met)
{
    record->last_tick = ticks;
    profile_mission_won(profile, record, challenge_met);
    record_free(record);
}

/* Each win earns three stars if it is `perfect`, and otherwise one. */
static void win_first(const Campaign *campaign, Profile *profile, int count, bool perfect)
{
    for (int i = 0; i < count; i++)
        note_win(profile, mission_record(&campaign->missions.items[i], profile),
                 perfect ? 1 : MAX_TICK, perfect);
}

static void want(Profile *profile, Outfit outfit)
{
    hall_store(&(Hall){.chosen = outfit}, profile);
}

static Record *start(const Campaign *campaign, const Profile *profile, int number)
{
    return hall_mission_record(campaign, &campaign->missions.items[number - 1], profile);
}

TEST(each_god_and_keepsake_is_given_by_one_mission)
{
    Campaign *campaign = shipped();
    int gods[PATRON_COUNT] = {0};
    int keepsakes[KEEPSAKE_COUNT] = {0};
    for (int i = 0; i < campaign->missions.count; i++) {
        gods[campaign->missions.items[i].level->campaign.god]++;
        keepsakes[campaign->missions.items[i].level->campaign.keepsake]++;
    }
    for (int god = FIRST_PATRON; god < PATRON_COUNT; god++)
        assert_int_equal(gods[god], 1);
    for (int keepsake = FIRST_KEEPSAKE; keepsake < KEEPSAKE_COUNT; keepsake++)
        assert_int_equal(keepsakes[keepsake], keepsake < FIRST_SAGA_KEEPSAKE);
    campaign_free(campaign);
}

TEST(only_what_is_won_and_has_room_is_carried)
{
    Campaign *campaign = shipped();
    Profile *profile = profile_open(".", test_jobs());
    want(profile, (Outfit){.patron = PATRON_PERUN,
                           .keepsakes = {.count = 4,
                                         .items = {KEEPSAKE_SPOON, KEEPSAKE_CUP, KEEPSAKE_CUP,
                                                   KEEPSAKE_BRAND}}});
    Hall hall = hall_of(campaign, profile);
    assert_true(hall_is_empty(&hall));
    assert_int_equal(hall.chosen.patron + hall.chosen.keepsakes.count, 0);

    win_first(campaign, profile, PERUNS_MISSION, false);
    hall = hall_of(campaign, profile);
    assert_int_equal(hall.chosen.patron, PATRON_PERUN);
    assert_int_equal(hall.chosen.keepsakes.count, 1);

    win_first(campaign, profile, FORD_MISSION, true);
    hall = hall_of(campaign, profile);
    assert_int_equal(hall.chosen.keepsakes.count, 2);
    hall_carry(&hall, KEEPSAKE_COAL);
    hall_store(&hall, profile);
    profile_close(profile);

    profile = profile_open(".", test_jobs());
    KeepsakeList carried = hall_of(campaign, profile).chosen.keepsakes;
    assert_int_equal(carried.count, 2);
    assert_int_equal(carried.items[0], KEEPSAKE_CUP);
    assert_int_equal(carried.items[1], KEEPSAKE_COAL);
    profile_close(profile);
    campaign_free(campaign);
}

TEST(a_patron_stays_behind_where_a_spell_is_the_point)
{
    Campaign *campaign = shipped();
    Profile *profile = profile_open(NULL, test_jobs());
    win_first(campaign, profile, PERUNS_MISSION, false);
    want(profile, (Outfit){.patron = PATRON_PERUN});
    Record *ford = start(campaign, profile, FORD_MISSION);
    Record *quake = start(campaign, profile, QUAKE_MISSION);
    assert_int_equal(ford->level->tribes[0].patron, PATRON_PERUN);
    assert_int_equal(quake->level->tribes[0].patron, PATRON_NONE);
    record_free(ford);
    record_free(quake);
    profile_close(profile);
    campaign_free(campaign);
}

static void assert_loads_with_its_outfit(const Level *level)
{
    Error error = {0};
    Node root = node_root(level_to_json(level), &error);
    Level *again = level_from_json(&root);
    assert_string_equal(error.message, "");
    assert_int_equal(again->tribes[0].patron, level->tribes[0].patron);
    assert_int_equal(keepsake_list_count(&again->tribes[0].keepsakes, KEEPSAKE_RAM), 1);
    level_free(again);
    json_decref(root.value);
}

TEST(any_outfit_makes_a_sound_level_whose_time_counts_for_the_mission)
{
    Campaign *campaign = shipped();
    Profile *profile = profile_open(NULL, test_jobs());
    win_first(campaign, profile, campaign->missions.count, false);
    for (Patron god = 0; god < PATRON_COUNT; god++) {
        want(profile, (Outfit){.patron = god, .keepsakes = {.count = 1, .items = {KEEPSAKE_RAM}}});
        int32_t ticks = MAX_TICK - 1 - (int32_t)god;
        for (int i = 0; i < campaign->missions.count; i++) {
            const Mission *mission = &campaign->missions.items[i];
            Record *record = start(campaign, profile, i + 1);
            assert_loads_with_its_outfit(record->level);
            note_win(profile, record, ticks, false);
            assert_int_equal(profile_mission(profile, mission->name, mission->version).best_ticks,
                             ticks);
        }
    }
    profile_close(profile);
    campaign_free(campaign);
}

TEST(a_released_progress_file_has_already_earned_its_prizes)
{
    write_text("progress.json",
               "{\"format\": 2, \"won\": {\"03-the-holy-mountain\": {\"best_ticks\": 9000}}}");
    Campaign *campaign = shipped();
    Profile *profile = profile_open(".", test_jobs());
    Hall hall = hall_of(campaign, profile);
    assert_true(hall.gods[PATRON_PERUN].won && hall.keepsakes[KEEPSAKE_COAL].won);
    assert_false(hall.gods[PATRON_VELES].won || hall.keepsakes[KEEPSAKE_SPOON].won);
    profile_close(profile);
    campaign_free(campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_god_and_keepsake_is_given_by_one_mission),
        IN_SCRATCH(only_what_is_won_and_has_room_is_carried),
        IN_SCRATCH(a_patron_stays_behind_where_a_spell_is_the_point),
        IN_SCRATCH(any_outfit_makes_a_sound_level_whose_time_counts_for_the_mission),
        IN_SCRATCH(a_released_progress_file_has_already_earned_its_prizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
