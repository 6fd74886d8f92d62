#include "screens/match/race_news.h"

#include "screens/words/race.h"

enum { WARNING_TICKS = 20 * TICKS_PER_SECOND };

RaceNews race_news_create(const Sim *sim)
{
    return (RaceNews){.gainer = level_race(sim->level) ? sim_race_gainer(sim) : NO_TRIBE};
}

static bool clock_is_running_out(const Sim *sim, int side)
{
    if (side == NO_TRIBE || level_race(sim->level)->kind != RACE_HOLD)
        return false;
    RaceProgress progress = sim_race_progress(sim, side);
    return progress.total - progress.done <= WARNING_TICKS;
}

void race_news_update(RaceNews *news, Ui *ui, Toast *toast, const Sim *sim, int player)
{
    if (!level_race(sim->level) || sim->finished)
        return;
    int gainer = sim_race_gainer(sim);
    bool urgent = clock_is_running_out(sim, gainer);
    if (gainer == news->gainer && urgent == news->warned)
        return;
    *news = (RaceNews){.gainer = gainer, .warned = urgent};
    Phrase words = urgent ? words_for_last_seconds(sim, player, gainer)
                          : words_for_gaining(sim, player, gainer);
    toast_news(toast, words.text, colour_of_news(sim, player, gainer));
    if (urgent)
        ui_sound(ui, SOUND_OMEN);
}
