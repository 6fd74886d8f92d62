#include "net/ticket.h"
#include "store/record_file.h"
#include "support/files.h"
#include "support/party.h"

static const Roster *roster_of(const Party *party, int person)
{
    return client_roster(party->people[person].client);
}

static int tribe_of(const Party *party, int person)
{
    return client_me(party->people[person].client)->tribe;
}

static Parting parting_of(const Person *person)
{
    return client_status(person->client).parting;
}

static void surrender(Party *party, int person)
{
    Person *loser = &party->people[person];
    Order order = order_at(ORDER_SURRENDER, loser->seat->tribe, 0);
    assert_int_equal(match_order_from(loser->match, loser->seat, order), ACCEPTED);
    assert_false(match_is_over(loser->match));
    party_wait(party, 1);
}

TEST(links_are_read_as_people_paste_them)
{
    static const char *const CASES[][3] = {
        {" 192.0.2.7 \n", "http://192.0.2.7:7420", "ws://192.0.2.7:7420/rooms/"},
        {"ws://[::1]:81/", "http://[::1]:81", "ws://[::1]:81/rooms/"},
        {"HTTPS://example.org/game/index.html?x=1#abcdefghijkmnpqrstuv",
         "https://example.org/game/#abcdefghijkmnpqrstuv",
         "wss://example.org/game/rooms/abcdefghijkmnpqrstuv"},
        {"(<http://192.0.2.7:81/#abcdefghijkmnpqrstuv>). ",
         "http://192.0.2.7:81/#abcdefghijkmnpqrstuv",
         "ws://192.0.2.7:81/rooms/abcdefghijkmnpqrstuv"},
        {"192.0.2.7:81#ABCDEFGHIJKMNPQRSTUV", "http://192.0.2.7:81/#abcdefghijkmnpqrstuv",
         "ws://192.0.2.7:81/rooms/abcdefghijkmnpqrstuv"},
        {"example.org/#abcdefghijkmnpqrstuv", "https://example.org/#abcdefghijkmnpqrstuv",
         "wss://example.org/rooms/abcdefghijkmnpqrstuv"},
    };
    RoomLink link;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(link_read(CASES[i][0], &link, &(Error){0}));
        assert_string_equal(link_text(&link).text, CASES[i][1]);
        assert_string_equal(link_socket_url(&link).text, CASES[i][2]);
    }
    static const char *const WRONG[] = {"",        "two words",   "ftp://a", "a:0",
                                        "a:99999", "http://a/#b", "[::1",    "http://me@a/"};
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(link_read(WRONG[i], &link, &(Error){0}));
}

TEST(a_ticket_comes_back_after_a_restart_but_is_never_held_twice)
{
    Token room = token_create();
    Ticket first = ticket_take(".", &room);
    Ticket second = ticket_take(".", &room);
    assert_false(token_equal(&first.secret, &second.secret));
    ticket_release(&second);
    Ticket again = ticket_take(".", &room);
    assert_true(token_equal(&again.secret, &second.secret));
    ticket_release(&again);
    ticket_release(&first);
}

TEST(people_take_the_free_seats_and_then_watch)
{
    Party *party = party_create(1);
    party_gather(party, 3, duel_record(), false);
    assert_true(client_is_host(party->people[0].client));
    assert_false(client_is_host(party->people[1].client));
    assert_string_equal(roster_of(party, 0)->members[1].name, "Wanda");
    assert_string_equal(client_offered(party->people[2].client)->level->title, "Duel");
    assert_int_equal(tribe_of(party, 1), 1);
    assert_int_equal(tribe_of(party, 2), NO_TRIBE);

    client_sit(party->people[2].client, 1);
    client_rename(party->people[2].client, "\033[2Jąąąąąąąąąąąąąąąąąąąą");
    party_wait(party, 1);
    assert_int_equal(tribe_of(party, 2), NO_TRIBE);
    assert_string_equal(roster_of(party, 0)->members[2].name, "?[2Jąąąąąąąąąąąąąą");

    client_sit(party->people[1].client, NO_TRIBE);
    client_sit(party->people[2].client, 1);
    party_wait(party, 1);
    assert_int_equal(tribe_of(party, 2), 1);
    party_free(party);
}

