/* A dark screen that stands before a match while its land is made, where no frame may wait. */

#include "base/language.h"
#include "screens/match/match_screen.h"
#include "view/land_grower.h"

typedef struct {
    Screen screen;
    MatchRunner *match; /* It is NULL once the match's screen has it. */
    MatchOptions options;
    LandGrower *grower;
} Curtain;

static void frame(Screen *screen, Game *game)
{
    Curtain *curtain = (Curtain *)screen;
    canvas_fill(game->ui.canvas, game->ui.canvas->bounds, COLOUR_INK);
    ui_wake_in(&game->ui, 0);
    Land *land = land_grower_take(curtain->grower);
    if (!land)
        return;
    match_screen_open_on(game, curtain->match, land, curtain->options);
    curtain->match = NULL;
}

static void close_curtain(Screen *screen, Game *game)
{
    (void)game;
    Curtain *curtain = (Curtain *)screen;
    land_grower_free(curtain->grower);
    match_free(curtain->match);
}

Screen *match_curtain(Game *game, MatchRunner *match, MatchOptions options)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Loading"), .frame = frame, .close = close_curtain};
    Curtain *curtain = NEW(Curtain);
    *curtain = (Curtain){.screen = {.type = &TYPE, .in_room = options.together},
                         .match = match,
                         .options = options,
                         .grower = land_grower_start(game->ui.canvas->jobs, match->record->level)};
    return &curtain->screen;
}
