#include "store/player/notices.h"

#include <jansson.h>
#include <string.h>

#include "base/list.h"
#include "base/os/threads.h"

struct Notices {
    Monitor *monitor;
    LIST(Error) queue;
    int taken;
    json_t *last_by_path; /* Serves as a hash table; paths need not be UTF-8. */
};

Notices *notices_create(void)
{
    Notices *notices = NEW(Notices);
    notices->monitor = os_monitor_create();
    notices->last_by_path = json_object();
    return notices;
}

void notices_free(Notices *notices)
{
    json_decref(notices->last_by_path);
    LIST_FREE(&notices->queue);
    os_monitor_free(notices->monitor);
    free(notices);
}

void notices_post(Notices *notices, const char *path, const Error *notice)
{
    os_monitor_enter(notices->monitor);
    const char *last = json_string_value(json_object_get(notices->last_by_path, path));
    if (!last || strcmp(last, notice->message) != 0) {
        json_object_set_new_nocheck(notices->last_by_path, path, json_string(notice->message));
        LIST_PUSH(&notices->queue, *notice);
    }
    os_monitor_leave(notices->monitor);
}

void notices_forget(Notices *notices, const char *path)
{
    os_monitor_enter(notices->monitor);
    json_object_del(notices->last_by_path, path);
    os_monitor_leave(notices->monitor);
}

bool notices_take(Notices *notices, Error *notice)
{
    os_monitor_enter(notices->monitor);
    bool any = notices->taken < notices->queue.count;
    if (any)
        *notice = notices->queue.items[notices->taken++];
    else
        notices->taken = notices->queue.count = 0;
    os_monitor_leave(notices->monitor);
    return any;
}
