#ifndef SCREENS_SOUNDS_H
#define SCREENS_SOUNDS_H

/* Plays the sounds of a scene. `audio` may be NULL. */

#include "platform/audio/audio.h"
#include "view/scene.h"

typedef struct {
    Sound sound; /* SOUND_COUNT for none. */
    int vertex;  /* NO_VERTEX for one that comes from nowhere in particular. */
    float gain;
} SoundCue;

/* Returns what `player`, who may be NO_TRIBE, hears of an event that the scene has observed. */
SoundCue cue_of_event(const Scene *scene, const Event *event, int player);

/* Returns what is heard as an army reaches the gate that it attacks. */
SoundCue cue_of_charge(const Sim *sim, const Army *army, int player);

/* Plays the events, and the charges that the scene has just observed, as `player` hears them. An
 * onlooker is NO_TRIBE. */
void sounds_for_events(Audio *audio, const Scene *scene, const Sim *sim, const EventList *events,
                       int player);

/* Plays a sound to the left or right as the vertex is, and more faintly if it is out of view. */
void sound_at_vertex(Audio *audio, const Scene *scene, Sound sound, int vertex, float gain);

void sounds_for_land(Audio *audio, const Scene *scene);

#endif
