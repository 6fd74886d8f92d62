#ifndef VIEW_PRESENTATION_DEMO_SHORTHAND_H
#define VIEW_PRESENTATION_DEMO_SHORTHAND_H

/* Macros for writing a DemoScript. Places are known by their position in it, from 0. */

#include "base/language.h"
#include "view/presentation/help_page.h"

/* clang-format off */
#define PLACE(type, x, y, tier, warriors, tribe) \
    {.at = {x, y}, .kind = KIND_##type, .level = (tier), .garrison = (warriors), .owner = (tribe)}
#define ROAD(one, other) {.a = (one), .b = (other)}

/* A cue takes its kind, its length in ticks, and any other fields. */
#define CUES(...) .cues = (const Cue[]){__VA_ARGS__, {.kind = CUE_END}}
#define CUE(what, ...) {.kind = CUE_##what, .ticks = __VA_ARGS__}

/* Each of these is the order of a cue. */
#define SEND(share) .order = {.kind = ORDER_SEND, .percent = (share)}
#define MARCH(who, source, target, share) \
    .order = {.kind = ORDER_SEND, .tribe = (who), .percent = (share), .from = (source), .to = (target)}
#define UPGRADE .order.kind = ORDER_UPGRADE
#define CAST(name) .order = {.kind = ORDER_CAST, .spell = SPELL_##name}
#define CAST_FROM(name, source) .order = {.kind = ORDER_CAST, .spell = SPELL_##name, .from = (source)}

/* These are whole cues: time passes, a tribe sends everyone, or the hand aims and casts a spell. */
#define WATCH(length, words) CUE(WATCH, length, .caption = (words))
#define GO(length, who, from, to, words) \
    CUE(ORDER, length, MARCH(DEMO_##who, from, to, 100), .caption = (words))
#define AIM(spell, target, words) \
    CUE(POINT, 44, .place = (target), CAST(spell), .caption = (words)), CUE(COMMAND, 8, CAST(spell))
#define AIM_BETWEEN(spell, source, target, words) \
    CUE(POINT, 30, .place = (source), CAST_FROM(spell, source), .caption = (words)), \
    CUE(POINT, 30, .place = (target), CAST_FROM(spell, source)), \
    CUE(COMMAND, 8, CAST_FROM(spell, source))
/* clang-format on */

#endif
