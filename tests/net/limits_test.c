/* What a server does with a client that misbehaves, and a client with such a server. */

#include <inttypes.h>

#include "net/rules_version.h"
#include "store/json_file.h"
#include "support/party.h"
#include "support/support.h"

/* Returns JSON that was written with ' for ". */
static Phrase unquoted(const char *quoted)
{
    Phrase text = phrase("%s", quoted);
    for (char *quote = text.text; (quote = strchr(quote, '\''));)
        *quote = '"';
    return text;
}

static void say(Line *line, const char *quoted)
{
    Phrase text = unquoted(quoted);
    queue_add(&line->outgoing, text.text, strlen(text.text));
}

static Line *call(Party *party, const char *address)
{
    Uplink *uplink = &party->network->uplinks[MOST_UPLINKS - 1];
    uplink->address = address;
    return uplink_dialler(uplink).dial(uplink, "");
}

static Line *say_hello(Line *line, uint64_t rules, Token room, Token secret, bool opens)
{
    say(line, phrase("{'is': 'hello', 'rules': '%016" PRIx64 "', 'room': '%s', 'secret': '%s',"
                     " 'name': '', 'opens': %s}",
                     rules, room.text, secret.text, opens ? "true" : "false")
                  .text);
    return line;
}

static void assert_parted(Party *party, Line *line, const char *why)
{
    party_wait(party, 2.5);
    const char *last = "";
    for (const char *text; (text = queue_take(&line->incoming));)
        last = text;
    assert_contains(last, why);
    assert_true(line->cut);
    line_hang_up(line);
}

static Line *take_second_seat(Party *party)
{
    return say_hello(call(party, NULL), rules_version(), party->link.room,
                     party->people[1].options.secret, false);
}

static void assert_undisturbed_and_free(Party *party)
{
    assert_int_equal(client_status(party->people[0].client).state, CLIENT_JOINED);
    assert_int_equal(server_totals(party->network->server).late_ticks, 0);
    party_free(party);
}

TEST(a_build_with_other_rules_is_refused)
{
    Party *party = start_duel(2);
    Line *line = call(party, NULL);
    say(line,
        phrase("{'is': 'hello', 'rules': '%016" PRIx64 "', 'new': 1}", rules_version() + 1).text);
    assert_parted(party, line, "other_rules");
    assert_undisturbed_and_free(party);
}

TEST(rubbish_is_refused_before_and_after_a_hello)
{
    static const char *const RUBBISH[] = {"",
                                          "\xff\xfe",
                                          "[]",
                                          "{}",
                                          "{'is': 'cheat'}",
                                          "{'is': 'sit', 'tribe': 99}",
                                          "{'is': 'hello'}"};
    Party *party = start_duel(2);
    for (int i = 0; i < 2 * COUNT_OF(RUBBISH); i++) {
        Line *line = i % 2 ? take_second_seat(party) : call(party, NULL);
        say(line, RUBBISH[i / 2]);
        assert_parted(party, line, "bad_client");
    }
    assert_undisturbed_and_free(party);
}

TEST(orders_for_another_seat_or_of_the_games_own_are_refused)
{
    static const char *const ORDERS[] = {"0 5 0 0 0;", "1 6 0 0 0;", "1 0 3 4 50;"};
    Party *party = start_duel(2);
    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        Line *line = take_second_seat(party);
        say(line, phrase("{'is': 'orders', 'round': %d, 'orders': [{'tick': 0, 'orders': '%s'}]}",
                         client_roster(party->people[0].client)->round, ORDERS[i])
                      .text);
        assert_parted(party, line, "bad_client");
    }
    assert_false(party_truth(party)->sim->tribes[0].out);
    assert_false(party_truth(party)->sim->tribes[1].favoured);
    assert_undisturbed_and_free(party);
}

TEST(long_messages_floods_and_silence_are_refused)
{
    enum { LONG = 100000, FLOOD = 5000 };
    Party *party = start_duel(2);
    Line *line = take_second_seat(party);
    char *text = text_format("{\"is\": \"start\"%*s}", LONG, "");
    queue_add(&line->outgoing, text, strlen(text));
    free(text);
    assert_parted(party, line, "bad_client");
    assert_contains(party->network->log.items, "too long");

    line = take_second_seat(party);
    for (int i = 0; i < FLOOD; i++)
        say(line, "{'is': 'start'}");
    assert_parted(party, line, "bad_client");
    assert_contains(party->network->log.items, "sends too much");

    Line *mute = call(party, NULL);
    line = take_second_seat(party);
    party_wait(party, 6);
    assert_true(mute->cut);
    assert_false(line->cut);
    party_wait(party, 25);
    assert_true(line->cut);
    line_hang_up(mute);
    line_hang_up(line);
    assert_undisturbed_and_free(party);
}

