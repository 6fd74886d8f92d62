#ifndef STORE_OUTFIT_FILE_H
#define STORE_OUTFIT_FILE_H

/* Reads and writes patrons and keepsakes, which levels and the settings both name. What is missing
 * is read as none. */

#include "level/level.h"
#include "store/node.h"

Patron patron_from_json(Node name);

KeepsakeList keepsakes_from_json(Node list);
json_t *keepsakes_to_json(const KeepsakeList *keepsakes);

CampaignPart campaign_part_from_json(Node object);
json_t *campaign_part_to_json(const CampaignPart *part);

#endif
