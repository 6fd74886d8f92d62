#ifndef STORE_PLAYER_HALL_H
#define STORE_PLAYER_HALL_H

/* The gods and keepsakes that the player has won, and which of them go on a mission. What is won
 * follows from the stars alone, so it is stored nowhere. The choice is among the settings. */

#include "store/player/campaign.h"

enum { MOST_CARRIED = 4, NO_MISSION = -1 };

/* The stars that open room for the first keepsake, the second, and so on. */
extern const int STARS_TO_CARRY[MOST_CARRIED];

typedef struct {
    int mission; /* This one gives it. It may be NO_MISSION. */
    bool won;
} Peg;

typedef struct {
    Peg gods[PATRON_COUNT], keepsakes[KEEPSAKE_COUNT];
    int stars;
    int room;      /* So many keepsakes may be carried. */
    Outfit chosen; /* It holds only what has been won, and no more than there is room for. */
} Hall;

Hall hall_of(const Campaign *campaign, const Profile *profile);

int hall_room_for(int stars);
bool hall_is_empty(const Hall *hall);

/* Returns what would go on a mission. A patron who is not welcome there stays behind. */
Outfit hall_outfit_for(const Hall *hall, const Level *mission);

/* Takes up a keepsake that has been won. With no room, the one carried longest is put back. */
void hall_carry(Hall *hall, Keepsake keepsake);

/* Remembers the choice. */
void hall_store(const Hall *hall, Profile *profile);

/* Does as mission_record, and gives the hero the player's outfit. */
Record *hall_mission_record(const Campaign *campaign, const Mission *mission,
                            const Profile *profile);

#endif