TEST(only_the_host_starts_and_only_when_the_others_are_ready)
{
    Party *party = party_create(1);
    party_gather(party, 2, duel_record(), false);
    Client *host = party->people[0].client;
    Client *guest = party->people[1].client;
    TribeSetting setting = {.control = CONTROL_HARD, .team = 2, .patron = PATRON_VELES};
    client_set_tribe(guest, 0, setting);
    client_set_tribe(guest, 1, setting);
    client_remove(guest, client_me(host)->id);
    client_start(host);
    party_wait(party, 1);
    client_set_ready(guest, true);
    client_start(guest);
    party_wait(party, 1);
    const Roster *roster = roster_of(party, 0);
    assert_int_equal(roster->phase, ROOM_GATHERING);
    assert_int_equal(roster->member_count, 2);
    assert_int_equal(roster->tribes[0].patron, PATRON_NONE);
    assert_int_equal(roster->tribes[1].control, CONTROL_HUMAN);

    client_set_tribe(host, 0, (TribeSetting){.team = 2});
    party_wait(party, 1);
    assert_false(roster->members[1].ready);
    client_set_ready(guest, true);
    party_wait(party, 1);
    assert_false(roster_can_start(roster));

    client_set_tribe(host, 0, (TribeSetting){.team = 1});
    party_wait(party, 1);
    party_start(party);
    assert_int_equal(sim_patron(party->people[0].match->sim, 1), PATRON_VELES);
    assert_int_equal(party->people[1].seat->tribe, 1);
    party_free(party);
}

TEST(a_rematch_starts_when_both_ask_and_a_new_level_goes_back_to_the_lobby)
{
    Party *party = party_create(1);
    party_gather(party, 2, duel_record(), false);
    party_start(party);
    surrender(party, 1);
    assert_int_equal(match_outcome_for(party->people[0].match, 0), OUTCOME_VICTORY);
    client_set_ready(party->people[1].client, true);
    party_wait(party, 1);
    assert_int_equal(roster_of(party, 0)->phase, ROOM_OVER);
    client_set_ready(party->people[0].client, true);
    party_wait(party, COUNTDOWN_SECONDS + 1);
    assert_true(match_is_running(party->people[1].match));

    surrender(party, 0);
    assert_true(client_offer(party->people[0].client, duel_record(), false, &(Error){0}));
    party_wait(party, 1);
    assert_int_equal(roster_of(party, 1)->phase, ROOM_GATHERING);
    assert_int_equal(tribe_of(party, 1), 1);
    assert_int_equal(match_outcome_for(party->people[1].match, 1), OUTCOME_VICTORY);
    party_free(party);
}

TEST(each_player_has_a_few_pauses_which_end_by_themselves)
{
    Party *party = party_create(1);
    party_gather(party, 3, duel_record(), false);
    party_start(party);
    MatchRunner *mine = party->people[0].match;
    MatchRunner *theirs = party->people[1].match;
    match_set_paused(party->people[2].match, true);
    match_set_speed(mine, NORMAL_SPEED + 1);
    party_wait(party, 1);
    assert_false(mine->paused);
    assert_int_equal(mine->pacer.speed, NORMAL_SPEED);
    for (int i = 0; i < PAUSES_EACH; i++) {
        match_set_paused(mine, true);
        party_wait(party, 1);
        int32_t tick = theirs->sim->tick;
        match_set_paused(theirs, false);
        party_wait(party, LONGEST_PAUSE_SECONDS - 2);
        assert_int_equal(party_truth(party)->sim->tick, tick);
        party_wait(party, 2);
        assert_true(theirs->sim->tick > tick);
    }
    match_set_paused(mine, true);
    party_wait(party, 1);
    assert_false(theirs->paused);
    party_free(party);
}

