#include "screens/navigation.h"

#include "screens/screens.h"
#include "screens/together/offers.h"
#include "screens/together/visit.h"

/* This is the one file that knows every screen. */

static void go_home(Game *game)
{
    if (game->screens_under_playtest > 0)
        game->staying = game->screens_under_playtest;
    else
        game_replace_all(game, main_menu_screen(game));
}

static void edit_without_file(Game *game, Level *level)
{
    OwnLevel own = own_level_open(game->profile, NULL);
    own.saved = level;
    game_replace_all(game, editor_screen(game, own));
}

static void host(Game *game)
{
    if (visit_can_host(game))
        offer_new_room(game);
    else
        game_push(game, no_server_screen());
}

static void open_help(Game *game, const Destination *destination)
{
    game_push(game, destination->rules ? help_screen_for(destination->rules) : help_screen(game));
}

static void open_match(Game *game, const Destination *destination)
{
    if (game->ui.canvas->hurried)
        game_replace_all(game, match_curtain(game, destination->match, destination->options));
    else
        match_screen_open(game, destination->match, destination->options);
}

void navigate(Game *game, const Destination *destination)
{
    switch (destination->to) {
    case SCREEN_CAMPAIGN:
        game_push(game, campaign_screen(game));
        break;
    case SCREEN_SAGA:
        game_push(game, saga_screen(game));
        break;
    case SCREEN_SKIRMISH:
        game_push(game, skirmish_screen(game));
        break;
    case SCREEN_SETTINGS:
        game_push(game, settings_screen(game));
        break;
    case SCREEN_LIBRARY:
        game_push(game, library_screen(game));
        break;
    case SCREEN_HELP:
        open_help(game, destination);
        break;
    case SCREEN_CODEX:
        game_push(game, codex_screen(game));
        break;
    case SCREEN_HALL:
        game_push(game, hall_screen());
        break;
    case SCREEN_CHRONICLE:
        game_push(game, chronicle_screen());
        break;
    case SCREEN_MY_LEVELS:
        game_push(game, my_levels_screen(game));
        break;
    case SCREEN_NEW_LEVEL:
        game_push(game, new_level_screen(game));
        break;
    case SCREEN_REPLAY:
        game_push(game, replay_screen(game, destination->replay, destination->turning_tick));
        break;
    case SCREEN_REWIND:
        game_push(game, rewind_screen(game, destination));
        break;
    case SCREEN_HOST:
        host(game);
        break;
    case SCREEN_NO_SERVER:
        game_push(game, no_server_screen());
        break;
    case SCREEN_JOIN:
        game_push(game, join_screen(game));
        break;
    case SCREEN_LOBBY:
        game_push(game, lobby_screen());
        break;
    case SCREEN_HOME:
        go_home(game);
        break;
    case SCREEN_MATCH:
        open_match(game, destination);
        break;
    case SCREEN_RIVER:
        game_replace_all(game, river_screen(game, destination->saga));
        break;
    case SCREEN_EDITOR:
        game_replace_all(game, editor_screen(game, destination->own_level));
        break;
    case SCREEN_EDITOR_WITHOUT_FILE:
        edit_without_file(game, destination->level);
        break;
    }
}
