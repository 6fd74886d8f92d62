#define _XOPEN_SOURCE 700

#include <string.h>
#include <unistd.h>

#include "base/os.h"
#include "store/player/saves.h"
#include "store/record_file.h"
#include "support/files.h"
#include "support/matches.h"

static int count_on(Profile *profile, Shelf shelf)
{
    SaveList list = saves_list(profile, shelf);
    int count = list.count;
    saves_free_list(&list);
    return count;
}

static void keep_new_match(Profile *profile, int32_t tick)
{
    MatchRunner *match = random_match(1);
    play_until(match, 1, tick);
    SaveSlot slot = {0};
    saves_keep(profile, &slot, match);
    saves_keep_picture(profile, &slot, "picture", strlen("picture"));
    match_free(match);
}

static MatchRunner *continue_latest(Profile *profile, SaveSlot *slot)
{
    Error error = {0};
    SaveList list = saves_list(profile, SHELF_UNFINISHED);
    MatchRunner *match = saves_resume(&list.items[0], slot, &error);
    assert_string_equal(error.message, "");
    saves_free_list(&list);
    return match;
}

TEST(each_match_has_its_own_file_and_the_newest_is_first)
{
    Profile *profile = profile_open(".", test_jobs());
    keep_new_match(profile, 30);
    keep_new_match(profile, 10);
    keep_new_match(profile, 20);
    close_quietly(profile);

    profile = profile_open(".", test_jobs());
    SaveList list = saves_list(profile, SHELF_UNFINISHED);
    assert_int_equal(list.count, 3);
    assert_int_equal(list.items[0].summary.last_tick, 20);
    assert_int_equal(list.items[2].summary.last_tick, 30);
    assert_string_equal(list.items[0].summary.title.text, "Random");
    assert_file_holds(list.items[0].picture, "picture");
    saves_delete(profile, &list.items[0]);
    assert_int_equal(count_on(profile, SHELF_UNFINISHED), 2);
    assert_int_equal(count_files("matches", ""), 4);

    Error error = {0};
    assert_null(saves_watch(&list.items[0], &error));
    assert_contains(error.message, "is gone");
    saves_free_list(&list);
    close_quietly(profile);
}

TEST(a_continued_match_replaces_its_save_and_ends_as_a_replay)
{
    Profile *profile = profile_open(".", test_jobs());
    keep_new_match(profile, 30);
    SaveSlot slot;
    MatchRunner *match = continue_latest(profile, &slot);
    assert_int_equal(match->sim->tick, 30);
    saves_keep(profile, &slot, match);
    assert_int_equal(count_on(profile, SHELF_UNFINISHED), 1);

    make_winner(match, 0);
    saves_keep(profile, &slot, match);
    assert_int_equal(count_on(profile, SHELF_UNFINISHED), 0);
    SaveList list = saves_list(profile, SHELF_REPLAYS);
    assert_int_equal(list.items[0].summary.outcome, OUTCOME_VICTORY);
    assert_file_holds(list.items[0].picture, "picture");
    assert_int_equal(count_files("matches", ""), 2);
    Replay *replay = saves_watch(&list.items[0], &(Error){0});
    assert_int_equal(replay_record(replay)->last_tick, 31);
    replay_free(replay);
    saves_free_list(&list);
    match_free(match);
    close_quietly(profile);
}

TEST(a_match_is_a_replay_once_the_player_is_out)
{
    Random random = random_stream(1, 0);
    MatchRunner *match = match_start(record_create(random_level(&random, 9, 3)));
    match_order(match, order_at(ORDER_SURRENDER, 0, 0));
    match_step(match);
    assert_false(match->sim->finished);
    Profile *profile = profile_open(".", test_jobs());
    saves_keep(profile, &(SaveSlot){0}, match);
    SaveList list = saves_list(profile, SHELF_REPLAYS);
    assert_int_equal(list.items[0].summary.outcome, OUTCOME_DEFEAT);
    assert_null(list.items[0].picture);
    saves_free_list(&list);
    match_free(match);
    close_quietly(profile);
}

