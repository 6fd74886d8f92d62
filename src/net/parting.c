#include "net/parting.h"

#include "base/language.h"

const char *const PARTING_NAMES[] = {
    "none",    "unreachable", "no_room",   "other_rules", "room_full",  "server_full", "replaced",
    "removed", "host_left",   "too_large", "too_heavy",   "bad_client", "bad_server",  NULL};

const char *parting_explain(Parting parting)
{
    switch (parting) {
    case PARTING_NONE:
        break;
    case PARTING_UNREACHABLE:
        return tr("Nobody answers at that address. Check the link, and that the host is still "
                  "there.");
    case PARTING_NO_ROOM:
        return tr("That room has closed. Ask the host for a new link.");
    case PARTING_OTHER_RULES:
        return tr("The server's version of the game has other rules than yours. Update the older "
                  "one, or open the link in a browser.");
    case PARTING_ROOM_FULL:
        return tr("That room is full.");
    case PARTING_SERVER_FULL:
        return tr("The server takes no more rooms or players from here. Try again later.");
    case PARTING_REPLACED:
        return tr("You have taken this seat in another window.");
    case PARTING_REMOVED:
        return tr("The host has removed you from the room.");
    case PARTING_HOST_LEFT:
        return tr("The host has left.");
    case PARTING_TOO_LARGE:
        return tr("This level or match is too large to play together.");
    case PARTING_TOO_HEAVY:
        return tr("The server has closed the room, as its match was too much work.");
    case PARTING_BAD_CLIENT:
        return tr("The server has refused what this game sent.");
    case PARTING_BAD_SERVER:
        return tr("The server has sent something that this game cannot use.");
    }
    return "";
}
