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
    Error error = {0};
    char *text = SDL_GetClipboardText();
    bool fits = size_limit_check(LEVEL_SIZE_LIMIT, strlen(text), &error);
    Node root = node_root(fits ? json_parse(text, strlen(text), &error) : NULL, &error);
    Level *level = node_ok(&root) ? unfinished_level_from_json(&root) : NULL;
    json_decref(root.value);
    SDL_free(text);
    return level;
}