TEST(two_copies_that_continue_one_match_both_keep_theirs)
{
    Profile *first = profile_open(".", test_jobs());
    Profile *second = profile_open(".", test_jobs());
    MatchRunner *original = random_match(1);
    SaveSlot first_slot = {0};
    saves_keep(first, &first_slot, original);
    profile_flush(first);
    SaveSlot second_slot;
    MatchRunner *continued = continue_latest(second, &second_slot);

    play_until(original, 1, 50);
    saves_keep(first, &first_slot, original);
    profile_flush(first);
    play_until(continued, 2, 20);
    saves_keep(second, &second_slot, continued);
    assert_int_equal(count_on(second, SHELF_UNFINISHED), 2);
    match_free(original);
    match_free(continued);
    close_quietly(first);
    close_quietly(second);
}

TEST(a_name_is_only_text_and_a_named_save_never_changes)
{
    Profile *profile = profile_open(".", test_jobs());
    MatchRunner *match = random_match(1);
    saves_keep_named(profile, "../Łódź %n \"},\n\x1B[2J", match, (PlaySettings){0});
    match_free(match);
    SaveList list = saves_list(profile, SHELF_NAMED);
    assert_string_equal(list.items[0].summary.name.text, "../Łódź %n \"},??[2J");
    assert_true(summary_file_peek(list.items[0].path, &(Summary){0}));
    assert_int_equal(count_files(".", ""), 1);

    char *before = read_text(list.items[0].path);
    SaveSlot slot;
    match = saves_resume(&list.items[0], &slot, &(Error){0});
    play_until(match, 1, 20);
    saves_keep(profile, &slot, match);
    assert_int_equal(count_on(profile, SHELF_UNFINISHED), 1);
    assert_file_holds(list.items[0].path, before);
    free(before);
    saves_free_list(&list);
    match_free(match);
    close_quietly(profile);
}

TEST(listing_shows_a_strangers_record_and_reports_bad_files_once)
{
    assert_true(os_make_folder("matches", &(Error){0}));
    MatchRunner *match = random_match(1);
    assert_true(record_file_write("matches/gift.json", match_record(match), &(Error){0}));
    match_free(match);
    write_text("matches/a.json", "");
    write_text("matches/b.json", "{\"format\": 99}");

    Profile *profile = profile_open(".", test_jobs());
    assert_int_equal(count_on(profile, SHELF_UNFINISHED), 0);
    assert_int_equal(count_on(profile, SHELF_REPLAYS), 1);
    assert_notice(profile, "set aside as a.json.damaged-1");
    assert_notice(profile, "99 is newer than this build");
    assert_file_holds("matches/b.json", "{\"format\": 99}");
    close_quietly(profile);
}

TEST(a_save_that_does_not_replay_truly_is_set_aside)
{
    Profile *profile = profile_open(".", test_jobs());
    keep_new_match(profile, 30);
    SaveList list = saves_list(profile, SHELF_UNFINISHED);
    char *text = read_text(list.items[0].path);
    char *digit = strstr(text, "\"last_checksum\": \"") + strlen("\"last_checksum\": \"");
    *digit = *digit == '0' ? '1' : '0';
    write_text(list.items[0].path, text);

    Error error = {0};
    assert_null(saves_resume(&list.items[0], &(SaveSlot){0}, &error));
    assert_contains(error.message, "does not match at tick 30");
    assert_file_holds(phrase("%s.damaged-1", list.items[0].path).text, text);
    assert_int_equal(count_on(profile, SHELF_UNFINISHED), 0);
    free(text);
    saves_free_list(&list);
    close_quietly(profile);
}

/* Dates the one save an hour ahead, as a game that knew of no `order` would have. */
static void set_the_clock_back(void)
{
    PathList paths = os_list_folder("matches", ".json");
    json_t *record = json_file_read(paths.items[0], RECORD_SIZE_LIMIT, &(Error){0});
    json_t *summary = json_object_get(record, "summary");
    json_object_del(summary, "order");
    json_object_set_new(summary, "saved", json_integer(os_now() + INT64_C(3600000000)));
    assert_true(json_file_write(paths.items[0], record, RECORD_SIZE_LIMIT, &(Error){0}));
    os_free_paths(&paths);
}

