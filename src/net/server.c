#include "net/server.h"

#include <limits.h>

#include "base/os.h"
#include "net/keeper.h"
#include "net/room.h"
#include "net/rules_version.h"
#include "store/record_file.h"

/* These are in seconds. */
static const double TIME_TO_SAY_HELLO = 5, LONGEST_REST = 0.25;

enum { MOST_HELLO_BYTES = 2048 };

/* A line that has not yet said which room it wants. */
typedef struct {
    Line *line;
    double since;
} Caller;

struct Server {
    Venue venue;
    LIST(Caller) callers;
    LIST(Room *) rooms;
    Keeper *keeper; /* It is NULL unless rooms are kept while they run. */
    bool kept;
};

static void read_clock(Server *server)
{
    server->venue.now = server->venue.options.clock(server->venue.options.context);
}

Server *server_create(ServerOptions options)
{
    Server *server = NEW(Server);
    server->venue = (Venue){.options = options, .totals.rules = rules_version()};
    server->venue.readers.jobs = job_queue_create(options.has_thread);
    read_clock(server);
    server->venue.random = random_stream((uint64_t)(server->venue.now * 1e6), 0);
    return server;
}

void server_free(Server *server)
{
    for (int i = 0; i < server->callers.count; i++)
        line_hang_up(server->callers.items[i].line);
    for (int i = 0; i < server->rooms.count; i++) {
        server->rooms.items[i]->closing = server->kept ? PARTING_NONE : PARTING_HOST_LEFT;
        room_free(server->rooms.items[i]);
    }
    keeper_free(server->keeper);
    readers_free(&server->venue.readers);
    LIST_FREE(&server->callers);
    LIST_FREE(&server->rooms);
    free(server);
}

static Room *find_room(const Server *server, const Token *name)
{
    for (int i = 0; i < server->rooms.count; i++)
        if (token_equal(&server->rooms.items[i]->name, name))
            return server->rooms.items[i];
    return NULL;
}

static bool is_from(const Line *line, const char *address)
{
    return line && strcmp(line->address, address) == 0;
}

static int lines_from(const Server *server, const char *address)
{
    int lines = 0;
    for (int i = 0; i < server->callers.count; i++)
        lines += is_from(server->callers.items[i].line, address);
    for (int i = 0; i < server->rooms.count; i++)
        for (int m = 0; m < server->rooms.items[i]->roster.member_count; m++)
            lines += is_from(server->rooms.items[i]->guests[m].line, address);
    return lines;
}

static void refuse(const Server *server, Line *line, Parting parting, const char *detail)
{
    venue_log(&server->venue, "refused a line from %s: %s%s%s",
              line->address[0] ? line->address : "this machine", PARTING_NAMES[parting],
              detail[0] ? ": " : "", detail);
    wire_part(line, parting);
}

void server_accept(Server *server, Line *line)
{
    read_clock(server);
    if (line->address[0] && lines_from(server, line->address) >= MOST_LINES_PER_ADDRESS)
        refuse(server, line, PARTING_SERVER_FULL, "too many lines");
    else
        LIST_PUSH(&server->callers, (Caller){.line = line, .since = server->venue.now});
}

static bool may_open(const Server *server, const Line *line)
{
    int rooms = 0;
    for (int i = 0; i < server->rooms.count; i++)
        rooms += is_from(line, server->rooms.items[i]->address);
    int most = server->venue.options.private_rooms ? 0 : MOST_ROOMS_PER_ADDRESS;
    return server->rooms.count < MOST_ROOMS && (!line->address[0] || rooms < most);
}

/* The rules are looked at first, as the rest may differ in another version. */
static Parting read_hello(const Server *server, const char *text, Hello *hello, Error *error)
{
    static const char *const KINDS[] = {"hello", NULL};
    if (strlen(text) > MOST_HELLO_BYTES) {
        error_set(error, "a message is too long");
        return PARTING_BAD_CLIENT;
    }
    Node root = wire_parse(text, error);
    node_choice(node_field(&root, "is"), KINDS);
    bool differs =
        node_checksum(node_field(&root, "rules")) != server->venue.totals.rules && node_ok(&root);
    if (!differs) {
        Node haste = node_field(&root, "haste");
        *hello =
            (Hello){.room = wire_token(node_field(&root, "room")),
                    .secret = wire_token(node_field(&root, "secret")),
                    .watches = node_flag(node_field(&root, "watches")),
                    .opens = node_flag(node_field(&root, "opens")),
                    .starts_itself = node_flag(node_field(&root, "starts_itself")),
                    .haste = haste.value ? node_number(haste, LEAST_HASTE, MOST_HASTE) : 1,
                    .progress = {.round = node_int_or(node_field(&root, "round"), 0, INT_MAX, 0),
                                 .orders = node_int_or(node_field(&root, "orders"), 0, INT_MAX, 0),
                                 .tick = node_int_or(node_field(&root, "tick"), 0, MAX_TICK, 0)}};
        wire_copy_name(hello->name, node_text(node_field(&root, "name"), MOST_NAME_BYTES));
    }
    json_decref(root.value);
    return differs ? PARTING_OTHER_RULES : error_is_set(error) ? PARTING_BAD_CLIENT : PARTING_NONE;
}

