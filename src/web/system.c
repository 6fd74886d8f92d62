/* The browser's side of base/os. The files are Emscripten's, in memory, under posix/disk.c. */
#include <stdio.h>

#include "base/os.h"
#include "base/os/disk.h"
#include "base/os/threads.h"
#include "web/page.h"

long os_process_id(void)
{
    return page_tab_id();
}

/* A page's memory never shrinks. */
void os_return_free_memory(void)
{
}

int64_t os_resident_bytes(void)
{
    return 0;
}

Phrase os_wanted_languages(void)
{
    Phrase languages;
    page_languages(languages.text, sizeof languages.text);
    return languages;
}

bool os_has_graphics_card(void)
{
    return page_has_graphics_card();
}

bool os_data_has_arrived(const char *path)
{
    return page_has_arrived(path);
}

char *os_downloads_folder(void)
{
    return NULL;
}

bool os_download(const char *name, const char *text, Phrase *where, Error *error)
{
    (void)error;
    *where = phrase("%s.json", name);
    page_offer_file(where->text, text, strlen(text));
    return true;
}

bool os_choose_file(void)
{
    page_pick_file();
    return true;
}

bool os_ask_for_clipboard(void)
{
    page_ask_for_clipboard();
    return true;
}

int os_run_program(int (*program)(int argc, char **argv), int argc, char **argv)
{
    return program(argc, argv);
}

void os_report_failure(const char *message)
{
    fprintf(stderr, "vistulans: %s\n", message);
}

/* A page has no signals. It saves the game through driver_close. */
void os_defer_ending(void)
{
}

bool os_asked_to_end(void)
{
    return false;
}

void os_catch_interruptions(void)
{
}

bool os_was_interrupted(void)
{
    return false;
}

char *os_player_folder(void)
{
    Phrase folder;
    page_player_folder(folder.text, sizeof folder.text);
    return text_copy(folder.text);
}

int disk_commit(const char *folder)
{
    (void)folder;
    page_commit();
    return 0;
}

/* Each tab has its own copy of the folder, and the page settles any clash as it stores a change. */
int os_lock_folder(const char *folder)
{
    (void)folder;
    return -1;
}

void os_unlock(int lock)
{
    (void)lock;
}

struct Claim {
    char *name;
};

bool os_claim(const char *path, Claim **claim)
{
    if (!page_claim(path))
        return false;
    *claim = NEW(Claim);
    (*claim)->name = text_copy(path);
    return true;
}

void os_release(Claim *claim)
{
    if (!claim)
        return;
    page_release(claim->name);
    free(claim->name);
    free(claim);
}

/* Threads would need headers that most hosts do not send. With one thread, nothing needs a lock. */
Thread *os_thread_start(void (*run)(void *), void *argument)
{
    (void)run, (void)argument;
    return NULL;
}

void os_thread_join(Thread *thread)
{
    (void)thread;
}

int os_processor_count(void)
{
    return 1;
}

Monitor *os_monitor_create(void)
{
    return NULL;
}

void os_monitor_free(Monitor *monitor)
{
    (void)monitor;
}

void os_monitor_enter(Monitor *monitor)
{
    (void)monitor;
}

/* No other thread could end the wait. */
void os_monitor_wait(Monitor *monitor)
{
    (void)monitor;
    abort();
}

void os_monitor_wake_all(Monitor *monitor)
{
    (void)monitor;
}

void os_monitor_leave(Monitor *monitor)
{
    (void)monitor;
}
