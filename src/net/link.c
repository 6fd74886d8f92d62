#include "net/link.h"

#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/os.h"

/* No two of these 32 look alike. */
static const char TOKEN_LETTERS[] = "abcdefghijkmnpqrstuvwxyz23456789";

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { HTTP_PORT = 80, HTTPS_PORT = 443, LAST_PORT = 65535 };

Token token_create(void)
{
    unsigned char noise[TOKEN_LENGTH];
    os_random_bytes(noise, sizeof noise);
    Token token = {0};
    for (int i = 0; i < TOKEN_LENGTH; i++)
        token.text[i] = TOKEN_LETTERS[noise[i] % strlen(TOKEN_LETTERS)];
    return token;
}

bool token_read(const char *text, Token *token)
{
    if (strlen(text) != TOKEN_LENGTH || strspn(text, TOKEN_LETTERS) != TOKEN_LENGTH)
        return false;
    memcpy(token->text, text, sizeof token->text);
    return true;
}

bool token_equal(const Token *a, const Token *b)
{
    int difference = 0;
    for (int i = 0; i < TOKEN_LENGTH; i++)
        difference |= a->text[i] ^ b->text[i];
    return difference == 0;
}

static const char *read_scheme(const char *text, RoomLink *link)
{
    static const char *const SCHEMES[] = {"http://", "ws://", "https://", "wss://"};
    enum { FIRST_SECURE = 2 };
    for (int i = 0; i < COUNT_OF(SCHEMES); i++) {
        int length = (int)strlen(SCHEMES[i]);
        if (text_equal_ignoring_case(phrase("%.*s", length, text).text, SCHEMES[i])) {
            link->secure = i >= FIRST_SECURE;
            link->port = link->secure ? HTTPS_PORT : HTTP_PORT;
            return text + length;
        }
    }
    return text;
}

/* These three return what follows their part, or NULL if it is wrong. */
static const char *read_host(const char *text, RoomLink *link)
{
    bool bracketed = *text == '[';
    text += bracketed;
    size_t length = strspn(text, bracketed ? LETTERS_AND_DIGITS ":." : LETTERS_AND_DIGITS "-._");
    if (length == 0 || length >= sizeof link->host || (bracketed && text[length] != ']'))
        return NULL;
    memcpy(link->host, text, length);
    return text + length + bracketed;
}

static const char *read_port(const char *text, RoomLink *link)
{
    if (*text != ':')
        return text;
    size_t length = strspn(++text, "0123456789");
    int64_t port = 0;
    if (!number_read_whole(text, length, &port) || port < 1 || port > LAST_PORT)
        return NULL;
    link->port = (int)port;
    return text + length;
}

/* A page's own name and query are dropped. */
static const char *read_folder(const char *text, RoomLink *link)
{
    size_t length = *text == '/' ? strspn(text, LETTERS_AND_DIGITS "/-._~%") : 0;
    if (length + 2 > sizeof link->folder)
        return NULL;
    memcpy(link->folder, text, length);
    if (text_ends_with(link->folder, ".html"))
        strrchr(link->folder, '/')[1] = '\0';
    else if (!text_ends_with(link->folder, "/"))
        link->folder[length] = '/';
    text += length;
    return *text == '?' ? text + strcspn(text, "#") : text;
}

/* Drops the spaces, quotes, brackets and stops that a message puts round a link. */
static Phrase trimmed(const char *text)
{
    static const char BEFORE[] = " \t\r\n<(\"'", AFTER[] = " \t\r\n>)\"'.,;!";
    Phrase rest = phrase("%s", text + strspn(text, BEFORE));
    for (size_t end = strlen(rest.text); end > 0 && strchr(AFTER, rest.text[end - 1]); end--)
        rest.text[end - 1] = '\0';
    return rest;
}

bool link_read(const char *text, RoomLink *link, Error *error)
{
    Phrase word = trimmed(text);
    *link = (RoomLink){0};
    const char *rest = read_host(read_scheme(word.text, link), link);
    rest = rest ? read_port(rest, link) : NULL;
    rest = rest ? read_folder(rest, link) : NULL;
    if (!rest || (*rest && *rest != '#'))
        return error_set(error, "%s", tr("That is not a link to a game, or a server's address."));
    Phrase room = phrase("%s", *rest ? rest + 1 : "");
    text_make_lower_case(room.text);
    if (room.text[0] && !token_read(room.text, &link->room))
        return error_set(error, "%s", tr("The end of that link is cut short or mistyped."));
    /* A room's link leaves out only its scheme's own port, so one with neither has lost https. */
    if (link->port == 0) {
        link->secure = room.text[0];
        link->port = link->secure ? HTTPS_PORT : USUAL_PORT;
    }
    return true;
}

static Phrase server_text(const RoomLink *link, const char *scheme)
{
    bool bracketed = strchr(link->host, ':');
    bool usual = link->port == (link->secure ? HTTPS_PORT : HTTP_PORT);
    return phrase("%s%s://%s%s%s%s", scheme, link->secure ? "s" : "", bracketed ? "[" : "",
                  link->host, bracketed ? "]" : "", usual ? "" : phrase(":%d", link->port).text);
}

Phrase link_text(const RoomLink *link)
{
    Phrase server = server_text(link, "http");
    if (link->room.text[0])
        return phrase("%s%s#%s", server.text, link->folder, link->room.text);
    return phrase("%s%s", server.text, link->folder[1] ? link->folder : "");
}

Phrase link_socket_url(const RoomLink *link)
{
    return phrase("%s%srooms/%s", server_text(link, "ws").text, link->folder, link->room.text);
}
