#include "screens/screen.h"

#include "base/language.h"
#include "base/number.h"
#include "screens/settings/stored_keys.h"

void game_go(Game *game, Destination destination)
{
    LIST_PUSH(&game->destinations, destination);
}

const char *game_home_label(const Game *game, const char *for_the_menu)
{
    return game->screens_under_playtest > 0 ? tr("Back to the editor") : for_the_menu;
}

void game_push(Game *game, Screen *screen)
{
    LIST_PUSH(&game->arriving, screen);
}

void game_pop(Game *game)
{
    game->staying = MIN(game->staying, game->screens.count - 1);
}

void game_replace_all(Game *game, Screen *screen)
{
    game->staying = MIN(game->staying, game->screens_under_playtest);
    game_push(game, screen);
}

void game_quit(Game *game)
{
    game->staying = game->screens_under_playtest = 0;
}

void game_play_music(Game *game, Music music)
{
    if (game->ui.audio)
        audio_set_music(game->ui.audio, music);
}

void game_apply_settings(Game *game, Language language_before)
{
    Settings settings = profile_settings(game->profile);
    Error trouble = {0};
    if (settings.language != language_before)
        language_set(settings.language);
    game->ui.keymap = keymap_from_settings(&settings, &trouble);
    if (error_is_set(&trouble))
        toast_notice(&game->toast, &trouble);
    game->ui.enlargement = (float)(settings.interface_scale - USUAL_SCALE) / USUAL_SCALE;
    game->ui.fills_screen = settings.fullscreen;
    game->ui.canvas->reduced_motion = settings.reduced_motion;
    if (game->ui.audio)
        audio_set_volumes(game->ui.audio, (float)settings.music_volume / MAX_VOLUME,
                          (float)settings.effects_volume / MAX_VOLUME);
    if (game->window)
        window_set_fullscreen(game->window, settings.fullscreen);
}

void game_set_settings(Game *game, Settings settings)
{
    Language language_before = profile_settings(game->profile).language;
    keymap_to_settings(&game->ui.keymap, &settings);
    profile_set_settings(game->profile, settings);
    game_apply_settings(game, language_before);
}
