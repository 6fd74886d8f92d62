#include "net/ticket.h"

#include "base/os.h"
#include "net/roster.h"

static const int64_t WEEK = INT64_C(7) * 24 * 3600 * 1000000;

static void delete_old_tickets(const char *folder)
{
    PathList paths = os_list_folder(folder, ".seat");
    for (int i = 0; i < paths.count; i++)
        if (os_file_time(paths.items[i]) < os_now() - WEEK)
            os_delete_file(paths.items[i], &(Error){0});
    os_free_paths(&paths);
}

/* Takes the secret that is kept under this name, or else keeps the ticket's own there. */
static bool take_named(const char *name, Ticket *ticket)
{
    char *lock = text_format("%s.lock", name);
    char *path = text_format("%s.seat", name);
    bool taken = os_claim(lock, &ticket->claim);
    Bytes kept = {0};
    if (taken && !(os_read_file(path, TOKEN_LENGTH, &kept, &(Error){0}) &&
                   token_read(kept.items, &ticket->secret)))
        os_replace_file(path, ticket->secret.text, TOKEN_LENGTH, &(Error){0});
    LIST_FREE(&kept);
    free(path);
    free(lock);
    return taken;
}

Ticket ticket_take(const char *player_folder, const Token *room)
{
    Ticket ticket = {.secret = token_create()};
    if (!player_folder)
        return ticket;
    char *folder = text_format("%s/seats", player_folder);
    bool done = !os_make_folder(folder, &(Error){0});
    delete_old_tickets(folder);
    for (int copy = 1; !done && copy <= MOST_MEMBERS; copy++) {
        char *name = text_format("%s/%s-%d", folder, room->text, copy);
        done = take_named(name, &ticket);
        free(name);
    }
    free(folder);
    return ticket;
}

void ticket_release(Ticket *ticket)
{
    os_release(ticket->claim);
    ticket->claim = NULL;
}
