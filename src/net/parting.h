#ifndef NET_PARTING_H
#define NET_PARTING_H

/* Why a client and its room have parted for good. */

typedef enum {
    PARTING_NONE,
    PARTING_UNREACHABLE,
    PARTING_NO_ROOM,
    PARTING_OTHER_RULES,
    PARTING_ROOM_FULL,
    PARTING_SERVER_FULL,
    PARTING_REPLACED, /* The same secret has joined on another line. */
    PARTING_REMOVED,
    PARTING_HOST_LEFT,
    PARTING_TOO_LARGE,
    PARTING_TOO_HEAVY,
    PARTING_BAD_CLIENT,
    PARTING_BAD_SERVER,
} Parting;

extern const char *const PARTING_NAMES[];

/* Returns a sentence or two in the player's language. */
const char *parting_explain(Parting parting);

#endif
