#include "screens/sounds.h"

#include "sim/features.h"
#include "view/presentation/buildings.h"
#include "view/presentation/spells.h"

#define OTHERS_GAIN 0.45F
#define SCUFFLE_GAIN 0.55F
#define UNSEEN_GAIN 0.4F

void sound_at_vertex(Audio *audio, const Scene *scene, Sound sound, int vertex, float gain)
{
    if (!audio)
        return;
    if (vertex == NO_VERTEX) {
        audio_play(audio, sound, 0, gain);
        return;
    }
    const Stage *stage = &scene->stage;
    vec2s at = stage_vertex(stage, vertex);
    float pan = glm_clamp(2 * at.x / stage->canvas->bounds.w - 1, -1, 1);
    audio_play(audio, sound, pan, stage_shows(stage, at, 2) ? gain : gain * UNSEEN_GAIN);
}

static Sound closure_sound(const Event *event)
{
    bool closed = event->kind == EVENT_EDGE_CLOSED;
    if (event->amount == CLOSED_BY_FLOOD)
        return closed ? SOUND_FLOOD : SOUND_EBB;
    if (event->amount == CLOSED_BY_SPELL)
        return closed ? SOUND_COUNT : SOUND_ROAD_OPEN;
    if (event->amount == CLOSED_BY_LESHY)
        return closed ? SOUND_LESHY : SOUND_COUNT;
    return closed ? SOUND_ROAD_SHUT : SOUND_ROAD_OPEN;
}

/* A road that opens or shuts has an event and a sound of its own. */
static Sound trigger_sound(const Clause *trigger)
{
    static const Sound SOUNDS[] = {
        [TRIGGER_MESSAGE] = SOUND_MESSAGE, [TRIGGER_REINFORCE] = SOUND_HORN,
        [TRIGGER_OPEN] = SOUND_COUNT,      [TRIGGER_SHUT] = SOUND_COUNT,
        [TRIGGER_GIVE] = SOUND_MESSAGE,    [TRIGGER_BETRAY] = SOUND_OMEN};
    return SOUNDS[trigger->kind];
}

/* Returns whether the newest army from a vertex set out on a river way. */
static bool left_by_boat(const Scene *scene, int vertex)
{
    for (int a = scene->columns.last_seen.count - 1; a >= 0; a--) {
        const Army *army = &scene->columns.last_seen.items[a];
        if (army->from == vertex)
            return scene->stage.level->edges.items[army->edge].kind == EDGE_RIVER;
    }
    return false;
}

static const BuildingPresentation *building_at(const Scene *scene, const Event *event)
{
    return building_presentation(scene->stage.level->vertices.items[event->vertex].kind);
}

/* Everyone hears it alike. */
static SoundCue common(Sound sound, int vertex)
{
    return (SoundCue){.sound = sound, .vertex = vertex, .gain = 1};
}

/* It is louder when the event is the player's affair. */
static SoundCue tribal(Sound sound, const Event *event, int player)
{
    bool concerned = player != NO_TRIBE && (event->tribe == player || event->rival == player);
    return (SoundCue){.sound = sound, .vertex = event->vertex, .gain = concerned ? 1 : OTHERS_GAIN};
}

static SoundCue weighed(SoundCue cue, int32_t warriors)
{
    cue.gain *= glm_lerp(SCUFFLE_GAIN, 1, fight_weight(warriors));
    return cue;
}

/* The event's amount says how many fight. */
static SoundCue fighting(const Event *event, int player)
{
    Sound sound = event->amount >= HOST ? SOUND_ONSLAUGHT : SOUND_CLASH;
    return weighed(tribal(sound, event, player), event->amount);
}

/* Only the tribe that did it hears it. */
static SoundCue own(Sound sound, const Event *event, int player)
{
    return common(player != NO_TRIBE && event->tribe == player ? sound : SOUND_COUNT,
                  event->vertex);
}

static Sound capture_sound(const Scene *scene, const Event *event, int player)
{
    if (player != NO_TRIBE && event->rival == player)
        return SOUND_LOSS;
    return event->tribe == WILD ? SOUND_COUNT : building_at(scene, event)->capture_sound;
}

/* A great spell that is announced has its own sound only when it lands. */
static Sound spell_sound(const Event *event)
{
    const SpellPresentation *row = spell_presentation(event->spell);
    bool great = spell_is_great(event->spell);
    if (event->kind == EVENT_CAST && event->amount > 0 && great)
        return SOUND_INVOCATION;
    bool heard = row->sounds_each_strike
                     ? event->kind == EVENT_SPELL_HIT || event->kind == EVENT_ARMY_HIT
                     : event->kind == EVENT_CAST || (event->kind == EVENT_SPELL_LANDED && great);
    return heard ? row->sound : SOUND_COUNT;
}

