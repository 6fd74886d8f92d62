/* Matches over lines that are slow, frozen and cut. Time is made up, so nothing here is timed. */

#include "match/mirror.h"
#include "support/files.h"
#include "support/matches.h"
#include "support/party.h"

static Presence presence_of(const Party *party, int person)
{
    return client_roster(party->people[0].client)->members[person].presence;
}

static Refusal send_from_home(Person *person, int percent)
{
    int tribe = person->seat->tribe;
    return match_order_from(person->match, person->seat,
                            order_send(tribe, tribe ? 3 : 0, tribe ? 2 : 1, percent));
}

static double shown_time(const Person *person)
{
    return person->match->sim->tick + (double)person->match->pacer.fraction;
}

/* Every frame must move the shown time on by what it should, within a fifth. */
static void assert_smooth_for(Party *party, int person, double seconds)
{
    for (double end = party->network->now + seconds; party->network->now < end;) {
        double before = shown_time(&party->people[person]);
        party_frame(party);
        double pace = (shown_time(&party->people[person]) - before) / party->frame;
        assert_float_equal(pace, TICKS_PER_SECOND, TICKS_PER_SECOND / 5.0);
    }
}

static void assert_agrees(MatchRunner *mine, MatchRunner *truth)
{
    assert_int_equal(mine->sim->tick, truth->sim->tick);
    assert_int_equal(sim_checksum(mine->sim), sim_checksum(truth->sim));
    assert_int_equal(mine->record->orders.count, truth->record->orders.count);
    assert_int_equal(mine->refused, truth->refused);
    assert_memory_equal(mine->history.totals, truth->history.totals, sizeof mine->history.totals);
}

static void pause_and_compare(Party *party)
{
    match_set_paused(party->people[0].match, true);
    party_wait(party, 2);
    for (int i = 0; i < party->count; i++)
        assert_agrees(party->people[i].match, party_truth(party));
}

static int count_events(Seat *seat, EventKind kind)
{
    const EventList *events = match_collect_events(seat);
    int count = 0;
    for (int i = 0; i < events->count; i++)
        count += events->items[i].kind == kind;
    return count;
}

TEST(on_a_far_line_orders_show_at_once_and_nobody_stalls)
{
    Party *party = start_duel(2);
    for (int i = 0; i < 2; i++) {
        party->people[i].uplink->delay = 0.075;
        party->people[i].uplink->jitter = 0.05;
    }
    party_wait(party, 5);
    Person *me = &party->people[0];
    for (int i = 0; i < 20; i++) {
        uint32_t sent = me->match->sim->armies_sent;
        int32_t tick = me->match->sim->tick;
        assert_int_equal(send_from_home(me, 1), ACCEPTED);
        assert_int_equal(count_events(me->seat, EVENT_SENT), 1);
        for (int frame = 0; frame < 60; frame++) {
            assert_int_equal(me->match->sim->armies_sent, sent + 1);
            assert_smooth_for(party, frame % 2, party->frame / 2);
        }
        const TimedOrderList *orders = &party_truth(party)->record->orders;
        assert_in_range(orders->items[orders->count - 1].tick, tick, tick + 1);
        assert_int_equal(count_events(me->seat, EVENT_SENT), 0);
        assert_int_equal(count_events(party->people[1].seat, EVENT_SENT), 1);
    }
    assert_int_equal(presence_of(party, 1), PRESENCE_HERE);
    pause_and_compare(party);
    party_free(party);
}

TEST(a_frozen_player_is_only_a_sign_to_the_others)
{
    Party *party = start_duel(2);
    party->people[1].frozen = true;
    assert_smooth_for(party, 0, 10);
    assert_int_equal(presence_of(party, 1), PRESENCE_POOR);
    assert_int_equal(party_truth(party)->record->orders.count, 0);
    party->people[1].frozen = false;
    assert_smooth_for(party, 0, 0.5);
    assert_int_equal(presence_of(party, 1), PRESENCE_HERE);
    assert_float_equal(shown_time(&party->people[1]), shown_time(&party->people[0]), 6);
    party_free(party);
}

TEST(a_very_slow_line_is_only_a_sign_to_the_others)
{
    Party *party = start_duel(2);
    party->people[1].uplink->delay = 1;
    party->people[1].uplink->bytes_per_second = 100;
    for (int i = 0; i < 20; i++) {
        send_from_home(&party->people[0], 1);
        assert_smooth_for(party, 0, 1);
    }
    assert_int_equal(presence_of(party, 1), PRESENCE_POOR);
    party->people[1].uplink->delay = party->people[1].uplink->bytes_per_second = 0;
    party_wait(party, 5);
    pause_and_compare(party);
    party_free(party);
}