TEST(the_match_last_played_is_first_after_the_clock_is_set_back)
{
    for (int32_t tick = 10; tick <= 30; tick += 10) {
        Profile *profile = profile_open(".", test_jobs());
        keep_new_match(profile, tick);
        SaveList list = saves_list(profile, SHELF_UNFINISHED);
        assert_int_equal(list.items[0].summary.last_tick, tick);
        assert_true(list.items[0].summary.saved <= os_now());
        saves_free_list(&list);
        close_quietly(profile);
        if (tick == 10)
            set_the_clock_back();
    }
}

TEST(continuing_or_deleting_a_linked_save_spares_what_it_leads_to)
{
    Profile *profile = profile_open(".", test_jobs());
    keep_new_match(profile, 30);
    SaveList list = saves_list(profile, SHELF_UNFINISHED);
    assert_int_equal(rename(list.items[0].path, "outside.json"), 0);
    assert_int_equal(rename(list.items[0].picture, "outside.jpg"), 0);
    char *before = read_text("outside.json");
    for (int continues = false; continues <= true; continues++) {
        assert_int_equal(symlink("../outside.json", list.items[0].path), 0);
        assert_int_equal(symlink("../outside.jpg", list.items[0].picture), 0);
        if (continues) {
            SaveSlot slot;
            MatchRunner *match = continue_latest(profile, &slot);
            saves_keep(profile, &slot, match);
            saves_keep_picture(profile, &slot, "new", strlen("new"));
            match_free(match);
        } else {
            saves_delete(profile, &list.items[0]);
        }
        assert_int_equal(count_on(profile, SHELF_UNFINISHED), continues);
        assert_file_holds("outside.json", before);
        assert_file_holds("outside.jpg", "picture");
    }
    free(before);
    saves_free_list(&list);
    close_quietly(profile);
}

TEST(with_no_folder_nothing_is_kept)
{
    Profile *profile = profile_open(NULL, test_jobs());
    keep_new_match(profile, 30);
    assert_int_equal(count_on(profile, SHELF_UNFINISHED), 0);
    assert_notice(profile, "nothing will be saved");
    close_quietly(profile);
}

TEST(a_match_of_many_orders_is_kept_small_and_continues_as_it_stood)
{
    enum { ORDERS = 6000, MOST_BYTES_AN_ORDER = 3 };
    Profile *profile = profile_open(".", test_jobs());
    MatchRunner *match = random_match(1);
    for (int i = 0; i < ORDERS; i++)
        match_order(match, (Order){.kind = ORDER_UPGRADE});
    match_step(match);
    SaveSlot slot = {0};
    saves_keep(profile, &slot, match);
    SaveList list = saves_list(profile, SHELF_UNFINISHED);
    assert_in_range(os_file_status(list.items[0].path).size, 1, ORDERS * MOST_BYTES_AN_ORDER);

    MatchRunner *continued = continue_latest(profile, &slot);
    assert_true(continued->record->orders.count >= ORDERS);
    assert_int_equal(sim_checksum(continued->sim), sim_checksum(match->sim));
    saves_free_list(&list);
    match_free(continued);
    match_free(match);
    close_quietly(profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_match_has_its_own_file_and_the_newest_is_first),
        IN_SCRATCH(a_continued_match_replaces_its_save_and_ends_as_a_replay),
        IN_SCRATCH(a_match_is_a_replay_once_the_player_is_out),
        IN_SCRATCH(two_copies_that_continue_one_match_both_keep_theirs),
        IN_SCRATCH(a_name_is_only_text_and_a_named_save_never_changes),
        IN_SCRATCH(listing_shows_a_strangers_record_and_reports_bad_files_once),
        IN_SCRATCH(a_save_that_does_not_replay_truly_is_set_aside),
        IN_SCRATCH(the_match_last_played_is_first_after_the_clock_is_set_back),
        IN_SCRATCH(continuing_or_deleting_a_linked_save_spares_what_it_leads_to),
        IN_SCRATCH(with_no_folder_nothing_is_kept),
        IN_SCRATCH(a_match_of_many_orders_is_kept_small_and_continues_as_it_stood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