TEST(one_address_gets_only_so_many_rooms_and_lines)
{
    Party *party = start_duel(2);
    Line *lines[MOST_LINES_PER_ADDRESS + 1];
    for (int i = 0; i <= MOST_ROOMS_PER_ADDRESS; i++)
        lines[i] = say_hello(call(party, "192.0.2.1"), rules_version(), token_create(),
                             token_create(), true);
    assert_parted(party, lines[MOST_ROOMS_PER_ADDRESS], "server_full");
    assert_int_equal(server_totals(party->network->server).rooms, 1 + MOST_ROOMS_PER_ADDRESS);
    for (int i = MOST_ROOMS_PER_ADDRESS; i <= MOST_LINES_PER_ADDRESS; i++)
        lines[i] = call(party, "192.0.2.1");
    assert_parted(party, lines[MOST_LINES_PER_ADDRESS], "server_full");
    for (int i = 0; i < MOST_LINES_PER_ADDRESS; i++) {
        assert_false(lines[i]->cut);
        line_hang_up(lines[i]);
    }
    assert_undisturbed_and_free(party);
}

TEST(a_room_whose_ticks_take_too_long_is_closed)
{
    Party *party = start_duel(2);
    party->network->clock_creep = 0.02;
    party_wait(party, 30);
    assert_int_equal(client_status(party->people[0].client).parting, PARTING_TOO_HEAVY);
    party_free(party);
}

TEST(a_room_whose_orders_take_too_long_is_closed_even_while_time_stands)
{
    Party *party = start_duel(1);
    Person *person = &party->people[0];
    match_set_paused(person->match, true);
    party_wait(party, 1);
    party->network->clock_creep = 0.1;
    party_wait(party, 10);
    assert_int_equal(client_status(person->client).parting, PARTING_NONE);
    for (int i = 0; i < 20; i++) {
        match_order_from(person->match, person->seat, order_send(0, 0, 1, 1));
        party_wait(party, 1);
    }
    assert_int_equal(client_status(person->client).parting, PARTING_TOO_HEAVY);
    party_free(party);
}

TEST(a_level_that_is_too_large_is_not_offered)
{
    Party *party = party_create(1);
    party_gather(party, 1, duel_record(), false);
    Random random = random_stream(1, 0);
    Error error = {0};
    Record *record = record_create(random_level(&random, MAX_VERTICES, 2));
    assert_false(client_offer(party->people[0].client, record, false, &error));
    assert_contains(error.message, "too large");
    party_free(party);
}

TEST(orders_that_could_swell_are_not_taken_in_an_offer)
{
    Party *party = start_duel(2);
    Line *line = take_second_seat(party);
    json_t *sound = json_load_file(TESTS_FOLDER "/samples/record/format-1-deflated.json", 0, NULL);
    assert_non_null(sound);
    char *offer = json_line(json_pack("{ss so}", "is", "offer", "record", sound));
    queue_add(&line->outgoing, offer, strlen(offer));
    free(offer);
    assert_parted(party, line, "bad_client");
    assert_undisturbed_and_free(party);
}

TEST(a_client_leaves_a_server_that_talks_nonsense)
{
    static const char *const NONSENSE[] = {
        "nonsense",
        "{'is': 'ticks', 'to': 99999999}",
        "{'is': 'ticks', 'to': 30, 'orders': [{'tick': 30, 'orders': '0 0 0 77 50;'}]}",
        "{'is': 'roster', 'you': 1, 'roster': {}}",
        "{'is': 'offer', 'record': {'format': 1}}",
        "{'is': 'parting', 'why': 'none'}",
    };
    for (int i = 0; i < COUNT_OF(NONSENSE); i++) {
        Party *party = start_duel(2);
        say(party->people[0].uplink->cables.items[0].ends[1], NONSENSE[i]);
        party_wait(party, 1);
        assert_int_equal(client_status(party->people[0].client).parting, PARTING_BAD_SERVER);
        party_free(party);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_build_with_other_rules_is_refused),
        cmocka_unit_test(rubbish_is_refused_before_and_after_a_hello),
        cmocka_unit_test(orders_for_another_seat_or_of_the_games_own_are_refused),
        cmocka_unit_test(long_messages_floods_and_silence_are_refused),
        cmocka_unit_test(one_address_gets_only_so_many_rooms_and_lines),
        cmocka_unit_test(a_room_whose_ticks_take_too_long_is_closed),
        cmocka_unit_test(a_room_whose_orders_take_too_long_is_closed_even_while_time_stands),
        cmocka_unit_test(a_level_that_is_too_large_is_not_offered),
        cmocka_unit_test(orders_that_could_swell_are_not_taken_in_an_offer),
        cmocka_unit_test(a_client_leaves_a_server_that_talks_nonsense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