TEST(a_dropped_seat_is_minded_and_at_minute_15_is_played_again_within_a_second)
{
    Party *party = start_duel(2);
    Person *guest = &party->people[1];
    party->frame = 0.05;
    while (party_truth(party)->sim->tick < 15 * TICKS_PER_MINUTE) {
        send_from_home(&party->people[0], 1);
        send_from_home(guest, 1);
        party_wait(party, 0.4);
    }
    const Cable *cable = guest->uplink->cables.items;
    assert_in_range(cable->bytes_to_client / (15 * 60), 1, 500);
    assert_true(party_truth(party)->record->orders.count > 1000);

    guest->frozen = true;
    uplink_cut(guest->uplink);
    person_close_game(guest);
    party_wait(party, 5);
    assert_int_equal(presence_of(party, 1), PRESENCE_ABSENT);
    assert_int_equal(party_truth(party)->record->controls[1], MINDER);

    Person *stranger = party_add(party);
    person_open_game(stranger);
    party_wait(party, 1);
    assert_int_equal(stranger->seat->tribe, NO_TRIBE);

    guest->frozen = false;
    guest->uplink->delay = 0.1;
    person_open_game(guest);
    party_wait(party, 0.5);
    assert_int_equal(guest->seat->tribe, 1);
    assert_true(guest->match->sim->tick >= party_truth(party)->sim->tick - 5);
    assert_int_equal(party_truth(party)->record->controls[1], CONTROL_HUMAN);
    pause_and_compare(party);
    party_free(party);
}

TEST(a_client_that_parts_from_the_checksum_fetches_the_match_again)
{
    Party *party = start_duel(2);
    send_from_home(&party->people[1], 50);
    party_wait(party, 1);
    party->people[1].match->mirror->confirmed->tribes[0].honey++;
    party_wait(party, 1);
    assert_int_equal(client_status(party->people[1].client).resyncs, 1);
    pause_and_compare(party);
    party_free(party);
}

TEST(when_the_host_leaves_one_plays_on_alone_and_another_hosts_again)
{
    Party *party = start_duel(3);
    send_from_home(&party->people[1], 50);
    party_wait(party, 15);
    network_stop_server(party->network);
    party_wait(party, 1);

    Person *alone = &party->people[0];
    client_free(alone->client);
    alone->client = NULL;
    assert_int_equal(match_advance(alone->match, 10), 10 * TICKS_PER_SECOND);
    assert_int_equal(alone->match->record->controls[1], MINDER);
    MatchRunner *replayed =
        match_resume(record_copy(match_record(alone->match)), MAX_TICK, &(Error){0});
    assert_non_null(replayed);
    match_free(replayed);

    Person *heir = &party->people[1];
    uint64_t last = match_record(heir->match)->last_checksum;
    network_start_server(party->network);
    party->link.room = token_create();
    assert_true(client_host_again(heir->client, party->link, token_create(), &(Error){0}));
    party_wait(party, 1);
    client_start(heir->client);
    party_wait(party, 1);
    assert_int_equal(heir->seat->tribe, 1);
    assert_non_null(heir->match->mirror);
    assert_int_equal(sim_checksum(heir->match->sim), last);
    assert_int_equal(roster_free_seats(client_roster(heir->client), 0), 1);
    party_free(party);
}

static void restart_server(Network *network)
{
    assert_true(server_keep(network->server, "rooms", &(Error){0}));
    network_stop_server(network);
    network_start_server(network);
    server_restore(network->server, "rooms");
}

TEST(a_restarted_server_goes_on_with_its_rooms)
{
    Party *party = party_create(1);
    party_gather(party, 2, duel_record(), false);
    restart_server(party->network);
    party_wait(party, 1);
    party_start(party);
    send_from_home(&party->people[1], 50);
    party_wait(party, 15);
    uint64_t checksum = sim_checksum(party_truth(party)->sim);
    write_text("rooms/broken.json", "{\"format\": 1}");
    restart_server(party->network);
    party_wait(party, 2);
    assert_int_equal(sim_checksum(party->people[1].match->sim), checksum);
    assert_int_equal(count_files("rooms", ".unreadable"), 1);
    party_wait(party, 2);
    assert_true(match_is_running(party->people[1].match));
    party_free(party);
}

