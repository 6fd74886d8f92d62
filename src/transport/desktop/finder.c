#include "transport/finder.h"

#include "base/language.h"
#include "base/os/network.h"
#include "transport/desktop/announcement.h"

enum { SECONDS_REMEMBERED = 4, MOST_FOUND = 16, MOST_AT_ONCE = 64 };

struct Finder {
    Datagrams *datagrams;
    FoundRooms rooms;
};

Finder *finder_create(Error *error)
{
    Datagrams *datagrams = os_datagrams_open(USUAL_PORT);
    if (!datagrams) {
        error_set(error, "%s", tr("The network cannot be used."));
        return NULL;
    }
    Finder *finder = NEW(Finder);
    finder->datagrams = datagrams;
    return finder;
}

void finder_free(Finder *finder)
{
    if (!finder)
        return;
    os_datagrams_close(finder->datagrams);
    LIST_FREE(&finder->rooms);
    free(finder);
}

/* A host on several networks is heard from each, and is listed once. */
static void note_room(FoundRooms *rooms, FoundRoom found)
{
    for (int i = 0; i < rooms->count; i++) {
        if (token_equal(&rooms->items[i].link.room, &found.link.room)) {
            found.link = rooms->items[i].link;
            rooms->items[i] = found;
            return;
        }
    }
    if (rooms->count < MOST_FOUND)
        LIST_PUSH(rooms, found);
}

const FoundRooms *finder_update(Finder *finder, double now)
{
    FoundRooms *rooms = &finder->rooms;
    Phrase text;
    Phrase sender;
    for (int i = 0; i < MOST_AT_ONCE && os_datagrams_receive(finder->datagrams, &text, &sender);
         i++) {
        FoundRoom found = {.heard = now};
        if (announcement_read(text.text, sender.text, &found))
            note_room(rooms, found);
    }
    for (int i = rooms->count - 1; i >= 0; i--)
        if (now - rooms->items[i].heard > SECONDS_REMEMBERED)
            LIST_REMOVE(rooms, i);
    return rooms;
}
