/* The input speaks for a server. Whatever match the client then holds must replay. */

#include "fuzz/conversation.h"
#include "net/client.h"

static Line *dial(void *context, const char *url)
{
    (void)url;
    Line **line = context;
    if (*line)
        line_cut(*line);
    return *line = line_create();
}

static void play_a_frame(MatchRunner *match)
{
    const Seat *seat = match->seats.items[0];
    if (seat->tribe != NO_TRIBE)
        match_order_from(match, seat, order_send(seat->tribe, 0, 1, 50));
    match_advance(match, 0.1F);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Line *line = NULL;
    Client *client = client_create((ClientOptions){.dialler = {.dial = dial, .context = &line}});
    double now = 0;
    client_update(client, now);
    MatchRunner *match = NULL;
    MessageQueue messages = fuzz_conversation(data, size, 0);
    for (const char *text; (text = queue_take(&messages));) {
        line_deliver(line, text, strlen(text));
        client_update(client, now += 0.1);
        if (!match && (match = client_take_match(client)))
            match_join(match, record_player(match->record));
        if (match && match->mirror)
            play_a_frame(match);
    }
    LIST_FREE(&messages.text);
    client_free(client);
    line_cut(line);
    if (match)
        fuzz_play(match);
    return 0;
}