static void greet(Server *server, Line *line, const char *text)
{
    Hello hello = {0};
    Error error = {0};
    Parting parting = read_hello(server, text, &hello, &error);
    Room *room = parting ? NULL : find_room(server, &hello.room);
    if (!parting && !room && hello.opens && may_open(server, line)) {
        room = room_create(&server->venue, &hello);
        memcpy(room->address, line->address, sizeof room->address);
        LIST_PUSH(&server->rooms, room);
        room_log(room, "opened");
    }
    if (room)
        room_admit(room, line, &hello);
    else if (parting)
        refuse(server, line, parting, error.message);
    else
        refuse(server, line, hello.opens ? PARTING_SERVER_FULL : PARTING_NO_ROOM, "");
}

static void answer_callers(Server *server)
{
    int waiting = 0;
    for (int i = 0; i < server->callers.count; i++) {
        Caller caller = server->callers.items[i];
        const char *text = queue_take(&caller.line->incoming);
        if (text) {
            greet(server, caller.line, text);
        } else if (caller.line->cut || server->venue.now - caller.since > TIME_TO_SAY_HELLO) {
            venue_log(&server->venue, "dropped a line that said no hello");
            line_hang_up(caller.line);
        } else {
            server->callers.items[waiting++] = caller;
        }
    }
    server->callers.count = waiting;
}

double server_update(Server *server)
{
    read_clock(server);
    answer_callers(server);
    readers_update(&server->venue.readers);
    if (server->keeper)
        keeper_update(server->keeper);
    double due = server->venue.now + LONGEST_REST;
    int open = 0;
    for (int i = 0; i < server->rooms.count; i++) {
        Room *room = server->rooms.items[i];
        double next = room_update(room);
        due = MIN(due, next);
        if (server->keeper && room->closing)
            keeper_forget(server->keeper, room);
        else if (server->keeper)
            keeper_tend(server->keeper, room);
        if (room->closing) {
            room_log(room, "closed: %s",
                     room->closing == PARTING_NO_ROOM ? "empty" : PARTING_NAMES[room->closing]);
            room_free(room);
        } else {
            server->rooms.items[open++] = room;
        }
    }
    server->rooms.count = open;
    read_clock(server);
    return MAX(0, due - server->venue.now);
}

ServerTotals server_totals(const Server *server)
{
    ServerTotals totals = server->venue.totals;
    totals.rooms = server->rooms.count;
    for (int i = 0; i < server->rooms.count; i++)
        totals.people += room_lines(server->rooms.items[i]);
    return totals;
}

MatchRunner *server_match(const Server *server, const Token *room)
{
    const Room *found = find_room(server, room);
    return found ? found->match : NULL;
}

bool server_keep(Server *server, const char *folder, Error *error)
{
    keeper_free(server->keeper);
    server->keeper = NULL;
    server->kept = true;
    if (server->rooms.count > 0 && !os_make_folder(folder, error))
        return false;
    for (int i = 0; i < server->rooms.count; i++) {
        Room *room = server->rooms.items[i];
        char *path = kept_room_path(folder, &room->name);
        if (json_file_write(path, room_to_json(room), RECORD_SIZE_LIMIT, error))
            room_log(room, "kept");
        free(path);
    }
    PathList paths = os_list_folder(folder, ".json");
    for (int i = 0; i < paths.count; i++) {
        const char *file = os_file_name(paths.items[i]);
        Token name;
        if (token_read(phrase("%.*s", (int)strcspn(file, "."), file).text, &name) &&
            !find_room(server, &name))
            os_delete_file(paths.items[i], error);
    }
    os_free_paths(&paths);
    return !error_is_set(error);
}

static void restore_room(Server *server, const char *path)
{
    Error error = {0};
    Node root = node_root(json_file_read(path, RECORD_SIZE_LIMIT, &error), &error);
    read_clock(server);
    Room *room = root.value ? room_from_json(&server->venue, &root) : NULL;
    json_decref(root.value);
    if (room) {
        LIST_PUSH(&server->rooms, room);
        room_log(room, "restored");
        return;
    }
    char *aside = text_format("%s.unreadable", path);
    os_rename_file(path, aside);
    venue_log(&server->venue, "cannot restore %s: %s", aside, error.message);
    free(aside);
}

void server_restore(Server *server, const char *folder)
{
    PathList paths = os_list_folder(folder, ".json");
    for (int i = 0; i < paths.count; i++)
        restore_room(server, paths.items[i]);
    os_free_paths(&paths);
    server->keeper = keeper_create(&server->venue, folder);
}
