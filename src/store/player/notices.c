#include "store/player/notices.h"

#include <jansson.h>
#include <string.h>

#include "base/list.h"
#include "base/os/threads.h"

struct Notices {
    Monitor *monitor;
    LIST(Error) queue;
    json_t *last_by_path; /* This serves as a hash table, whose keys need not be UTF-8. */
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
    bool is_news = !last || strcmp(last, notice->message) != 0;
    for (int i = 0; is_news && i < notices->queue.count; i++)
        is_news = strcmp(notices->queue.items[i].message, notice->message) != 0;
    if (is_news)
        LIST_PUSH(&notices->queue, *notice);
    json_object_set_new_nocheck(notices->last_by_path, path, json_string(notice->message));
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
    bool any = notices->queue.count > 0;
    if (any) {
        *notice = notices->queue.items[0];
        LIST_REMOVE(&notices->queue, 0);
    }
    os_monitor_leave(notices->monitor);
    return any;
}
