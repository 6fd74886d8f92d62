#ifndef TESTS_APP_RIG_HANDS_H
#define TESTS_APP_RIG_HANDS_H

/* A player's hands on a rig, with one device at a time. Places are in points. */

#include "rig.h"

/* Whether a device points at things, and does not step from one to the next. */
bool hand_points(Device device);

void hand_plug_pad(Rig *rig);
void hand_unplug_pad(Rig *rig);

/* A key, or a button or trigger of the virtual controller. */
void hand_hold(Rig *rig, Code code, bool down);
void hand_strike(Rig *rig, Chord chord);

/* Leans a stick and leaves it there. */
void hand_lean(Rig *rig, int stick, vec2s lean);

/* `type` is SDL's for a finger: down, motion or up. */
void hand_finger(Rig *rig, Uint32 type, int finger, vec2s at);

/* The left button, the first finger, or the pointer that is being steered. */
void hand_down(Rig *rig, Device device, vec2s at);
void hand_move(Rig *rig, Device device, vec2s at);
void hand_up(Rig *rig, Device device, vec2s at);
void hand_click(Rig *rig, Device device, vec2s at);

/* These do not wait, as the other strikes and clicks do, for a new screen to be ready. */
void hand_strike_hastily(Rig *rig, Code code);
void hand_click_hastily(Rig *rig, Device device, vec2s at);

/* The rest take any device, and use nothing else. */

/* By its chord, or else its button in the toolbar. */
void hand_key(Rig *rig, Device device, Key key);
void hand_button(Rig *rig, Device device, const char *name);
void hand_choose(Rig *rig, Device device, int vertex);

/* Drags where the device can, and otherwise chooses one and then the other. */
void hand_send(Rig *rig, Device device, int from, int to);

#endif
