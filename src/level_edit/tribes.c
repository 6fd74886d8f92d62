#include "level_edit/tribes.h"

#include <string.h>

#include "level_edit/script.h"
#include "mapgen/peoples.h"

static int bearer_of(const Level *level, Banner banner)
{
    for (int t = 0; t < level->tribe_count; t++)
        if (level->tribes[t].banner == banner)
            return t;
    return NO_TRIBE;
}

/* Returns a god whom no tribe follows, or none in a level whose tribes all go without. */
static Patron patron_for_newcomer(const Level *level)
{
    _Static_assert((int)GOD_COUNT >= (int)MAX_TRIBES, "every tribe can have a god of its own");
    int followers[PATRON_COUNT] = {0};
    for (int t = 0; t < level->tribe_count; t++)
        followers[level->tribes[t].patron]++;
    if (level->tribe_count > 0 && followers[PATRON_NONE] == level->tribe_count)
        return PATRON_NONE;
    int patron = FIRST_PATRON;
    while (followers[patron] > 0)
        patron++;
    return (Patron)patron;
}

void append_tribe(Level *level)
{
    const People *people = PEOPLES;
    while (level_find_tribe(level, people->id) != NO_TRIBE)
        people++;
    Banner banner = (Banner)level->tribe_count;
    while (bearer_of(level, banner) != NO_TRIBE)
        banner = (Banner)((banner + 1) % BANNER_COUNT);
    Patron patron = patron_for_newcomer(level);
    level->tribes[level->tribe_count++] = (LevelTribe){.id = text_copy(people->id),
                                                       .name = text_copy(people->name),
                                                       .control = CONTROL_NORMAL,
                                                       .banner = banner,
                                                       .patron = patron};
}

Level *blank_level(const char *title, int64_t seed)
{
    Level *level = level_create();
    level->title = text_copy(title);
    level->seed = seed;
    level->rules.storm_tick = USUAL_STORM_TICK;
    level->spells = spells_offered(OFFER_WITH_STRONGHOLDS);
    while (level->tribe_count < MIN_TRIBES)
        append_tribe(level);
    level->tribes[0].control = CONTROL_HUMAN;
    return level;
}

void edit_add_tribe(Document *document)
{
    if (document->level->tribe_count == MAX_TRIBES)
        return;
    append_tribe(document->level);
    document_commit(document);
}

void edit_delete_tribe(Document *document, int tribe)
{
    Level *level = document->level;
    if (level->tribe_count == MIN_TRIBES)
        return;
    free(level->tribes[tribe].id);
    free(level->tribes[tribe].name);
    level->tribe_count--;
    memmove(level->tribes + tribe, level->tribes + tribe + 1,
            (size_t)(level->tribe_count - tribe) * sizeof *level->tribes);
    for (int v = 0; v < level->vertices.count; v++) {
        int *owner = &level->vertices.items[v].owner;
        *owner = *owner == tribe ? WILD : *owner - (*owner > tribe);
    }
    renumber_script_tribes(level, tribe);
    document_commit(document);
}

void edit_set_patron(Document *document, int tribe, Patron patron)
{
    if (document->level->tribes[tribe].patron == patron)
        return;
    document->level->tribes[tribe].patron = patron;
    document_commit(document);
}

void edit_set_banner(Document *document, int tribe, Banner banner)
{
    LevelTribe *tribes = document->level->tribes;
    int bearer = bearer_of(document->level, banner);
    if (bearer != NO_TRIBE)
        tribes[bearer].banner = tribes[tribe].banner;
    tribes[tribe].banner = banner;
    document_commit(document);
}