static int count_signals(Person *person, SignalKind kind)
{
    int count = 0;
    for (Signal signal; client_next_signal(person->client, &signal);)
        count += signal.kind == kind && signal.at.x == 1.25;
    return count;
}

static void assert_heard_by(Party *party, SignalKind kind, const char *hearers)
{
    client_signal(party->people[0].client, (Signal){.kind = kind, .at.x = 1.25});
    client_signal(party->people[0].client, (Signal){.kind = kind, .at.x = 1.25});
    party_wait(party, 1);
    for (int i = 0; i < party->count; i++)
        assert_int_equal(count_signals(&party->people[i], kind), hearers[i] - '0');
}

TEST(signals_reach_those_for_whom_they_are_meant)
{
    Party *party = party_create(1);
    party_gather(party, 4, duel_record(), true);
    party_start(party);
    assert_heard_by(party, SIGNAL_POINTER, "0100");
    assert_heard_by(party, SIGNAL_PING, "1101");
    assert_heard_by(party, SIGNAL_SAYING, "1111");
    party_free(party);
}

TEST(two_people_command_the_hero_stop_time_freely_and_both_win)
{
    Party *party = party_create(1);
    Record *mission = duel_record();
    mission->mission = text_copy("01-first");
    mission->controls[1] = CONTROL_EASY;
    party_gather(party, 2, mission, true);
    party_start(party);
    Person *people = party->people;
    for (int i = 0; i <= PAUSES_EACH; i++) {
        match_set_paused(people[0].match, false);
        party_wait(party, 1);
        assert_false(people[1].match->paused);
        match_set_paused(people[1].match, true);
        party_wait(party, 1);
    }
    match_set_difficulty(people[1].match, DIFFICULTY_GENTLE);
    for (int i = 0; i < 2; i++)
        match_order_from(people[i].match, people[i].seat, order_send(0, 0, 1, 30));
    party_wait(party, 2 * LONGEST_PAUSE_SECONDS);
    assert_true(people[0].match->paused);
    assert_int_equal(people[0].match->sim->tribes[0].army_count, 2);

    match_order(party_truth(party), order_at(ORDER_SURRENDER, 1, 0));
    match_set_paused(people[0].match, false);
    party_wait(party, 1);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(match_outcome_for(people[i].match, 0), OUTCOME_VICTORY);
        assert_string_equal(match_record(people[i].match)->mission, "01-first");
        assert_int_equal(match_record(people[i].match)->gentlest, DIFFICULTY_GENTLE);
    }
    party_free(party);
}

TEST(every_mission_can_be_played_in_co_op)
{
    PathList paths = os_list_folder(DATA_FOLDER "/levels/campaign", ".json");
    assert_true(paths.count >= 30);
    for (int i = 0; i < paths.count; i++) {
        Party *party = party_create((uint64_t)i);
        party->frame = 0.2;
        party_gather(party, 2, record_file_read(paths.items[i], &(bool){0}, &(Error){0}), true);
        party_start(party);
        party_wait(party, 60);
        const Person *guest = &party->people[1];
        assert_int_equal(guest->seat->tribe, level_hero(guest->match->record->level));
        assert_int_equal(client_status(guest->client).state, CLIENT_JOINED);
        assert_int_equal(client_status(guest->client).resyncs, 0);
        party_free(party);
    }
    os_free_paths(&paths);
}

TEST(a_watcher_joins_late_and_takes_an_empty_seat)
{
    Party *party = party_create(1);
    party_gather(party, 1, duel_record(), false);
    party_start(party);
    assert_int_equal(party_truth(party)->record->controls[1], MINDER);
    party_wait(party, 5);
    Person *late = party_add(party);
    late->options.watches = true;
    person_open_game(late);
    party_wait(party, 1);
    assert_int_equal(late->seat->tribe, NO_TRIBE);
    assert_true(late->match->sim->tick > 100);
    client_sit(late->client, 1);
    party_wait(party, 1);
    assert_int_equal(late->seat->tribe, 1);
    assert_int_equal(party_truth(party)->record->controls[1], CONTROL_HUMAN);
    assert_int_equal(client_status(late->client).resyncs, 0);
    party_free(party);
}

