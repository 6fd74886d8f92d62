#ifndef APP_COMMANDS_COMMANDS_H
#define APP_COMMANDS_COMMANDS_H

/* One file defines each of these. */

#include "app/command.h"

extern const Command ARENA_COMMAND;
extern const Command BENCH_COMMAND;
extern const Command CHECK_COMMAND;
extern const Command EDIT_COMMAND;
extern const Command GENERATE_COMMAND;
extern const Command JOIN_COMMAND;
extern const Command MENU_COMMAND;
extern const Command PLAY_COMMAND;
extern const Command RENDER_COMMAND;
extern const Command SAGA_COMMAND;
extern const Command SCHEMA_COMMAND;
extern const Command SERVE_COMMAND;
extern const Command SHARE_COMMAND;
extern const Command SIM_COMMAND;
extern const Command TIDY_COMMAND;
extern const Command WATCH_COMMAND;
extern const Command WORLD_COMMAND;

#endif
