#include "screens/match/notifications.h"

#include "base/language.h"
#include "screens/hud/top_bar.h"
#include "screens/words/race.h"
#include "screens/words/words.h"
#include "sim/features.h"
#include "view/heraldry.h"

#define READING_PACE 0.25F

static bool storm_is_near(const Sim *sim)
{
    return sim->tick + STORM_WARNING_TICKS >= sim->level->rules.storm_tick;
}

Notifications notifications_create(const Sim *sim, const Seat *seat, Toast *toast,
                                   LinesHeard *heard)
{
    Notifications notifications = {.sim = sim,
                                   .seat = seat,
                                   .toast = toast,
                                   .heard = heard,
                                   .storm_foretold = storm_is_near(sim),
                                   .race = race_news_create(sim)};
    for (int t = 0; t < sim->level->triggers.count; t++)
        if (sim->level->triggers.items[t].text && sim_trigger_has_fired(sim, t))
            LIST_PUSH(&notifications.told, t);
    return notifications;
}

void notifications_introduce(Notifications *notifications, Feature feature)
{
    LIST_PUSH(&notifications->waiting, ((Notification){.trigger = NO_TRIGGER, .feature = feature}));
}

void notifications_free(Notifications *notifications)
{
    LIST_FREE(&notifications->waiting);
    LIST_FREE(&notifications->told);
}

/* A line that is not said again may have warned of an attack, so the bare fact is told instead. */
static void recall_warning(const Notifications *notifications, const Clause *trigger)
{
    const Level *level = notifications->sim->level;
    if (trigger->kind != TRIGGER_REINFORCE || trigger->from == NO_VERTEX)
        return;
    const char *goal = level->vertices.items[trigger->at].name;
    Phrase tribe = owner_name(level, trigger->tribe);
    Phrase news = goal ? phrase(tr("The %s march on %s"), tribe.text, tr_story(goal))
                       : phrase(tr("The %s are on the march"), tribe.text);
    toast_news(notifications->toast, news.text, COLOUR_GOLD);
}

/* The story goes ahead of introductions, which can wait. */
void notifications_tell(Notifications *notifications, int trigger)
{
    for (int i = 0; i < notifications->told.count; i++)
        if (notifications->told.items[i] == trigger)
            return;
    LIST_PUSH(&notifications->told, trigger);
    const Clause *clause = &notifications->sim->level->triggers.items[trigger];
    if (notifications->heard->triggers[trigger]) {
        recall_warning(notifications, clause);
        return;
    }
    notifications->heard->triggers[trigger] = clause->voice.speaker != CHARACTER_NONE;
    LIST_PUSH(&notifications->waiting, (Notification){0});
    Notification *waiting = notifications->waiting.items;
    int place = notifications->waiting.count - 1;
    for (; place > 0 && waiting[place - 1].trigger == NO_TRIGGER; place--)
        waiting[place] = waiting[place - 1];
    waiting[place] = (Notification){.trigger = trigger};
    if (place == 0)
        notifications->seconds = 0;
}

static void observe_trigger(Notifications *notifications, const Event *event)
{
    const Sim *sim = notifications->sim;
    const Clause *trigger = &sim->level->triggers.items[event->index];
    if (trigger->kind == TRIGGER_BETRAY && sim->tribes[trigger->tribe].out)
        return;
    if (trigger->text)
        notifications_tell(notifications, event->index);
    if (trigger->kind == TRIGGER_BETRAY)
        toast_news(notifications->toast,
                   phrase(tr("The %s turn against their allies"),
                          owner_name(sim->level, event->tribe).text)
                       .text,
                   COLOUR_BAD);
}

static void announce_objective(Toast *toast, const Level *level, const Event *event)
{
    bool met = event->kind == EVENT_OBJECTIVE_MET;
    Phrase words = words_for_objective(level, level_objective(level, event->index));
    Phrase news =
        event->index == CHALLENGE
            ? phrase(met ? tr("Challenge met: %s") : tr("Challenge missed: %s"), words.text)
            : phrase(met ? tr("Objective met: %s") : tr("Objective failed: %s"), words.text);
    toast_news(toast, news.text, met ? COLOUR_GOOD : COLOUR_BAD);
}