SoundCue cue_of_event(const Scene *scene, const Event *event, int player)
{
    switch (event->kind) {
    case EVENT_SENT:
        return own(left_by_boat(scene, event->vertex) ? SOUND_BOAT : SOUND_SEND, event, player);
    case EVENT_REINFORCED:
        return own(SOUND_REINFORCE, event, player);
    case EVENT_SUPPLY_CUT:
    case EVENT_HALTED:
        return own(SOUND_REFUSE, event, player);
    case EVENT_ROAD_FIGHT:
        return fighting(event, player);
    case EVENT_ASSAULT:
        return weighed(tribal(building_at(scene, event)->assault_sound, event, player),
                       event->amount);
    case EVENT_CAPTURED:
        return tribal(capture_sound(scene, event, player), event, player);
    case EVENT_UPGRADED:
        return tribal(building_at(scene, event)->upgrade_sound, event, player);
    case EVENT_STORM_HIT:
        return tribal(SOUND_THUNDER, event, player);
    case EVENT_VOLLEY:
        return tribal(SOUND_VOLLEY, event, player);
    case EVENT_TOLL:
        return tribal(SOUND_RUSALKA, event, player);
    case EVENT_CAST:
    case EVENT_SPELL_LANDED:
    case EVENT_SPELL_HIT:
    case EVENT_ARMY_HIT:
        return common(spell_sound(event), event->vertex);
    case EVENT_EDGE_CLOSED:
    case EVENT_EDGE_OPENED:
        return common(closure_sound(event), event->vertex);
    case EVENT_DRAGON_FLIES:
        return common(SOUND_DRAGON_ROAR, event->vertex);
    case EVENT_DRAGON_RAID:
        return common(SOUND_DRAGON_RAID, event->vertex);
    case EVENT_DRAGON_SLAIN:
        return common(SOUND_DRAGON_DEATH, event->vertex);
    case EVENT_TRIGGERED:
        return common(trigger_sound(&scene->stage.level->triggers.items[event->index]),
                      event->vertex);
    case EVENT_DRAGON_BAITED:
    case EVENT_OBJECTIVE_MET:
        return common(SOUND_OBJECTIVE, NO_VERTEX);
    case EVENT_TRIBE_OUT:
    case EVENT_SURRENDERED:
        return common(SOUND_TRIBE_OUT, NO_VERTEX);
    case EVENT_HELD:
    case EVENT_CEDED:
    case EVENT_SUPPLY_LOST:
    case EVENT_SPELL_GAVE:
    case EVENT_SPELL_RAISED:
    case EVENT_SPELL_LIFTED:
    case EVENT_SPELL_DROPPED:
    case EVENT_ARMY_CHARMED:
    case EVENT_SPELL_ENDED:
    case EVENT_GIFT:
    case EVENT_CHARM:
    case EVENT_OBJECTIVE_FAILED:
        break;
    }
    return common(SOUND_COUNT, NO_VERTEX);
}

SoundCue cue_of_charge(const Sim *sim, const Army *army, int player)
{
    Event charge = {.tribe = army->owner,
                    .rival = sim->vertices[army->to].owner,
                    .vertex = army->to,
                    .amount = army->size};
    return fighting(&charge, player);
}

static void play(Audio *audio, const Scene *scene, SoundCue cue)
{
    if (cue.sound != SOUND_COUNT)
        sound_at_vertex(audio, scene, cue.sound, cue.vertex, cue.gain);
}

void sounds_for_events(Audio *audio, const Scene *scene, const Sim *sim, const EventList *events,
                       int player)
{
    for (int i = 0; audio && i < events->count; i++)
        play(audio, scene, cue_of_event(scene, &events->items[i], player));
    for (int i = 0; i < scene->assaults.charging.count; i++)
        play(audio, scene, cue_of_charge(sim, &scene->assaults.charging.items[i], player));
}

void sounds_for_land(Audio *audio, const Scene *scene)
{
    if (!audio)
        return;
    const Camera *camera = &scene->viewport.camera;
    float earshot = (float)camera->width / camera->scale / 4;
    const Land *land = scene->land;
    bool raining = land->weather == WEATHER_RAIN;
    bool hushed = land->season == SEASON_WINTER || land->time == TIME_NIGHT ||
                  land->form->cover.barren || raining;
    /* Rain is heard as running water. */
    float water = fmaxf(land_wetness(land, camera->centre, earshot), raining ? 0.8F : 0);
    audio_set_ambience(audio, hushed ? 0.3F : 1, water);
}