TEST(a_rival_who_sits_down_late_plays_at_the_usual_speed)
{
    Party *party = party_create(1);
    party_gather(party, 1, duel_record(), false);
    party_start(party);
    match_set_speed(party->people[0].match, SPEED_COUNT - 1);
    party_wait(party, 1);
    assert_int_equal(roster_of(party, 0)->speed, SPEED_COUNT - 1);
    person_open_game(party_add(party));
    party_wait(party, 1);
    assert_int_equal(tribe_of(party, 1), 1);
    assert_int_equal(roster_of(party, 0)->speed, NORMAL_SPEED);
    party_free(party);
}

TEST(those_who_cannot_stay_are_told_why)
{
    Party *party = party_create(1);
    party_gather(party, MOST_MEMBERS, duel_record(), false);
    Person *extra = party_add(party);
    Person *lost = party_add(party);
    lost->options.link.room = token_create();
    Person *twin = party_add(party);
    twin->options.secret = party->people[1].options.secret;
    for (Person *person = extra; person <= twin; person++)
        person_open_game(person);
    party_wait(party, 1);
    client_remove(party->people[0].client, client_me(party->people[2].client)->id);
    party_wait(party, 1);
    assert_int_equal(parting_of(extra), PARTING_ROOM_FULL);
    assert_int_equal(parting_of(lost), PARTING_NO_ROOM);
    assert_int_equal(parting_of(&party->people[1]), PARTING_REPLACED);
    assert_int_equal(client_me(twin->client)->tribe, 1);
    assert_int_equal(parting_of(&party->people[2]), PARTING_REMOVED);

    network_stop_server(party->network);
    Person *last = party_add(party);
    person_open_game(last);
    party_wait(party, 6);
    assert_int_equal(parting_of(twin), PARTING_HOST_LEFT);
    assert_int_equal(parting_of(last), PARTING_UNREACHABLE);
    party_free(party);
}

TEST(a_room_closes_when_everyone_has_left)
{
    Party *party = party_create(1);
    party_gather(party, 2, duel_record(), false);
    person_close_game(&party->people[0]);
    party_wait(party, 1);
    assert_true(client_is_host(party->people[1].client));
    person_close_game(&party->people[1]);
    party_wait(party, 1);
    assert_int_equal(server_totals(party->network->server).rooms, 0);
    assert_null(strstr(party->network->log.items, party->link.room.text));
    party_free(party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_are_read_as_people_paste_them),
        IN_SCRATCH(a_ticket_comes_back_after_a_restart_but_is_never_held_twice),
        cmocka_unit_test(people_take_the_free_seats_and_then_watch),
        cmocka_unit_test(only_the_host_starts_and_only_when_the_others_are_ready),
        cmocka_unit_test(a_rematch_starts_when_both_ask_and_a_new_level_goes_back_to_the_lobby),
        cmocka_unit_test(each_player_has_a_few_pauses_which_end_by_themselves),
        cmocka_unit_test(signals_reach_those_for_whom_they_are_meant),
        cmocka_unit_test(two_people_command_the_hero_stop_time_freely_and_both_win),
        cmocka_unit_test(every_mission_can_be_played_in_co_op),
        cmocka_unit_test(a_watcher_joins_late_and_takes_an_empty_seat),
        cmocka_unit_test(a_rival_who_sits_down_late_plays_at_the_usual_speed),
        cmocka_unit_test(those_who_cannot_stay_are_told_why),
        cmocka_unit_test(a_room_closes_when_everyone_has_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
