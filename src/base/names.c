#include "base/names.h"

int names_find(Names names, const char *word)
{
    for (int i = 0; names[i]; i++)
        if (text_equal_ignoring_case(names[i], word))
            return i;
    return -1;
}

const char *names_nearest(Names names, const char *word)
{
    const char *nearest = names[0];
    for (int i = 1; names[i]; i++)
        if (text_distance(names[i], word) < text_distance(nearest, word))
            nearest = names[i];
    return nearest;
}

Phrase names_listed(Names names)
{
    Phrase list = phrase("%s", names[0]);
    for (int i = 1; names[i]; i++)
        list = phrase("%s%s%s", list.text, names[i + 1] ? ", " : " or ", names[i]);
    return list;
}
