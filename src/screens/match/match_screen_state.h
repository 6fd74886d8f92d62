#ifndef SCREENS_MATCH_MATCH_SCREEN_STATE_H
#define SCREENS_MATCH_MATCH_SCREEN_STATE_H

/* The match screen's state, and the parts that its files share. Private to this folder. */

#include "match/forecast.h"
#include "match/pacer.h"
#include "screens/hud/clear_view.h"
#include "screens/hud/map_control.h"
#include "screens/match/guidance.h"
#include "screens/screens.h"

enum { TOOLBAR_HEIGHT = 76 };

#define UNEARNED_TINT 0xFF5C544BU /* For the star of a mark. */

/* What choosing a vertex will do. */
typedef enum { AIM_SEND, AIM_SUPPLY, AIM_SPELL } Aim;

/* What the player has picked, and has yet to order. */
typedef struct {
    LIST(int) selection; /* Own vertices, in the order picked. */
    int percent;
    Aim aim;
    Spell spell;
    int pointed;      /* The vertex under the pointer or the keyboard's cursor, or NO_VERTEX. */
    bool by_keyboard; /* Which of the two it is. */
    OrderList plan;   /* What choosing the pointed vertex would order. */
    Phrase refusal;   /* The last that was shown. */
} OrderInput;

typedef enum { GESTURE_NONE, GESTURE_PRESS, GESTURE_DRAG, GESTURE_BOX } GestureKind;

typedef struct {
    GestureKind kind;
    MouseButton button;
    int vertex;  /* Where it began, or NO_VERTEX. */
    vec2s start; /* On the map, which may move under it. */
} Gesture;

/* What the rules foresee, kept until the match or the plan changes. */
typedef struct {
    Forecaster forecaster;
    uint64_t of_match, of_plan;
    bool *doomed;
    Refusal refusal; /* ACCEPTED if any of the plan's orders would be. */
    Forecast forecast;
} Outlook;

typedef struct {
    Screen screen;
    Game *game;
    Match *match;
    const Sim *sim;
    int player; /* NO_TRIBE when only watching. */
    MatchOptions options;
    Scene *scene;
    MapControl map;
    OrderInput order_input;
    Gesture gesture;
    Outlook outlook;
    ClearView view;
    Lessons lessons;
    Notifications notifications;
    MissionResult earlier_best; /* Before this match. */

    Pacer pacer;
    bool halted;     /* The tactical pause: time stands, and orders can be given. */
    bool surveying;  /* It has yet to begin, and the field is on show. */
    bool just_shown; /* The time since the last frame was spent on another screen. */
    bool over;       /* Its outcome is known and has been kept. */
    float seconds_over;
    float seconds_unsaved;
    uint64_t saved_version;
    bool wants_picture; /* It has been saved since its picture was. */
} MatchScreen;

/* match_screen.c */
void match_screen_observe(MatchScreen *self, int first_event);
uint64_t match_screen_version(const MatchScreen *self); /* Changes with every tick and order. */
void match_screen_set_difficulty(MatchScreen *self, Difficulty difficulty);
void match_screen_restart(MatchScreen *self);
void match_screen_go_back(MatchScreen *self); /* To the screen where such a match is chosen. */

/* keeping.c */
void match_screen_autosave(MatchScreen *self, float seconds);
void match_screen_save(MatchScreen *self);
void match_screen_abandon(MatchScreen *self);
void match_screen_save_picture(MatchScreen *self, SaveSlot *slot);
void match_screen_write_record(MatchScreen *self);

/* commander.c */
bool order_input_owns(const MatchScreen *self, int vertex);
bool order_input_has_selected(const OrderInput *order_input, int vertex);
void order_input_select(MatchScreen *self, int vertex);
void order_input_select_all(MatchScreen *self);
void order_input_choose(MatchScreen *self, int vertex, bool adding);
bool order_input_cancel(
    OrderInput *order_input); /* Returns whether there was anything to cancel. */
