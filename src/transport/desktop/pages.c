#include "transport/desktop/pages.h"

#include <inttypes.h>

#include "base/os/files.h"

enum { MOST_HEADER_BYTES = 512 };

int pages_end_answer(struct lws *connection)
{
    return lws_http_transaction_completed(connection) ? -1 : 0;
}

static int answer_text(struct lws *connection, unsigned status, const char *type, Phrase text)
{
    unsigned char buffer[LWS_PRE + MOST_HEADER_BYTES + sizeof text];
    unsigned char *start = buffer + LWS_PRE;
    unsigned char *next = start;
    unsigned char *end = buffer + sizeof buffer;
    size_t size = strlen(text.text);
    if (lws_add_http_common_headers(connection, status, type, size, &next, end) ||
        lws_finalize_write_http_header(connection, start, &next, end))
        return -1;
    memcpy(start, text.text, size);
    if (lws_write(connection, start, size, LWS_WRITE_HTTP_FINAL) < 0)
        return -1;
    return pages_end_answer(connection);
}

static int answer_health(struct lws *connection, const Server *server)
{
    ServerTotals totals = server_totals(server);
    return answer_text(connection, HTTP_STATUS_OK, "application/json",
                       phrase("{\"rules\": \"%016" PRIx64 "\", \"rooms\": %d, \"people\": %d, "
                              "\"ticks\": %" PRId64 ", \"late_ticks\": %" PRId64 "}\n",
                              totals.rules, totals.rooms, totals.people, totals.ticks,
                              totals.late_ticks));
}

/* Returns NULL for any path that is not served. */
static const char *type_of(const char *path)
{
    /* A path that is served is a start, then any hexadecimal digits, and then an ending. */
    static const struct {
        const char *start, *ending, *type;
    } SERVED[] = {{"/index", ".html", "text/html; charset=utf-8"},
                  {"/worker", ".js", "text/javascript"},
                  {"/licences", ".txt", "text/plain; charset=utf-8"},
                  {"/files/", ".html", "text/html; charset=utf-8"},
                  {"/files/", ".bin", "application/octet-stream"}};
    for (int i = 0; i < COUNT_OF(SERVED); i++) {
        if (strncmp(path, SERVED[i].start, strlen(SERVED[i].start)) != 0)
            continue;
        const char *rest = path + strlen(SERVED[i].start);
        if (strcmp(rest + strspn(rest, "0123456789abcdef"), SERVED[i].ending) == 0)
            return SERVED[i].type;
    }
    return NULL;
}

int pages_answer(struct lws *connection, const char *path, const char *site, const Server *server)
{
    /* The page is asked for afresh, as it must have the same rules as its server. */
    static const char HEADERS[] = "cache-control: no-cache\r\nx-content-type-options: nosniff\r\n";
    if (lws_hdr_total_length(connection, WSI_TOKEN_GET_URI) == 0)
        return -1;
    if (strcmp(path, "/health") == 0)
        return answer_health(connection, server);
    path = strcmp(path, "/") == 0 ? "/index.html" : path;
    const char *type = type_of(path);
    char *file = site && type ? text_format("%s%s", site, path) : NULL;
    FileStatus status = file ? os_file_status(file) : (FileStatus){0};
    int result = 0;
    if (status.kind == FILE_ORDINARY && !status.is_link) {
        int sent = lws_serve_http_file(connection, file, type, HEADERS, (int)strlen(HEADERS));
        /* At 0 the library is still sending the file, and calls back when it has finished. */
        if (sent != 0)
            result = sent < 0 ? -1 : pages_end_answer(connection);
    } else if (strcmp(path, "/index.html") == 0) {
        result = answer_text(connection, HTTP_STATUS_OK, "text/plain",
                             phrase("This Vistulans server has no game for a browser. Open the "
                                    "game, choose Join and paste the link.\n"));
    } else {
        result =
            answer_text(connection, HTTP_STATUS_NOT_FOUND, "text/plain", phrase("Not found\n"));
    }
    free(file);
    return result;
}
