#include "net/keeper.h"

#include "base/jobs.h"
#include "store/record_file.h"

static const double SECONDS_BETWEEN_WRITES = 10;

struct Keeper {
    const Venue *venue;
    char *folder;
    LIST(Token) forgotten;
    JobQueue *jobs;
    Job *job; /* It has the rest until it is idle. */
    Token room;
    json_t *contents; /* With none, the room's file is deleted. */
    Error error;
};

char *kept_room_path(const char *folder, const Token *room)
{
    return text_format("%s/%s.json", folder, room->text);
}

static bool write_or_delete(void *context)
{
    Keeper *keeper = context;
    char *path = kept_room_path(keeper->folder, &keeper->room);
    if (!keeper->contents && os_file_exists(path))
        os_delete_file(path, &keeper->error);
    if (keeper->contents && os_make_folder(keeper->folder, &keeper->error))
        json_file_write(path, json_incref(keeper->contents), RECORD_SIZE_LIMIT, &keeper->error);
    json_decref(keeper->contents);
    keeper->contents = NULL;
    free(path);
    return false;
}

Keeper *keeper_create(const Venue *venue, const char *folder)
{
    Keeper *keeper = NEW(Keeper);
    keeper->venue = venue;
    keeper->folder = text_copy(folder);
    keeper->jobs = job_queue_create(venue->options.has_thread);
    keeper->job = job_create(keeper->jobs, write_or_delete, keeper);
    return keeper;
}

void keeper_free(Keeper *keeper)
{
    if (!keeper)
        return;
    job_free(keeper->job);
    job_queue_free(keeper->jobs);
    json_decref(keeper->contents);
    LIST_FREE(&keeper->forgotten);
    free(keeper->folder);
    free(keeper);
}

void keeper_tend(Keeper *keeper, Room *room)
{
    double now = keeper->venue->now;
    bool is_due = room->last_visited > room->kept && now - room->kept >= SECONDS_BETWEEN_WRITES;
    /* A deletion goes first, as a new room may have taken the name. */
    if (!is_due || keeper->forgotten.count > 0 || !job_is_idle(keeper->job))
        return;
    room->kept = now;
    keeper->room = room->name;
    keeper->contents = room_to_json(room);
    job_wake(keeper->job);
}

void keeper_forget(Keeper *keeper, const Room *room)
{
    LIST_PUSH(&keeper->forgotten, room->name);
}

void keeper_update(Keeper *keeper)
{
    job_queue_run_step(keeper->jobs);
    if (!job_is_idle(keeper->job))
        return;
    if (error_is_set(&keeper->error))
        venue_log(keeper->venue, "cannot keep a room: %s", keeper->error.message);
    keeper->error = (Error){0};
    if (keeper->forgotten.count > 0) {
        keeper->room = keeper->forgotten.items[--keeper->forgotten.count];
        job_wake(keeper->job);
    }
}