void order_input_aim_spell(MatchScreen *self, Spell spell);
int order_input_cheapest_upgrade(const MatchScreen *self);
void order_input_upgrade(MatchScreen *self);
bool order_input_all_supply(const MatchScreen *self);
void order_input_supply(MatchScreen *self);
void order_input_refresh(MatchScreen *self);

/* pointer.c, cursor.c */
void pointer_update(MatchScreen *self);
void cursor_update(MatchScreen *self);
void cursor_draw(Canvas *canvas, Rect vertex_box);
void cursor_draw_prompts(MatchScreen *self);

/* outlook.c */
void outlook_refresh(MatchScreen *self);

/* overlay.c, toolbar.c */
void overlay_frame(MatchScreen *self);
void overlay_captions(MatchScreen *self); /* After the panels, which they avoid. */
void toolbar_frame(MatchScreen *self);

/* toolbar_layout.c: the box of the control for a key, which has no size if there is none. */
Rect toolbar_box(const MatchScreen *self, Key key);
Key key_of_spell(Spell spell);

/* How high the toolbar stands within this distance of the window's sides. */
float toolbar_height_over(const MatchScreen *self, float distance);

/* room.c: a box's place, near the one wanted, that hides least of the places and of the panels
 * drawn so far. */
typedef struct {
    Rect box;
    float cost; /* Of what it hides, and of how far it has moved. */
} Room;
Room room_near(const MatchScreen *self, Rect wanted);
Rect room_while_still(const MatchScreen *self,
                      Rect wanted); /* For what is placed in every frame. */

/* lessons.c */
void lessons_start(MatchScreen *self);
void lessons_update(MatchScreen *self, float seconds);
const Clause *lesson_now(const MatchScreen *self); /* NULL for none. */
bool lessons_hold_time(const MatchScreen *self);
void lessons_continue(MatchScreen *self);
void lessons_skip(MatchScreen *self);

/* pointing.c */
void lesson_point(MatchScreen *self);
void lesson_point_at_control(MatchScreen *self);
void objective_point(MatchScreen *self, const Clause *objective); /* It may be NULL. */

/* lesson_card.c */
void lesson_card_frame(MatchScreen *self);

/* tidings.c */
void notifications_start(MatchScreen *self);
void notifications_free(Notifications *notifications);
void notifications_observe(MatchScreen *self, const Event *event);
void notifications_introduce(MatchScreen *self, Piece piece);
float notifications_pace(
    const MatchScreen *self); /* The share of its speed at which time should run. */
void notifications_dismiss(MatchScreen *self);

/* notification_card.c */
void notification_card_frame(MatchScreen *self, float seconds);

/* introduction.c: the pieces that are new to the player, before the match or as it runs. */
void introduce_on_pages(MatchScreen *self);
void introduce_in_passing(MatchScreen *self);

/* aims.c */
bool has_marks(const Level *level); /* Other than the win. */
Phrase words_for_mark(const Level *level, MissionMark mark);
float aims_height(Canvas *canvas, float width, const MatchScreen *self);
void aims_draw(Canvas *canvas, Rect box, const MatchScreen *self);
void difficulty_control(MatchScreen *self, Rect box); /* Nothing, outside the campaign. */

/* result_marks.c: `seconds` are since the screen opened. */
void result_marks_frame(MatchScreen *self, Rect box, float seconds);

/* briefing.c: the level's story over who is on which side, and its aims beside them. */
float briefing_aims_room(const MatchScreen *self); /* The width that the aims take, or 0. */
float briefing_height(Canvas *canvas, float width, const MatchScreen *self);
void briefing_draw(Canvas *canvas, Rect box, const MatchScreen *self);

/* The screens that open over a match. */
Screen *briefing_screen(MatchScreen *self);
Screen *pause_screen(MatchScreen *self);
Screen *messages_screen(const MatchScreen *self);
Screen *save_screen(MatchScreen *self);
Screen *result_screen(MatchScreen *self);

#endif
