#include "support/network.h"

enum { CLIENT_END, SERVER_END };

static double read_clock(void *context)
{
    Network *network = context;
    return network->now += network->clock_creep;
}

static void write_log(void *context, const char *line)
{
    Network *network = context;
    bytes_append(&network->log, line, strlen(line));
    bytes_append(&network->log, "\n", 1);
}

void network_start_server(Network *network)
{
    network->server =
        server_create((ServerOptions){.clock = read_clock, .log = write_log, .context = network});
}

void network_stop_server(Network *network)
{
    if (network->server)
        server_free(network->server);
    network->server = NULL;
}

Network *network_create(uint64_t seed)
{
    Network *network = NEW(Network);
    network->random = random_stream(seed, 0);
    network->now = 1000 + (double)seed;
    for (int i = 0; i < MOST_UPLINKS; i++)
        network->uplinks[i].network = network;
    bytes_append(&network->log, "", 0);
    network_start_server(network);
    return network;
}

static void cut_cable(Cable *cable)
{
    for (int end = CLIENT_END; end <= SERVER_END; end++) {
        line_cut(cable->ends[end]);
        for (int i = 0; i < cable->parcels[end].count; i++)
            free(cable->parcels[end].items[i].text);
        LIST_FREE(&cable->parcels[end]);
    }
}

void uplink_cut(Uplink *uplink)
{
    for (int i = 0; i < uplink->cables.count; i++)
        cut_cable(&uplink->cables.items[i]);
    LIST_FREE(&uplink->cables);
}

void network_free(Network *network)
{
    network_stop_server(network);
    for (int i = 0; i < MOST_UPLINKS; i++)
        uplink_cut(&network->uplinks[i]);
    LIST_FREE(&network->log);
    free(network);
}

static Line *dial(void *context, const char *url)
{
    (void)url;
    Uplink *uplink = context;
    Cable cable = {.ends = {line_create(), line_create()}};
    if (uplink->address)
        memcpy(cable.ends[SERVER_END]->address, uplink->address, strlen(uplink->address));
    if (uplink->network->server)
        server_accept(uplink->network->server, cable.ends[SERVER_END]);
    else
        line_hang_up(cable.ends[SERVER_END]);
    LIST_PUSH(&uplink->cables, cable);
    return cable.ends[CLIENT_END];
}

Dialler uplink_dialler(Uplink *uplink)
{
    return (Dialler){.dial = dial, .context = uplink};
}

/* Returns false once this end has hung up and all that it sent has arrived. */
static bool carry_from(Uplink *uplink, Cable *cable, int end)
{
    Network *network = uplink->network;
    Line *line = cable->ends[end];
    Parcels *parcels = &cable->parcels[end];
    bool is_narrow = end == SERVER_END && uplink->bytes_per_second > 0;
    while (queue_bytes(&line->outgoing) > 0 && !(is_narrow && cable->busy_until > network->now)) {
        const char *text = queue_take(&line->outgoing);
        double leaves = network->now;
        if (is_narrow)
            leaves = cable->busy_until = leaves + (double)strlen(text) / uplink->bytes_per_second;
        if (end == SERVER_END)
            cable->bytes_to_client += (int64_t)strlen(text);
        double jitter = uplink->jitter * random_between(&network->random, 0, 1);
        LIST_PUSH(parcels,
                  (Parcel){.arrives = leaves + uplink->delay + jitter, .text = text_copy(text)});
    }
    bool taken = true;
    while (taken && parcels->count > 0 && parcels->items[0].arrives <= network->now) {
        char *text = parcels->items[0].text;
        LIST_REMOVE(parcels, 0);
        taken = line_deliver(cable->ends[1 - end], text, strlen(text));
        free(text);
    }
    return taken && (!line->hung_up || parcels->count > 0 || queue_bytes(&line->outgoing) > 0);
}

static void carry_all(Network *network, int end)
{
    for (int u = 0; u < MOST_UPLINKS; u++) {
        Uplink *uplink = &network->uplinks[u];
        for (int i = uplink->cables.count - 1; i >= 0; i--) {
            if (!carry_from(uplink, &uplink->cables.items[i], end)) {
                cut_cable(&uplink->cables.items[i]);
                LIST_REMOVE(&uplink->cables, i);
            }
        }
    }
}

void network_advance(Network *network, double seconds)
{
    enum { MOST_UPDATES = 100 };
    network->now += seconds;
    carry_all(network, CLIENT_END);
    for (int i = 0; network->server && i < MOST_UPDATES; i++)
        if (server_update(network->server) > 0)
            break;
    carry_all(network, SERVER_END);
}
