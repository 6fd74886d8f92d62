#ifndef SCREENS_EDITOR_EDITOR_H
#define SCREENS_EDITOR_EDITOR_H

/* The editor's state, and the parts that its files share. Private to this folder. */

#include "base/language.h"
#include "level_edit/move.h"
#include "level_edit/script.h"
#include "screens/editor/map/board.h"
#include "screens/editor/sidebar/form.h"
#include "screens/hud/map_control.h"
#include "screens/screens.h"
#include "ui/scroll.h"

enum { FRAME_GAP = 8, PADDING = 10, BAR_HEIGHT = 54, PALETTE_WIDTH = 156, SIDEBAR_WIDTH = 340 };
enum { HINT_HEIGHT = 54 };

typedef enum { TOOL_SELECT, TOOL_ERASE, TOOL_BUILD, TOOL_JOIN, TOOL_LAKE, TOOL_RIVER } Tool;

typedef enum {
    TAB_SELECTION,
    TAB_TRIBES,
    TAB_STORY,
    TAB_LAND,
    TAB_RULES,
    TAB_GOALS,
    TAB_EVENTS,
    TAB_PROBLEMS,
    TAB_COUNT,
} Tab;

typedef enum {
    GESTURE_NONE,
    GESTURE_PRESS,
    GESTURE_MOVE,
    GESTURE_BOX,
    GESTURE_JOIN,
    GESTURE_LAKE,
    GESTURE_RIVER,
} GestureKind;

typedef struct {
    GestureKind kind;
    Thing thing; /* What it began on, or has made. */
    vec2s start; /* On the map, which may move under it. */
    Move move;
} Gesture;

/* The first of two clicks that do what a drag does. */
typedef struct {
    bool set;
    int vertex;
    Point at;
} Anchor;

typedef struct {
    Screen screen;
    Game *game;
    Document *document;
    OwnLevel file;        /* Its paths: the levels have gone to the document. */
    int64_t file_time;    /* When that last changed; 0 if there is no such file. */
    const char *greeting; /* What the author has yet to be told, or NULL. */
    uint64_t drafted;     /* The revision that the draft holds, or that needs none. */

    Board board;
    MapControl map;
    Tool tool;
    VertexKind building;
    EdgeKind way;
    bool snaps;
    bool over_map; /* Whether the pointer is. */
    Thing pointed;
    Gesture gesture;
    Anchor anchor;

    Tab tab;
    Scroll scroll;
    FormEntry typed;
    int focus;            /* As the last frame began. */
    int open_tribe;       /* NO_TRIBE if none is unfolded. */
    ClauseAt open_clause; /* Its index is -1 if none is. */
    const Field *picking; /* The field of that clause which clicks on the map fill in. */
    int adding;           /* The Section whose kinds are on offer, or -1. */
    bool leaving;         /* Without its unsaved work, which the author has given up. */
} Editor;

void editor_show_tab(Editor *editor, Tab tab);
void editor_refuse(Editor *editor, const char *why);

/* Ends whatever is half done, since the indices that it holds may be about to change. */
void editor_settle(Editor *editor);

/* actions.c: what the top bar's buttons do. */
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);
void editor_copy(Editor *editor);
void editor_paste(Editor *editor);
void editor_delete(Editor *editor);
void editor_play(Editor *editor);
void editor_try_fairness(Editor *editor);

/* Both go to the main menu, or else end the program. Only the first asks about unsaved work. */
void editor_leave(Editor *editor, bool quitting);
void editor_close(Editor *editor, bool quitting);

/* keeping.c */
void editor_save(Editor *editor); /* Asks first if another program has changed the file. */
void editor_save_over(Editor *editor);
bool editor_would_lose_work(const Editor *editor);
bool editor_file_is_shipped(const Editor *editor);
void editor_save_as_new(Editor *editor);
void editor_keep_draft(Editor *editor);
void editor_watch_file(Editor *editor);

/* gesture.c */
void gesture_update(Editor *editor);
bool gesture_cancel(Editor *editor); /* Returns whether there was one. */
bool tool_shows_waters(const Editor *editor);

/* Where the present tool would put something, after snapping. */
Point gesture_target(const Editor *editor);

/* overlay.c: what the editor draws on the map, under the buildings and over them. */
void overlay_draw_ground(Editor *editor);
void overlay_draw_air(Editor *editor);

/* script_overlay.c: the places that the objectives and the unfolded clause name. */
void script_draw_ground(Editor *editor);
void script_draw_air(Editor *editor);

/* The furniture. Each takes its panel's box. */
void bar_frame(Editor *editor, Rect box);
void palette_frame(Editor *editor, Rect box);
void sidebar_frame(Editor *editor, Rect box);
void hint_draw(Editor *editor, Rect box);

/* tile.c: a button with its label under its icon, or under a building if it has no icon. */
bool tile_button(Ui *ui, Rect box, Button button, VertexKind building);

/* The sidebar's tabs, a file each. */
void selection_tab(Editor *editor, Form *form);
void tribes_tab(Editor *editor, Form *form);
void story_tab(Editor *editor, Form *form);
void land_tab(Editor *editor, Form *form);
void rules_tab(Editor *editor, Form *form);
void goals_tab(Editor *editor, Form *form);
void events_tab(Editor *editor, Form *form);
void problems_tab(Editor *editor, Form *form);

/* clause_form.c */
void clause_form(Editor *editor, Form *form, Clause *clause);
Phrase clause_summary(const Level *level, const Clause *clause);
void clause_pick(Editor *editor, Thing thing);

/* The dialogs that open over the editor. */
Screen *leaving_screen(Editor *editor, bool quitting);
Screen *saving_elsewhere_screen(Editor *editor, Error failure); /* Unset if the file changed. */
Screen *fairness_screen(Document *document, Level *level,
                        JobQueue *jobs); /* Takes the level, which must be finished. */

#endif
