/* What a room tells each member. The match goes out as its record, from wherever that member has
 * got to. So a slow line costs the room no memory, and joining late is no special case. */

#include "net/room.h"
#include "store/packed_orders.h"

/* Clients play ahead by themselves, so ticks with no orders are confirmed only this often. */
static const double SECONDS_BETWEEN_TICKS = 0.25;

enum { MOST_WAITING_BYTES = 32 << 10 };

bool guest_is_congested(const Guest *guest)
{
    return !guest->line || queue_bytes(&guest->line->outgoing) > MOST_WAITING_BYTES;
}

static bool is_on_the_way(const MatchRunner *match, Progress progress)
{
    const TimedOrderList *orders = &match->record->orders;
    return progress.tick <= match->sim->tick && progress.orders <= orders->count &&
           (progress.orders == orders->count ||
            orders->items[progress.orders].tick >= progress.tick);
}

static void check_progress(const Room *room, Guest *guest)
{
    int round = room->roster.round;
    if (guest->progress.round != round) {
        guest->progress = (Progress){.round = round};
        guest->settled = 0;
    } else if (guest->progress_is_claimed && !is_on_the_way(room->match, guest->progress)) {
        guest->progress = (Progress){.round = round};
        wire_send(guest->line, json_pack("{ss}", "is", "again"));
    }
    guest->progress_is_claimed = false;
}

static bool are_ticks_due(const Room *room, const Guest *guest)
{
    const MatchRunner *match = room->match;
    if (guest->owed_ticks || guest->settled > 0 ||
        guest->progress.orders < match->record->orders.count)
        return true;
    return guest->progress.tick < match->sim->tick &&
           (match->sim->finished || room->venue->now - guest->told >= SECONDS_BETWEEN_TICKS);
}

/* Only a message that reaches the present has a checksum. */
static void tell_ticks(const Room *room, Guest *guest)
{
    const Sim *sim = room->match->sim;
    const TimedOrderList *all = &room->match->record->orders;
    Progress *progress = &guest->progress;
    int32_t tick = MIN(sim->tick, progress->tick + MOST_TICKS_AT_ONCE);
    int end = progress->orders;
    while (end < all->count && all->items[end].tick <= tick &&
           end - progress->orders < MOST_ORDERS_AT_ONCE)
        end++;
    if (end < all->count)
        tick = MIN(tick, all->items[end].tick);

    json_t *message = json_pack("{ss si}", "is", "ticks", "to", tick);
    if (end > progress->orders) {
        TimedOrderList part = {.items = all->items + progress->orders,
                               .count = end - progress->orders};
        json_object_set_new(message, "orders", packed_orders_to_json(&part));
    }
    guest->owed_ticks = end < all->count || tick < sim->tick;
    if (!guest->owed_ticks) {
        json_object_set_new(message, "sum", checksum_to_json(sim_checksum(sim)));
        if (guest->settled > 0)
            json_object_set_new(message, "settled", json_integer(guest->settled));
        guest->settled = 0;
    }
    wire_send(guest->line, message);
    progress->tick = tick;
    progress->orders = end;
    guest->told = room->venue->now;
}

bool room_tell_news(Room *room, int member)
{
    Guest *guest = &room->guests[member];
    if (guest_is_congested(guest))
        return false;
    if (guest->owed_offer && room->offer)
        queue_add(&guest->line->outgoing, room->offer_news, strlen(room->offer_news));
    if (guest->owed_roster)
        wire_send(guest->line,
                  json_pack("{ss si so}", "is", "roster", "you", room->roster.members[member].id,
                            "roster", wire_from_roster(&room->roster)));
    guest->owed_ticks |= guest->owed_roster;
    guest->owed_offer = guest->owed_roster = false;
    if (!room->match || room->resuming)
        return false;
    check_progress(room, guest);
    if (are_ticks_due(room, guest))
        tell_ticks(room, guest);
    return guest->owed_ticks;
}
