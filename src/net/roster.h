#ifndef NET_ROSTER_H
#define NET_ROSTER_H

/* A Roster is all that a room's members know of it but the match: who is there, who plays what, and
 * how time runs. The room owns it, and sends each of them a copy whenever it changes. */

#include "match/record.h"

enum {
    MOST_MEMBERS = 24,
    MOST_NAME_BYTES = 32,
    PAUSES_EACH = 3,
    LONGEST_PAUSE_SECONDS = 60,
    COUNTDOWN_SECONDS = 3,
    NOBODY = 0, /* No member has this id. */
};

#define LEAST_HASTE 0.1
#define MOST_HASTE 50.0

/* This opponent minds the tribe of a person who is absent. */
#define MINDER CONTROL_NORMAL

typedef enum {
    ROOM_GATHERING, /* This is the lobby. */
    ROOM_STARTING,  /* The match exists, and its time starts after the countdown. */
    ROOM_PLAYING,
    ROOM_OVER, /* It has ended, or every person's tribe is out and the opponents fight on. */
} RoomPhase;

typedef enum {
    PRESENCE_HERE,
    PRESENCE_POOR,   /* The line is slow, silent or just cut. */
    PRESENCE_ABSENT, /* An opponent minds the tribe, unless a partner plays it. */
} Presence;

typedef struct {
    int id;
    char name[MOST_NAME_BYTES + 1]; /* It is printable, and may be empty. */
    int tribe;                      /* A watcher has NO_TRIBE. */
    bool ready;                     /* After a match, this asks for a rematch. */
    Presence presence;
    int pauses_left;
} Member;

typedef struct {
    Control control; /* CONTROL_HUMAN is a seat for a person. */
    int team;
    Patron patron;
} TribeSetting;

typedef struct {
    RoomPhase phase;
    int round; /* Each match has a new number, which also seeds its opponents. */
    int member_count;
    Member members[MOST_MEMBERS]; /* The first is the host. */
    int tribe_count;              /* It is 0 until the host has offered a level. */
    TribeSetting tribes[MAX_TRIBES];
    int shared_tribe;   /* In co-op this tribe has two seats. Otherwise it is NO_TRIBE. */
    bool teams_fixed;   /* This holds for a save, and for a level with a script. */
    bool patrons_fixed; /* This holds for a save, a mission, and a level with lessons. */
    int paused_by;      /* This is a member's id, or NOBODY while time runs. */
    int speed;          /* This is an index into SPEEDS. */
    double haste;       /* It multiplies the speed, for matches between programs. */
    Difficulty difficulty, gentlest;
} Roster;

/* Returns NULL if nobody has this id. */
const Member *roster_member(const Roster *roster, int id);

/* How many more people may sit at a tribe. */
int roster_free_seats(const Roster *roster, int tribe);

/* Whether all who play are on one side. Any of them may then stop time freely, and set the speed
 * and the difficulty. */
bool roster_is_cooperative(const Roster *roster);

/* Whether the host may start: there is a level with two sides, somebody plays, and every other
 * player who is present is ready. Opponents mind the empty seats until somebody takes them. */
bool roster_can_start(const Roster *roster);

/* How many ticks are played in a second. It is 0 while time stands. */
double roster_tick_rate(const Roster *roster);

/* Returns a copy of an offered record, with this roster's teams, patrons and opponents. */
Record *roster_make_record(const Roster *roster, const Record *offer);

#endif
