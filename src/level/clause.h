#ifndef LEVEL_CLAUSE_H
#define LEVEL_CLAUSE_H

/* A level's script: its creatures, objectives, triggers, lessons and lines. Each is one clause, and
 * one table says which fields each kind of clause has. Files, validation and the editor all work
 * from that table. */

#include <stdbool.h>
#include <stddef.h>

#include "base/list.h"
#include "level/cast.h"

enum {
    MAX_CREATURES = 16,
    MAX_OBJECTIVES = 6,
    MAX_BAITS = 10,
    MAX_TRIGGERS = 64,
    MAX_LESSONS = 32,
    MAX_LINES = 16,
    MAX_CLAUSE_PLACES = 64,
    MAX_CLAUSE_TEXT_BYTES = 280,
    MAX_SCRIPT_TICKS = 1000000,
    DRAGON_FLIGHT_TICKS = 100, /* Each way. */
};

typedef enum {
    SECTION_CREATURES,
    SECTION_OBJECTIVES,
    SECTION_CHALLENGE, /* One more objective, which earns a star and decides nothing. */
    SECTION_RACE,      /* A way to win that is open to every side. */
    SECTION_TRIGGERS,
    SECTION_LESSONS,
    SECTION_OPENING, /* These lines are said before the match, */
    SECTION_CLOSING, /* these after a victory, */
    SECTION_DEFEAT,  /* and these after a defeat. */
    SECTION_COUNT,
} Section;

typedef enum {
    CREATURE_LESHY,   /* Closes each edge along `places` in turn, from `first`, for `every`. */
    CREATURE_RUSALKA, /* Moves as a leshy does, and takes `amount` % of each army on her edge. */
    CREATURE_DRAGON,  /* Leaves `at` on that schedule to eat `amount` percent; `places` bait it. */

    GOAL_CONQUER, /* `tribe` is out, or with none given, every enemy is. */
    GOAL_TAKE,    /* Hold all `places` at once. */
    GOAL_HOLD,    /* Hold all `places` for `ticks` in all. */
    GOAL_SURVIVE, /* Stay in until the counter reads `ticks`. */
    GOAL_GATHER,  /* Have `amount` honey in store. */
    GOAL_ESCORT,  /* Bring a cart along `places`. */
    GOAL_SLAY,    /* No dragon is alive. */
    GOAL_RAISE,   /* Hold `at`, or with none given any vertex, at level `amount`. */
    GOAL_SETTLE,  /* Hold `amount` vertices at once. */

    /* Vows are objectives that can only be broken. */
    VOW_PROTECT, /* `tribe` stays in the match. */
    VOW_KEEP,    /* Lose none of `places`, or with none given, no vertex at all. */
    VOW_NO_SPELLS,
    VOW_NO_UPGRADES,
    VOW_FEW_SENDS, /* Give at most `amount` send and supply orders. */

    RACE_HOLD, /* Hold more of `places` than any other side, for `ticks` in all. */
    RACE_SLAY, /* Have a dragon take the side's bait `amount` times. */

    /* Each fires `first` ticks after the start, or after `by` first takes `captured`. It then
     * fires again `every` so many ticks, `times` in all. */
    TRIGGER_MESSAGE,
    TRIGGER_REINFORCE, /* `amount` of `tribe` march `from` one vertex, or else appear, `at`. */
    TRIGGER_OPEN,      /* This and the next act on the edges along `places`. */
    TRIGGER_SHUT,
    TRIGGER_GIVE,   /* `tribe` gains `honey` and `mana`. */
    TRIGGER_BETRAY, /* `tribe` leaves its team. */

    /* Each shows its `text` until the player does the thing. The rules ignore them. */
    LESSON_READ,  /* Points `at` a vertex. */
    LESSON_SEND,  /* Send `from` one vertex to the vertex `at`. */
    LESSON_SHARE, /* Choose `amount` percent. */
    LESSON_CAPTURE,
    LESSON_UPGRADE,
    LESSON_CAST, /* Cast `spell` on the vertex `at`. */
    LESSON_SUPPLY,
    LESSON_SELECT_ALL,

    SPOKEN_LINE,

    CLAUSE_KIND_COUNT,
} ClauseKind;

/* A vertex or a tribe that is not given is -1. */
typedef struct {
    ClauseKind kind;
    char *text; /* NULL for none. */
    Voice voice;
    LIST(int) places; /* Vertices. */
    int at, from, captured;
    int tribe, by;
    int amount, honey, mana, spell;
    int ticks, first, every, times;
    int within; /* The counter by which a goal must be met; 0 for no limit. */
} Clause;

typedef LIST(Clause) ClauseList;

typedef enum {
    FIELD_NUMBER,
    FIELD_TICKS,
    FIELD_SPELL,
    FIELD_SPEAKER,
    FIELD_MOOD,
    FIELD_TRIBE,
    FIELD_VERTEX,
    FIELD_VERTICES, /* `places`, in any order. */
    FIELD_PATH,     /* `places`, each joined by an edge to the next. */
    FIELD_TEXT,     /* `text` */
} FieldType;

typedef struct {
    const char *key; /* Files call the field this. NULL ends a form's fields. */
    FieldType type;
    bool required;
    size_t offset;          /* This finds its int: see clause_number. */
    int least, most, usual; /* A number has its usual value where it is not given. */
} Field;

enum { MOST_FIELDS = 12 };

typedef struct {
    const char *name;
    Field fields[MOST_FIELDS + 1];
} ClauseForm;

extern const ClauseForm CLAUSE_FORMS[CLAUSE_KIND_COUNT];

typedef struct {
    const char *key;
    ClauseKind first_kind, last_kind;
    int most;
} SectionForm;

extern const SectionForm SECTION_FORMS[SECTION_COUNT];

/* Files leave out the kind where a section has only one. */
static inline bool section_has_one_kind(const SectionForm *section)
{
    return section->first_kind == section->last_kind;
}

#define FOR_EACH_FIELD(field, kind)                                                                \
    for (const Field *field = CLAUSE_FORMS[kind].fields; field->key; field++)

/* Returns a clause with nothing given. It owns the text and places that are put in it. */
Clause clause_create(ClauseKind kind);
Clause clause_copy(const Clause *clause);
void clause_free(Clause *clause);

/* Whether a field is one int, which the next two read and write. */
bool field_is_int(const Field *field);
int clause_number(const Clause *clause, const Field *field);
void clause_set_number(Clause *clause, const Field *field, int value);

/* Whether a field differs from what clause_create leaves. */
bool clause_has(const Clause *clause, const Field *field);

static inline bool clause_lists(const Clause *clause, int vertex)
{
    for (int i = 0; i < clause->places.count; i++)
        if (clause->places.items[i] == vertex)
            return true;
    return false;
}

static inline bool clause_is_vow(const Clause *clause)
{
    return clause->kind >= VOW_PROTECT && clause->kind <= VOW_FEW_SENDS;
}

#endif