/* In a hunt he flies straight after taking a bait, which is the greater news unless he comes for
 * the player. */
static void announce_dragon(Toast *toast, const Sim *sim, int player, const Event *event)
{
    if (event->kind == EVENT_DRAGON_BAITED)
        toast_news(toast, words_for_bait(sim, player, event->tribe, event->amount).text,
                   colour_of_news(sim, player, event->tribe));
    else if (event->kind == EVENT_DRAGON_SLAIN)
        toast_news(toast, tr("The dragon takes the bait, and bursts"),
                   level_race(sim->level) ? colour_of_news(sim, player, event->tribe)
                                          : COLOUR_GOOD);
    else if (event->rival == player)
        toast_news(toast, tr(SAY_DRAGON_COMES), COLOUR_BAD);
    else if (sim_dragon(sim, event->index).baiter == NO_TRIBE)
        toast_news(
            toast,
            phrase(tr("The dragon is flying at the %s"), owner_name(sim->level, event->rival).text)
                .text,
            COLOUR_GOLD);
}

static void observe_event(Notifications *notifications, const Event *event)
{
    const Level *level = notifications->sim->level;
    Toast *toast = notifications->toast;
    int player = notifications->seat->tribe;
    bool own = player != NO_TRIBE && event->tribe == player;
    notifications->acted |= own && (event->kind == EVENT_SENT || event->kind == EVENT_CAST);
    if (event->kind == EVENT_SURRENDERED)
        toast_news(
            toast,
            phrase(tr("The %s lay down their arms"), owner_name(level, event->tribe).text).text,
            COLOUR_GOLD);
    else if (event->kind == EVENT_TRIBE_OUT)
        toast_news(toast,
                   phrase(tr("The %s are defeated"), owner_name(level, event->tribe).text).text,
                   COLOUR_GOLD);
    else if (event->kind == EVENT_SUPPLY_CUT && own)
        toast_news(toast, tr("A supply route has been cut"), COLOUR_BAD);
    else if (event->kind == EVENT_SUPPLY_LOST && own)
        toast_news(toast,
                   tr("A place that you supplied has fallen, so your routes to it have ended"),
                   COLOUR_BAD);
    else if (event->kind == EVENT_CEDED && own)
        toast_news(toast,
                   phrase(tr("The %s hand you a place that your objective needs"),
                          owner_name(level, event->rival).text)
                       .text,
                   COLOUR_GOOD);
    else if (event->kind == EVENT_HALTED && own)
        toast_news(toast, tr("Your army has stopped: the way ahead is closed"), COLOUR_BAD);
    else if (event->kind == EVENT_DRAGON_FLIES || event->kind == EVENT_DRAGON_BAITED ||
             event->kind == EVENT_DRAGON_SLAIN)
        announce_dragon(toast, notifications->sim, player, event);
    else if (event->kind == EVENT_OBJECTIVE_MET || event->kind == EVENT_OBJECTIVE_FAILED)
        announce_objective(toast, level, event);
    else if (event->kind == EVENT_TRIGGERED)
        observe_trigger(notifications, event);
}

void notifications_observe(Notifications *notifications, Ui *ui, const EventList *events)
{
    for (int i = 0; i < events->count; i++)
        observe_event(notifications, &events->items[i]);
    race_news_update(&notifications->race, ui, notifications->toast, notifications->sim,
                     notifications->seat->tribe);
    if (notifications->storm_foretold || !storm_is_near(notifications->sim))
        return;
    notifications->storm_foretold = true;
    ui_sound(ui, SOUND_OMEN);
    toast_news(notifications->toast,
               tr("Perun's storm is a minute away. It strikes whoever holds the fewest places"),
               COLOUR_GOLD);
}

float notifications_pace(const Notifications *notifications)
{
    bool reading =
        notifications->waiting.count > 0 && notifications->waiting.items[0].trigger != NO_TRIGGER;
    return reading && !notifications->acted && notifications->seat->tribe != NO_TRIBE ? READING_PACE
                                                                                      : 1;
}

void notifications_dismiss(Notifications *notifications)
{
    if (notifications->waiting.count == 0)
        return;
    LIST_REMOVE(&notifications->waiting, 0);
    notifications->seconds = 0;
}
