#ifndef NET_READING_H
#define NET_READING_H

/* A Reading is one message from a member, being parsed. A long one takes tens of milliseconds, so
 * it is parsed in the background, where it makes no room late. Private to this folder. */

#include "base/jobs.h"
#include "net/wire.h"

typedef struct {
    Job *job; /* It is NULL for a short message. */
    char *text;
    bool dropped;

    /* These are the result. */
    Error error;
    json_t *message;  /* It is NULL if the error is set. */
    Record *offer;    /* An offer's record is here in place of in the message. */
    char *offer_news; /* See wire_offer_news. It is NULL if the record is too large. */
} Reading;

typedef struct {
    JobQueue *jobs;
    LIST(Reading *) background;
} Readers;

/* Returns NULL if the message is long, and too many such are being read already. */
Reading *reading_start(Readers *readers, const char *text);

bool reading_is_done(const Reading *reading);

/* Gives up a reading, done or not, without waiting. It may be NULL. */
void reading_drop(Reading *reading);

/* Frees the background readings that are done and dropped. */
void readers_update(Readers *readers);

/* Every reading must have been dropped. */
void readers_free(Readers *readers);

#endif
