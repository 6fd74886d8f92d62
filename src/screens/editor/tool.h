#ifndef SCREENS_EDITOR_TOOL_H
#define SCREENS_EDITOR_TOOL_H

/* The tool decides what a click or a drag on the map does. */

#include "level/level.h"

typedef enum { TOOL_SELECT, TOOL_ERASE, TOOL_BUILD, TOOL_JOIN, TOOL_LAKE, TOOL_RIVER } ToolKind;

typedef struct {
    ToolKind kind;
    VertexKind building; /* This is what TOOL_BUILD builds. */
    EdgeKind way;        /* This is what TOOL_JOIN lays. */
    bool snaps;          /* Points go to whole units, and otherwise to tenths. */
} Tool;

#endif
