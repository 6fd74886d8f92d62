#include "support/party.h"

#include "support/support.h"

Record *duel_record(void)
{
    return record_create(valid_level(
        "{'format': 1, 'title': 'Duel', 'rules': {'storm_tick': 0},"
        " 'tribes': [{'id': 'a', 'control': 'human'}, {'id': 'b', 'control': 'human'}],"
        " 'vertices': ["
        "  {'id': 'A', 'x': 0, 'y': 0, 'kind': 'village', 'garrison': 40, 'owner': 'a'},"
        "  {'id': 'B', 'x': 9, 'y': 0, 'kind': 'village', 'garrison': 5},"
        "  {'id': 'C', 'x': 18, 'y': 0, 'kind': 'village', 'garrison': 5},"
        "  {'id': 'D', 'x': 27, 'y': 0, 'kind': 'village', 'garrison': 40, 'owner': 'b'}],"
        " 'edges': [{'a': 'A', 'b': 'B'}, {'a': 'B', 'b': 'C'}, {'a': 'C', 'b': 'D'}]}"));
}

Party *party_create(uint64_t seed)
{
    Party *party = NEW(Party);
    party->network = network_create(seed);
    party->frame = 1.0 / 60;
    assert_true(link_read("http://example.org", &party->link, &(Error){0}));
    party->link.room = token_create();
    return party;
}

void party_free(Party *party)
{
    for (int i = 0; i < party->count; i++)
        person_close_game(&party->people[i]);
    network_free(party->network);
    free(party);
}

Person *party_add(Party *party)
{
    static const char *const NAMES[] = {"Krak", "Wanda", "Piast"};
    int index = party->count++;
    Person *person = &party->people[index];
    person->uplink = &party->network->uplinks[index];
    person->options = (ClientOptions){.dialler = uplink_dialler(person->uplink),
                                      .link = party->link,
                                      .secret = token_create(),
                                      .name = NAMES[index % COUNT_OF(NAMES)],
                                      .opens = index == 0};
    return person;
}

void person_open_game(Person *person)
{
    person->client = client_create(person->options);
    person->options.opens = false;
}

void person_close_game(Person *person)
{
    client_free(person->client);
    match_free(person->match);
    person->client = NULL;
    person->match = NULL;
}

static void run_frame(Person *person, const Party *party)
{
    client_update(person->client, party->network->now);
    MatchRunner *next = client_take_match(person->client);
    if (next) {
        match_free(person->match);
        person->match = next;
        person->seat = match_join(next, record_player(next->record));
    }
    if (person->match && person->match->mirror)
        match_advance(person->match, (float)party->frame);
}

void party_frame(Party *party)
{
    network_advance(party->network, party->frame);
    for (int i = 0; i < party->count; i++)
        if (party->people[i].client && !party->people[i].frozen)
            run_frame(&party->people[i], party);
}

void party_wait(Party *party, double seconds)
{
    for (double end = party->network->now + seconds; party->network->now < end;)
        party_frame(party);
}

void party_gather(Party *party, int people, Record *record, bool co_op)
{
    for (int i = 0; i < people; i++) {
        Person *person = party_add(party);
        person_open_game(person);
        if (i == 0)
            assert_true(client_offer(person->client, record, co_op, &(Error){0}));
        party_wait(party, 1);
        assert_non_null(client_offered(person->client));
    }
}

void party_start(Party *party)
{
    for (int i = 0; i < party->count; i++)
        client_set_ready(party->people[i].client, true);
    party_wait(party, 1);
    client_start(party->people[0].client);
    party_wait(party, COUNTDOWN_SECONDS + 1);
    for (int i = 0; i < party->count; i++)
        assert_non_null(party->people[i].match);
}

Party *start_duel(int people)
{
    Party *party = party_create(1);
    party_gather(party, people, duel_record(), false);
    party_start(party);
    return party;
}

MatchRunner *party_truth(const Party *party)
{
    return server_match(party->network->server, &party->link.room);
}
