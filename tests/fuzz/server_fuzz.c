/* The input speaks for the host of a room, and its first message for a stranger too. Whatever it
 * says, the room's other member must be told only what makes sense. */

#include "fuzz/conversation.h"
#include "support/party.h"

enum { MOST_MESSAGES = 40 };

static void say(Line *line, const char *text)
{
    queue_add(&line->outgoing, text, strlen(text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Party *party = start_duel(2);
    party->frame = 0.25;
    Person *host = &party->people[0];
    const Client *witness = party->people[1].client;
    Uplink *uplink = &party->network->uplinks[2];
    Line *stranger = uplink_dialler(uplink).dial(uplink, "");
    MessageQueue messages = fuzz_conversation(data, size, client_roster(witness)->round);
    const char *text = queue_take(&messages);
    say(stranger, text ? text : "");
    for (int i = 0; text && i < MOST_MESSAGES && host->uplink->cables.count > 0; i++) {
        say(host->uplink->cables.items[0].ends[0], text);
        party_wait(party, 0.5);
        text = queue_take(&messages);
    }
    party_wait(party, COUNTDOWN_SECONDS + 1);
    REQUIRE(client_status(witness).parting != PARTING_BAD_SERVER);
    REQUIRE(client_status(witness).resyncs == 0);
    LIST_FREE(&messages.text);
    line_hang_up(stranger);
    party_free(party);
    return 0;
}
