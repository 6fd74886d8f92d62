#ifndef NET_TICKET_H
#define NET_TICKET_H

/* A Ticket keeps a seat's secret in the player's folder, so that the same link leads back to the
 * same seat after a restart. Copies of the game that run at once get different tickets. */

#include "base/os/files.h"
#include "net/link.h"

typedef struct {
    Token secret;
    Claim *claim;
} Ticket;

/* Where the folder is NULL or cannot be written, the secret is new and is not kept. */
Ticket ticket_take(const char *player_folder, const Token *room);

/* Call this when the client is freed. The secret stays in the folder for a week. */
void ticket_release(Ticket *ticket);

#endif
