#include "base/language.h"
#include "screens/match/match_screen_state.h"
#include "screens/words/words.h"
#include "sim/pieces.h"
#include "view/heraldry.h"

/* What the player is told as the match goes on: a line of news, or a card for the story. */

#define READING_PACE 0.25F

void notifications_start(MatchScreen *self)
{
    for (int t = 0; t < self->sim->level->triggers.count; t++)
        if (self->sim->level->triggers.items[t].text && sim_trigger_has_fired(self->sim, t))
            LIST_PUSH(&self->notifications.told, t);
}

void notifications_introduce(MatchScreen *self, Piece piece)
{
    LIST_PUSH(&self->notifications.waiting, ((Notification){NO_TRIGGER, piece}));
}

void notifications_free(Notifications *notifications)
{
    LIST_FREE(&notifications->waiting);
    LIST_FREE(&notifications->told);
}

/* One that repeats speaks only the first time. It goes ahead of introductions, which can wait. */
static void tell(MatchScreen *self, int trigger)
{
    Notifications *notifications = &self->notifications;
    for (int i = 0; i < notifications->told.count; i++)
        if (notifications->told.items[i] == trigger)
            return;
    LIST_PUSH(&notifications->told, trigger);
    LIST_PUSH(&notifications->waiting, (Notification){0});
    Notification *waiting = notifications->waiting.items;
    int place = notifications->waiting.count - 1;
    for (; place > 0 && waiting[place - 1].trigger == NO_TRIGGER; place--)
        waiting[place] = waiting[place - 1];
    waiting[place] = (Notification){.trigger = trigger};
    if (place == 0)
        notifications->seconds = 0;
}

static void news(MatchScreen *self, Colour colour, Phrase text)
{
    toast_news(&self->game->toast, text.text, colour);
}

static void observe_trigger(MatchScreen *self, const Event *event)
{
    const Clause *trigger = &self->sim->level->triggers.items[event->index];
    if (trigger->kind == TRIGGER_BETRAY && self->sim->tribes[trigger->tribe].out)
        return;
    if (trigger->text)
        tell(self, event->index);
    if (trigger->kind == TRIGGER_BETRAY)
        news(self, COLOUR_BAD,
             phrase(tr("The %s turn against their allies"),
                    owner_name(self->sim->level, event->tribe).text));
}

static void observe_objective(MatchScreen *self, const Event *event)
{
    const Level *level = self->sim->level;
    bool met = event->kind == EVENT_OBJECTIVE_MET;
    Phrase words = words_for_objective(level, level_objective(level, event->index));
    news(self, met ? COLOUR_GOOD : COLOUR_BAD,
         event->index == CHALLENGE
             ? phrase(met ? tr("Challenge met: %s") : tr("Challenge missed: %s"), words.text)
             : phrase(met ? tr("Objective met: %s") : tr("Objective failed: %s"), words.text));
}

void notifications_observe(MatchScreen *self, const Event *event)
{
    const Level *level = self->sim->level;
    bool own = self->player != NO_TRIBE && event->tribe == self->player;
    self->notifications.acted |= own && (event->kind == EVENT_SENT || event->kind == EVENT_CAST);
    if (event->kind == EVENT_SURRENDERED)
        news(self, COLOUR_GOLD,
             phrase(tr("The %s lay down their arms"), owner_name(level, event->tribe).text));
    else if (event->kind == EVENT_TRIBE_OUT)
        news(self, COLOUR_GOLD,
             phrase(tr("The %s are defeated"), owner_name(level, event->tribe).text));
    else if (event->kind == EVENT_SUPPLY_CUT && own)
        news(self, COLOUR_BAD, phrase("%s", tr("A supply route has been cut")));
    else if (event->kind == EVENT_HALTED && own)
        news(self, COLOUR_BAD, phrase("%s", tr("Your army has stopped: the way ahead is closed")));
    else if (event->kind == EVENT_DRAGON_FLIES && event->rival == self->player)
        news(self, COLOUR_BAD, phrase("%s", tr("The dragon is flying at one of your villages")));
    else if (event->kind == EVENT_DRAGON_FLIES)
        news(self, COLOUR_GOLD,
             phrase(tr("The dragon is flying at the %s"), owner_name(level, event->rival).text));
    else if (event->kind == EVENT_DRAGON_SLAIN)
        news(self, COLOUR_GOOD, phrase("%s", tr("The dragon takes the bait, and bursts")));
    else if (event->kind == EVENT_OBJECTIVE_MET || event->kind == EVENT_OBJECTIVE_FAILED)
        observe_objective(self, event);
    else if (event->kind == EVENT_TRIGGERED)
        observe_trigger(self, event);
}

float notifications_pace(const MatchScreen *self)
{
    const Notifications *notifications = &self->notifications;
    bool reading =
        notifications->waiting.count > 0 && notifications->waiting.items[0].trigger != NO_TRIGGER;
    return reading && !notifications->acted && self->player != NO_TRIBE ? READING_PACE : 1;
}

void notifications_dismiss(MatchScreen *self)
{
    Notifications *notifications = &self->notifications;
    if (notifications->waiting.count == 0)
        return;
    LIST_REMOVE(&notifications->waiting, 0);
    notifications->seconds = 0;
}
