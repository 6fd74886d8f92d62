#include "store/player/writer.h"

#include <string.h>

#include "base/os/files.h"
#include "base/os/threads.h"

typedef LIST(FileChange) FileChangeList;

struct Writer {
    char *folder;
    Notices *notices;
    Job *job;
    FileChangeList failed; /* Only the job touches these, unless it has finished. */
    Monitor *monitor;      /* It guards the list that follows. */
    FileChangeList waiting;
};

static void change_free(FileChange change)
{
    free(change.path);
    change.free_content(change.content);
}

static FileChange take_change(FileChangeList *changes, int index)
{
    FileChange change = changes->items[index];
    LIST_REMOVE(changes, index);
    return change;
}

static void drop_changes_to(FileChangeList *changes, const char *path)
{
    for (int i = changes->count - 1; i >= 0; i--)
        if (strcmp(changes->items[i].path, path) == 0)
            change_free(take_change(changes, i));
}

static bool delete_file(const FileChange *change, Notices *notices, Error *error)
{
    (void)notices;
    return os_delete_file(change->path, error);
}

static bool attempt(const Writer *writer, const FileChange *change)
{
    if (!writer->folder)
        return change->run == delete_file;
    Error error = {0};
    int lock = os_lock_folder(writer->folder);
    bool done = change->run(change, writer->notices, &error);
    os_unlock(lock);
    if (done)
        notices_forget(writer->notices, change->path);
    else
        notices_post(writer->notices, change->path, &error);
    return done;
}

static bool make_next_change(void *argument)
{
    Writer *writer = argument;
    os_monitor_enter(writer->monitor);
    FileChange change = writer->waiting.count ? take_change(&writer->waiting, 0) : (FileChange){0};
    os_monitor_leave(writer->monitor);
    if (!change.path)
        return false;
    drop_changes_to(&writer->failed, change.path);
    if (attempt(writer, &change))
        change_free(change);
    else
        LIST_PUSH(&writer->failed, change);
    return true;
}

Writer *writer_start(const char *folder, Notices *notices, JobQueue *jobs)
{
    Writer *writer = NEW(Writer);
    writer->folder = text_copy(folder);
    writer->notices = notices;
    writer->monitor = os_monitor_create();
    writer->job = job_create(jobs, make_next_change, writer);
    return writer;
}

bool writer_finish(Writer *writer)
{
    writer_wait(writer);
    for (int i = 0; i < writer->failed.count;) {
        notices_forget(writer->notices, writer->failed.items[i].path);
        if (attempt(writer, &writer->failed.items[i]))
            change_free(take_change(&writer->failed, i));
        else
            i++;
    }
    return writer->failed.count == 0;
}

void writer_stop(Writer *writer)
{
    writer_finish(writer);
    job_free(writer->job);
    for (int i = 0; i < writer->failed.count; i++)
        change_free(writer->failed.items[i]);
    os_monitor_free(writer->monitor);
    LIST_FREE(&writer->waiting);
    LIST_FREE(&writer->failed);
    free(writer->folder);
    free(writer);
}

void writer_submit(Writer *writer, FileChange change)
{
    os_monitor_enter(writer->monitor);
    drop_changes_to(&writer->waiting, change.path);
    LIST_PUSH(&writer->waiting, change);
    os_monitor_leave(writer->monitor);
    job_wake(writer->job);
}

void writer_wait(Writer *writer)
{
    job_finish(writer->job);
}

void writer_delete(Writer *writer, const char *path)
{
    writer_submit(writer,
                  (FileChange){.path = text_copy(path), .run = delete_file, .free_content = free});
}
