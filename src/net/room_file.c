/* A room as a file, which lets its match go on after its server has been restarted. */

#include <limits.h>

#include "net/room.h"
#include "store/record_file.h"

enum { ROOM_FORMAT = 1 };

json_t *room_to_json(Room *room)
{
    json_t *secrets = json_array();
    for (int i = 0; i < room->roster.member_count; i++)
        json_array_append_new(secrets, json_string(room->guests[i].secret.text));
    const Record *played = !room->match     ? NULL
                           : room->resuming ? room->match->record
                                            : match_record(room->match);
    return json_pack("{si ss si sb so so so* so*}", "format", ROOM_FORMAT, "name", room->name.text,
                     "last_id", room->last_id, "starts_itself", room->starts_itself, "roster",
                     wire_from_roster(&room->roster), "secrets", secrets, "offer",
                     room->offer ? wire_from_record(room->offer) : NULL, "match",
                     played ? wire_from_record(played) : NULL);
}

/* Returns NULL if there is none. */
static Record *read_record(Node node, const Roster *roster, bool expected)
{
    if (!expected)
        return NULL;
    Record *record = record_from_json(&node);
    if (record && record->level->tribe_count != roster->tribe_count)
        node_fail(&node, "its tribes are not the roster's");
    return record;
}

Room *room_from_json(Venue *venue, const Node *root)
{
    node_format(root, ROOM_FORMAT);
    Room *room = room_create(venue, &(Hello){.room = wire_token(node_field(root, "name"))});
    room->last_id = node_int(node_field(root, "last_id"), 1, INT_MAX - 1);
    room->starts_itself = node_flag(node_field(root, "starts_itself"));
    Roster *roster = &room->roster;
    *roster = wire_roster(node_field(root, "roster"));
    Node secrets = node_field(root, "secrets");
    node_array(&secrets, roster->member_count, roster->member_count, "secrets");
    for (int i = 0; i < roster->member_count; i++)
        room->guests[i] = (Guest){.secret = wire_token(node_item(&secrets, i)),
                                  .heard = venue->now,
                                  .allowance = MOST_ALLOWANCE};

    bool in_match = roster->phase != ROOM_GATHERING;
    room->offer =
        read_record(node_field(root, "offer"), roster, in_match || roster->tribe_count > 0);
    room->offer_news = room->offer ? wire_offer_news(room->offer) : NULL;
    Record *played = read_record(node_field(root, "match"), roster, in_match);
    if (played)
        room_open_match(room, played);
    /* The countdown gives everyone time to come back. */
    if (roster->phase == ROOM_PLAYING)
        roster->phase = ROOM_STARTING;
    if (node_ok(root))
        return room;
    room_free(room);
    return NULL;
}