TEST(a_crash_loses_ten_seconds_at_most_and_a_closed_room_leaves_no_file)
{
    Party *party = party_create(1);
    server_restore(party->network->server, "rooms");
    party_gather(party, 2, duel_record(), false);
    party_start(party);
    send_from_home(&party->people[1], 50);
    party_wait(party, 25);
    int32_t tick = party_truth(party)->sim->tick;
    uplink_cut(party->people[0].uplink);
    uplink_cut(party->people[1].uplink);
    network_stop_server(party->network);
    network_start_server(party->network);
    server_restore(party->network->server, "rooms");
    party_wait(party, 2);
    const Sim *restored = party_truth(party)->sim;
    assert_in_range(restored->tick, tick - 10 * TICKS_PER_SECOND, tick - 1);
    assert_int_equal(sim_checksum(party->people[0].match->sim), sim_checksum(restored));

    assert_int_equal(count_files("rooms", ".json"), 1);
    person_close_game(&party->people[0]);
    person_close_game(&party->people[1]);
    party_wait(party, 2);
    party->network->now += 3600; /* An empty room does not wait so long. */
    party_wait(party, 2);
    assert_int_equal(count_files("rooms", ".json"), 0);
    party_free(party);
}

static void act_at_random(Person *person, Random *random)
{
    int roll = random_below(random, 200);
    if (roll == 0) {
        uplink_cut(person->uplink);
    } else if (roll == 1) {
        uplink_cut(person->uplink);
        person_close_game(person);
    } else if (roll < 4) {
        person->frozen = true;
    } else if (roll < 10) {
        person->frozen = false;
        person->uplink->delay = random_between(random, 0, 0.4F);
        person->uplink->jitter = random_between(random, 0, 0.3F);
        if (!person->client)
            person_open_game(person);
    } else if (person->match && !person->frozen && roll < 14) {
        match_set_paused(person->match, roll == 10);
    } else if (person->match && !person->frozen && roll < 100) {
        match_order_from(person->match, person->seat, random_order(random, person->match->sim));
    }
}

/* Returns false if the seed's level is not one that a file could hold. */
static bool play_rough_match(uint64_t seed)
{
    MatchRunner *(*const MAKERS[])(uint64_t) = {random_match, random_scripted_match,
                                                random_patron_match};
    MatchRunner *made = MAKERS[seed % 3](seed);
    Record *record = record_copy(made->record);
    match_free(made);
    if (!level_finish(record->level, &(Error){0})) {
        record_free(record);
        return false;
    }
    record->controls[1] = CONTROL_HUMAN;
    Party *party = party_create(seed);
    party->frame = 0.1;
    party_gather(party, 3, record, seed % 4 == 0);
    party_start(party);

    Random random = random_stream(seed, 1);
    for (int frame = 0; frame < 200; frame++) {
        for (int i = 0; i < party->count; i++)
            act_at_random(&party->people[i], &random);
        party_frame(party);
    }
    for (int i = 0; i < party->count; i++) {
        party->people[i].frozen = false;
        if (!party->people[i].client)
            person_open_game(&party->people[i]);
    }
    party_wait(party, 3);
    for (int t = 0; t < party_truth(party)->sim->level->tribe_count; t++)
        match_order(party_truth(party), order_at(ORDER_SURRENDER, t, 0));
    for (int i = 0; i < party->count; i++)
        match_set_paused(party->people[i].match, false);
    party_wait(party, 3);
    assert_true(party_truth(party)->sim->finished);
    for (int i = 0; i < party->count; i++) {
        assert_agrees(party->people[i].match, party_truth(party));
        assert_int_equal(client_status(party->people[i].client).resyncs, 0);
    }
    party_free(party);
    return true;
}

TEST(in_1000_rough_matches_every_client_ends_in_the_servers_state)
{
    for (uint64_t seed = 0, played = 0; played < 1000; seed++)
        played += play_rough_match(seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_far_line_orders_show_at_once_and_nobody_stalls),
        cmocka_unit_test(a_frozen_player_is_only_a_sign_to_the_others),
        cmocka_unit_test(a_very_slow_line_is_only_a_sign_to_the_others),
        cmocka_unit_test(a_dropped_seat_is_minded_and_at_minute_15_is_played_again_within_a_second),
        cmocka_unit_test(a_client_that_parts_from_the_checksum_fetches_the_match_again),
        cmocka_unit_test(when_the_host_leaves_one_plays_on_alone_and_another_hosts_again),
        IN_SCRATCH(a_restarted_server_goes_on_with_its_rooms),
        IN_SCRATCH(a_crash_loses_ten_seconds_at_most_and_a_closed_room_leaves_no_file),
        cmocka_unit_test(in_1000_rough_matches_every_client_ends_in_the_servers_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
