#include "screens/saga/embarking.h"

const SagaRun *saga_going_on(const Game *game, SagaSlot slot)
{
    const SagaRun *run = sagas_run(game->profile, slot);
    return run && !saga_is_over(run) ? run : NULL;
}

void saga_set_out(Game *game, SagaRun run)
{
    sagas_begin(game->profile, &run);
    ui_sound(&game->ui, SOUND_HORN);
    saga_resume(game, saga_slot_of(&run));
}

void saga_resume(Game *game, SagaSlot slot)
{
    if (sagas_run(game->profile, slot)->phase != SAGA_IN_BATTLE) {
        game_go(game, (Destination){.to = SCREEN_RIVER, .saga = slot});
        return;
    }
    MatchOptions options = {.stakes = {.held = true, .saga = slot}};
    MatchRunner *match = sagas_open_battle(game->profile, slot, &options.slot.play);
    game_go(game, (Destination){.to = SCREEN_MATCH, .match = match, .options = options});
}

void saga_leave(Game *game)
{
    game_go(game, (Destination){.to = SCREEN_HOME});
    game_go(game, (Destination){.to = SCREEN_SAGA});
}
