#include "screens/words/prospects.h"

#include "base/language.h"
#include "sim/features.h"
#include "sim/objectives.h"
#include "view/numerals.h"

static Phrase words_for_arrival(Forecast forecast)
{
    Phrase amount = short_amount(forecast.amount);
    switch (forecast.prospect) {
    case PROSPECT_TAKES:
        return phrase(tr("takes it with %s"), amount.text);
    case PROSPECT_REINFORCES:
        return phrase(tr("it will hold %s"), amount.text);
    case PROSPECT_SHORT:
        return phrase(tr("%s short"), amount.text);
    case PROSPECT_STOPPED:
        return phrase("%s", tr("stopped on the way"));
    case PROSPECT_HALTED:
        return phrase("%s", tr("the way will close before them"));
    case PROSPECT_UNKNOWN:
        break;
    }
    return phrase(tr("arrives in %s"), words_for_time(forecast.ticks).text);
}

Phrase words_for_forecast(Forecast forecast)
{
    Phrase sent = short_amount(forecast.sent);
    Phrase arrival = words_for_arrival(forecast);
    int taken = forecast.taken_on_the_way;
    if (taken == 0)
        /* TRANSLATORS: The second is how it will go, such as "takes it with 12". */
        return phrase(tr("Send %s: %s"), sent.text, arrival.text);
    /* TRANSLATORS: The last is how it will end, such as "takes it with 12". */
    return phrase(tr_count("Send %s: takes %d place first, then %s",
                           "Send %s: takes %d places first, then %s", taken),
                  sent.text, taken, arrival.text);
}

Phrase words_for_march_battle(MarchBattle battle)
{
    if (battle.go_on > 0)
        /* TRANSLATORS: So many warriors march on after taking a place. */
        return phrase(tr("%s go on"), short_amount(battle.go_on).text);
    return phrase("%s", battle.won ? tr("They stop here") : tr("They fall here"));
}

typedef struct {
    int64_t warriors, honey, mana;
    bool opens_a_way;
    bool repeats; /* Some of it comes again and again. */
} Reward;

static void add_reward(Reward *reward, const Sim *sim, const Clause *trigger, int player)
{
    bool friendly = trigger->tribe != NO_TRIBE && sim_friends(sim, player, trigger->tribe);
    bool reinforces = trigger->kind == TRIGGER_REINFORCE && friendly;
    bool gives = trigger->kind == TRIGGER_GIVE && trigger->tribe == player;
    reward->warriors += reinforces ? trigger->amount : 0;
    reward->honey += gives ? trigger->honey : 0;
    reward->mana += gives ? trigger->mana : 0;
    reward->opens_a_way |= trigger->kind == TRIGGER_OPEN;
    reward->repeats |= (reinforces || gives) && trigger->every > 0 && trigger->times != 1;
}

static void add_to_list(Phrase *list, Phrase item)
{
    *list = phrase("%s%s%s", list->text, list->text[0] ? ", " : "", item.text);
}

Phrase words_for_reward(const Sim *sim, int vertex, int player)
{
    Reward reward = {0};
    Phrase list = {""};
    if (player == NO_TRIBE || sim_friends(sim, player, sim->vertices[vertex].owner))
        return list;
    for (int t = 0; t < sim->level->triggers.count; t++)
        if (sim_trigger_awaits_capture(sim, t, vertex, player))
            add_reward(&reward, sim, &sim->level->triggers.items[t], player);
    int warriors = (int)MIN(reward.warriors, MAX_AMOUNT);
    if (warriors > 0)
        add_to_list(&list,
                    phrase(tr_count("%d more warrior", "%d more warriors", warriors), warriors));
    if (reward.honey > 0)
        add_to_list(&list, phrase(tr("%s honey"), short_amount(reward.honey).text));
    if (reward.mana > 0)
        add_to_list(&list, phrase(tr("%s mana"), short_amount(reward.mana).text));
    if (reward.opens_a_way)
        add_to_list(&list, phrase("%s", tr("a new way")));
    if (!list.text[0])
        return list;
    return phrase(reward.repeats ? tr("Taking it brings %s, and more later.")
                                 : tr("Taking it brings %s."),
                  list.text);
}
