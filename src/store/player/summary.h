#ifndef STORE_PLAYER_SUMMARY_H
#define STORE_PLAYER_SUMMARY_H

/* What a list of matches shows of one. It heads the record's file, so that listing hundreds
 * reads only their first lines. */

#include <jansson.h>

#include "match/match.h"

enum { MICROSECONDS_PER_SECOND = 1000000 };

typedef enum { SHELF_UNFINISHED, SHELF_NAMED, SHELF_REPLAYS } Shelf;

/* How the player had set the match's screen. A `percent` of 0 means that this is not known. */
typedef struct {
    int speed;   /* An index into SPEEDS. */
    int percent; /* The share of warriors to send. */
    bool halted;
    int lesson; /* The lesson in progress, counted from 1, or 0 for none. */
} PlaySettings;

/* All its text is printable. */
typedef struct {
    Shelf shelf;
    int64_t saved;  /* This is the time of day, in microseconds since 1970. */
    int64_t order;  /* A later save has a greater one, even after the clock has been set back. */
    Phrase name;    /* The player's name for a named save; otherwise empty. */
    Phrase title;   /* The level's. */
    Phrase mission; /* Empty outside the campaign. */
    Outcome outcome;
    bool outcome_known; /* Only a summary that was read from a file can tell. */
    int32_t last_tick;
    bool rewound;
    PlaySettings play;
} Summary;

/* An undecided replay with no date: all that the record itself can tell without being played. */
Summary summary_of_record(const Record *record);

json_t *summary_to_json(const Summary *summary);

/* Fails unless the format and a sound summary are at the start of the file. */
bool summary_file_peek(const char *path, Summary *summary);

/* Fails unless a parsed record has a sound summary. */
bool summary_from_json(json_t *record, Summary *summary);

#endif
