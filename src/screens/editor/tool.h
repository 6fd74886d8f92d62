#ifndef SCREENS_EDITOR_TOOL_H
#define SCREENS_EDITOR_TOOL_H

/* The tool decides what a click or a drag on the map does. */

#include "level/level.h"
#include "level_edit/selection.h"

typedef enum {
    TOOL_SELECT,
    TOOL_ERASE,
    TOOL_BUILD,
    TOOL_JOIN,
    TOOL_LAKE,
    TOOL_RIVER,
    TOOL_RIDGE
} ToolKind;

typedef struct {
    ToolKind kind;
    VertexKind building; /* This is what TOOL_BUILD builds. */
    EdgeKind way;        /* This is what TOOL_JOIN lays. */
    bool snaps;          /* Points go to whole units, and otherwise to tenths. */
} Tool;

/* Returns the kind of course that a tool draws, or THING_NONE. */
static inline ThingKind tool_course(const Tool *tool)
{
    return tool->kind == TOOL_RIVER   ? THING_RIVER
           : tool->kind == TOOL_RIDGE ? THING_RIDGE
                                      : THING_NONE;
}

#endif
