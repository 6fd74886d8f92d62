#ifndef SCREENS_SOUNDS_H
#define SCREENS_SOUNDS_H

/* What a scene sounds like. `audio` may be NULL. */

#include "platform/audio.h"
#include "view/scene.h"

/* The sounds of a list's events from `first` on, as heard by `player`, who may be NO_TRIBE. */
void sounds_for_events(Audio *audio, const Scene *scene, const EventList *events, int first,
                       int player);

/* Placed left or right as the vertex is, and fainter if it is out of view. */
void sound_at_vertex(Audio *audio, const Scene *scene, Sound sound, int vertex, float gain);

void sounds_for_land(Audio *audio, const Scene *scene);

#endif
