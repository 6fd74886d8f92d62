#ifndef SCREENS_MATCH_NOTIFICATION_CARD_H
#define SCREENS_MATCH_NOTIFICATION_CARD_H

#include "screens/match/notifications.h"
#include "view/scene.h"

/* Shows the first waiting card wherever it hides least of the map, and counts its time down. While
 * the player is `aiming` an order, the card gets out of the pointer's way. */
void notification_card_frame(Ui *ui, Notifications *notifications, const Scene *scene,
                             float seconds, bool aiming);

#endif
