#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

/* Every screen that can be gone to. Only navigation.c makes them: a screen calls game_go. */

#include "screens/match/match_screen.h"

Screen *main_menu_screen(Game *game);
Screen *campaign_screen(Game *game);
Screen *saga_screen(Game *game);
Screen *river_screen(Game *game, SagaSlot slot);
Screen *skirmish_screen(Game *game);
Screen *settings_screen(Game *game);
Screen *library_screen(Game *game);
Screen *help_screen(Game *game);
Screen *help_screen_for(const Rules *rules); /* It quotes these rules in place of the usual. */
Screen *codex_screen(Game *game);
Screen *hall_screen(void);
Screen *chronicle_screen(void);

Screen *join_screen(Game *game);
Screen *no_server_screen(void);
Screen *lobby_screen(void);

Screen *my_levels_screen(Game *game);
Screen *new_level_screen(Game *game);

/* Takes `own`. With no level in it, the editor starts on empty land. */
Screen *editor_screen(Game *game, OwnLevel own);

bool screen_is_editor(const Screen *screen);

/* The screen must be an editor. */
const Stage *editor_screen_stage(const Screen *screen);

/* Opens a kept match, or else shows why not and returns false. */
bool resume_save(Game *game, const Save *save);

/* Both take the replay. The first plays it from the start. The second waits for the player to take
 * command. The timeline marks `turning_tick`, and looks for it if it is 0. */
Screen *replay_screen(Game *game, Replay *replay, int32_t turning_tick);
Screen *rewind_screen(Game *game, const Destination *rewind);

#endif
