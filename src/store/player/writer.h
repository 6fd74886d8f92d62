#ifndef STORE_PLAYER_WRITER_H
#define STORE_PLAYER_WRITER_H

/* The job that makes every change to the player's folder, so that no frame waits for a disk.
 * It holds the folder's lock during each change, against other copies of the game.
 * Private to this folder. */

#include "base/jobs.h"
#include "store/player/notices.h"

typedef struct FileChange FileChange;
typedef bool RunChange(const FileChange *change, Notices *notices, Error *error);

struct FileChange {
    char *path;    /* This is the file that it changes. */
    void *content; /* It shares nothing with the thread that made the change. */
    RunChange *run;
    void (*free_content)(void *content);
};

typedef struct Writer Writer;

/* With a NULL folder, every change but a deletion fails, with no notice. */
Writer *writer_start(const char *folder, Notices *notices, JobQueue *jobs);

/* Waits for the changes, tries again those that failed, and returns whether all have been made. */
bool writer_finish(Writer *writer);

/* Does what writer_finish does, and frees the writer. */
void writer_stop(Writer *writer);

/* Takes a change, in place of any for the same path that is still waiting or has failed. */
void writer_submit(Writer *writer, FileChange change);

/* Submits a change that removes a file, if there is one. */
void writer_delete(Writer *writer, const char *path);

/* Waits until every change has been tried. */
void writer_wait(Writer *writer);

#endif
