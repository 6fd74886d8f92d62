#include "screens/editor/system_clipboard.h"

#include <SDL.h>

#include "store/level_file.h"

void clipboard_put_level(const Level *level)
{
    char *text = json_tidy(level_to_json(level));
    SDL_SetClipboardText(text);
    free(text);
}

Level *clipboard_get_level(void)
{
    char *text = SDL_GetClipboardText();
    Level *level = unfinished_level_parse(text, strlen(text), &(Error){0});
    SDL_free(text);
    return level;
}
