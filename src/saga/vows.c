#include "saga/vows.h"

#include "base/language.h"

typedef struct {
    const char *title, *about;
    Hardship hardship;
    int amount;
} VowRow;

static const VowRow VOWS[SAGA_VOWS] = {
    {TR_LATER("The Loud Horn"), TR_LATER("Great foes start with many more warriors."),
     HARDSHIP_GREAT_FOE_WARRIORS, 25},
    {TR_LATER("The Light Pack"), TR_LATER("A win offers two keepsakes, not three."),
     HARDSHIP_FEWER_OFFERED, 1},
    {TR_LATER("The Open Door"), TR_LATER("Enemies start with more warriors."),
     HARDSHIP_ENEMY_WARRIORS, 6},
    {TR_LATER("The Shared Comb"), TR_LATER("Enemies start with honey in store."),
     HARDSHIP_ENEMY_HONEY, 25},
    {TR_LATER("The Cold Altar"), TR_LATER("Enemies start with mana in store."), HARDSHIP_ENEMY_MANA,
     40},
    {TR_LATER("The Given Gift"), TR_LATER("Every enemy carries one more keepsake."),
     HARDSHIP_ENEMY_KEEPSAKES, 1},
    {TR_LATER("The Unturned Head"), TR_LATER("You set out with no rewinds."),
     HARDSHIP_FEWER_REWINDS, 2},
    {TR_LATER("The Late Start"), TR_LATER("Every enemy has settled one more place."),
     HARDSHIP_ENEMY_PLACES, 1},
    {TR_LATER("The Short Thread"), TR_LATER("You set out with one life fewer."),
     HARDSHIP_FEWER_LIVES, 1},
    {TR_LATER("The Worthy Foe"), TR_LATER("Enemies think faster and plan further."),
     HARDSHIP_ENEMY_SKILL, 1},
};

int vow_hardship(int vow, Hardship hardship)
{
    int amount = 0;
    for (int i = 0; i < vow; i++)
        if (VOWS[i].hardship == hardship)
            amount += VOWS[i].amount;
    return amount;
}

const char *vow_title(int vow)
{
    return tr(VOWS[vow - 1].title);
}

const char *vow_about(int vow)
{
    return tr(VOWS[vow - 1].about);
}
