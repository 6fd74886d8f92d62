#ifndef SUPPORT_PARTY_H
#define SUPPORT_PARTY_H

/* People in one room of a Network, who each run frames as the game does. */

#include "support/network.h"

typedef struct {
    Uplink *uplink;
    ClientOptions options;
    Client *client; /* It is NULL while their game is closed. */
    MatchRunner *match;
    Seat *seat;
    bool frozen;
} Person;

typedef struct {
    Network *network;
    RoomLink link;
    double frame; /* A frame lasts this many seconds. */
    int count;
    Person people[MOST_UPLINKS];
} Party;

/* A duel on a long road, for two people. */
Record *duel_record(void);

Party *party_create(uint64_t seed);
void party_free(Party *party);

/* Adds a person whose game is still closed. The first opens the room. */
Person *party_add(Party *party);

void person_open_game(Person *person);
void person_close_game(Person *person);

/* Adds this many people, and has the first offer the record. */
void party_gather(Party *party, int people, Record *record, bool co_op);

/* Has everyone get ready and the host start, and waits out the countdown. */
void party_start(Party *party);

/* Does both with duel_record. */
Party *start_duel(int people);

void party_frame(Party *party);
void party_wait(Party *party, double seconds);

/* The match as the server has it, or NULL. */
MatchRunner *party_truth(const Party *party);

#endif
