#include "store/outfit_file.h"

Patron patron_from_json(Node name)
{
    return name.value ? (Patron)(FIRST_PATRON + node_choice(name, PATRON_NAMES + FIRST_PATRON))
                      : PATRON_NONE;
}

static Keepsake keepsake_from_json(Node name)
{
    return name.value
               ? (Keepsake)(FIRST_KEEPSAKE + node_choice(name, KEEPSAKE_NAMES + FIRST_KEEPSAKE))
               : KEEPSAKE_NONE;
}

KeepsakeList keepsakes_from_json(Node list)
{
    KeepsakeList keepsakes = {0};
    int count = list.value ? node_array(&list, 0, MOST_KEEPSAKES, "keepsakes") : 0;
    for (int i = 0; i < count; i++)
        keepsake_list_add(&keepsakes, keepsake_from_json(node_item(&list, i)));
    return keepsakes;
}

json_t *keepsakes_to_json(const KeepsakeList *keepsakes)
{
    json_t *list = json_array();
    for (int i = 0; i < keepsakes->count; i++)
        json_array_append_new(list, json_string(KEEPSAKE_NAMES[keepsakes->items[i]]));
    return list;
}

CampaignPart campaign_part_from_json(Node object)
{
    static const char *const KEYS[] = {"god", "keepsake", "patrons", NULL};
    CampaignPart part = {0};
    if (!object.value || !node_object(&object, KEYS))
        return part;
    part.god = patron_from_json(node_field(&object, "god"));
    part.keepsake = keepsake_from_json(node_field(&object, "keepsake"));
    Node patrons = node_field(&object, "patrons");
    int count = patrons.value ? node_array(&patrons, 0, GOD_COUNT, "patrons") : 0;
    for (int i = 0; i < count; i++)
        part.welcomes[patron_from_json(node_item(&patrons, i))] = true;
    return part;
}

json_t *campaign_part_to_json(const CampaignPart *part)
{
    json_t *patrons = NULL;
    for (int god = FIRST_PATRON; god < PATRON_COUNT; god++) {
        if (!part->welcomes[god])
            continue;
        patrons = patrons ? patrons : json_array();
        json_array_append_new(patrons, json_string(PATRON_NAMES[god]));
    }
    return json_pack("{ss* ss* so*}", "god",
                     part->god == PATRON_NONE ? NULL : PATRON_NAMES[part->god], "keepsake",
                     part->keepsake == KEEPSAKE_NONE ? NULL : KEEPSAKE_NAMES[part->keepsake],
                     "patrons", patrons);
}
