#ifndef SCREENS_MATCH_ORDER_INPUT_H
#define SCREENS_MATCH_ORDER_INPUT_H

/* Turns what one player picks, on any device, into orders. It holds what has been picked and not
 * yet ordered, and answers each choice with a sound or a reason for refusing it. */

#include "match/match.h"
#include "screens/match/spell_aim.h"
#include "screens/toast.h"
#include "view/scene.h"

/* The aim says what choosing a vertex will do. */
typedef enum { AIM_SEND, AIM_SUPPLY, AIM_SPELL } Aim;

typedef struct {
    MatchRunner *match;
    const Seat *seat;
    Ui *ui;
    Toast *toast;
    const Scene *scene; /* It places the sounds. */

    LIST(int) selection; /* The player's vertices, in the order in which they were picked. */
    int percent;         /* The share of each garrison to send. */
    Aim aim;
    SpellAim cast;
    int pointed_road; /* A spell is being aimed at this edge, unless it is NO_EDGE. */
    int pointed;      /* The vertex under the pointer or the cursor, or NO_VERTEX. */
    bool by_cursor;   /* The keyboard or the controller chose `pointed`. */
    OrderList plan;   /* Choosing the pointed vertex would give these orders. */
    Phrase refusal;   /* The last refusal that was shown. */

    /* Upgrade can be pressed again for the vertex that it let go, until another is pointed at. */
    bool can_repeat;
    int upgraded;
} OrderInput;

void order_input_free(OrderInput *input);

/* An onlooker gives no orders, and nor does anyone once the match is over. */
bool order_input_is_active(const OrderInput *input);
bool order_input_owns(const OrderInput *input, int vertex);
bool order_input_has_selected(const OrderInput *input, int vertex);

/* Drops lost vertices from the selection, and works out the plan again. */
void order_input_refresh(OrderInput *input);

void order_input_select(OrderInput *input, int vertex);
void order_input_select_all(OrderInput *input);

/* Acts on a click: carries out the plan for the vertex, or else selects or releases it. With
 * `adding`, one of the player's own joins the selection instead of being sent to. */
void order_input_choose(OrderInput *input, int vertex, bool adding);

/* Casts the spell that is being aimed at the pointed road. */
void order_input_choose_road(OrderInput *input);

/* Returns whether there was anything to cancel. */
bool order_input_cancel(OrderInput *input);

/* Starts or stops aiming a spell. One that has no target is cast at once. */
void order_input_aim_spell(OrderInput *input, Spell spell);

/* Returns the lowest selected vertex, or else the one just upgraded or the pointed one if it is the
 * player's, or NO_VERTEX. */
int order_input_cheapest_upgrade(const OrderInput *input);
void order_input_upgrade(OrderInput *input);

/* Returns whether every selected vertex has a supply route, which order_input_supply would end. */
bool order_input_all_supply(const OrderInput *input);
void order_input_supply(OrderInput *input);

#endif
