#include "transport/desktop/announcement.h"

/* It reads "vistulans PORT ROOM TITLE". */
static const char OPENING[] = "vistulans ";

Phrase announcement_write(int port, const Token *room, const char *title)
{
    return phrase("%s%d %s %s", OPENING, port, room->text, title);
}

bool announcement_read(const char *text, const char *sender, FoundRoom *room)
{
    if (strncmp(text, OPENING, strlen(OPENING)) != 0)
        return false;
    const char *port = text + strlen(OPENING);
    int digits = (int)strspn(port, "0123456789");
    const char *name = port + digits;
    if (*name++ != ' ' || strcspn(name, " ") != TOKEN_LENGTH || name[TOKEN_LENGTH] != ' ')
        return false;
    const char *title = name + TOKEN_LENGTH + 1;
    text_copy_printable(room->title, sizeof room->title, title);
    Phrase link = phrase("%s:%.*s#%.*s", sender, digits, port, TOKEN_LENGTH, name);
    return link_read(link.text, &room->link, &(Error){0}) && room->link.room.text[0];
}
