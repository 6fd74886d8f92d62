#include "ui/input_guard.h"

#define DOUBLE_CLICK_SECONDS 0.4F
#define DOUBLE_CLICK_UNITS 32.0F
#define DOUBLE_PRESS_SECONDS 0.25F
#define REACTION_SECONDS 0.5F

/* Presses that follow one another this closely are one burst, and a burst is ignored whole. */
#define BURST_GAP_SECONDS 0.35F
#define LONGEST_BURST_SECONDS 3.0F

/* Presses wait in the queue during a slow frame, so its whole length must not count. */
#define LONGEST_STEP_SECONDS 0.1F

static float seconds_to_guard(GuardKind kind, Press cause)
{
    switch (kind) {
    case GUARD_SAME_PRESS:
        return cause.by_pointer ? DOUBLE_CLICK_SECONDS : DOUBLE_PRESS_SECONDS;
    case GUARD_EVERY_PRESS:
        return REACTION_SECONDS;
    case GUARD_NOTHING:
        break;
    }
    return 0;
}

void input_guard_raise(InputGuard *guard, GuardKind kind)
{
    *guard = (InputGuard){.kind = kind,
                          .cause = guard->latest,
                          .latest = guard->latest,
                          .latest_is_ignored = true,
                          .ends_at = seconds_to_guard(kind, guard->latest)};
}

bool input_guard_is_fresh(const InputGuard *guard)
{
    return guard->frames <= 1;
}

bool input_guard_is_up(const InputGuard *guard)
{
    return guard->age < guard->ends_at;
}

static bool is_same_press(Press a, Press b)
{
    if (a.by_pointer && b.by_pointer)
        return hypotf(a.at.x - b.at.x, a.at.y - b.at.y) <= DOUBLE_CLICK_UNITS;
    return a.key == b.key;
}

static void judge(InputGuard *guard, Press press)
{
    bool ignores_all = guard->kind == GUARD_EVERY_PRESS;
    guard->latest = press;
    guard->latest_is_ignored =
        input_guard_is_up(guard) && (ignores_all || is_same_press(press, guard->cause));
    if (guard->latest_is_ignored && ignores_all)
        guard->ends_at =
            glm_clamp(guard->age + BURST_GAP_SECONDS, guard->ends_at, LONGEST_BURST_SECONDS);
}

bool input_guard_filter(InputGuard *guard, Input *input, bool touched, float elapsed)
{
    struct InputFrame *now = &input->now;
    guard->frames += input_guard_is_fresh(guard);
    if (input_guard_is_up(guard))
        guard->age += fminf(elapsed, LONGEST_STEP_SECONDS);
    bool by_pointer = now->pressed || touched;
    bool pressed = by_pointer || (now->key && !now->key_repeats);
    if (pressed)
        judge(guard, (Press){.key = now->key, .by_pointer = by_pointer, .at = input->pointer});
    if (guard->kind == GUARD_EVERY_PRESS && input_guard_is_up(guard))
        now->wheel = 0;
    if (!guard->latest_is_ignored)
        return false;
    now->key = 0;
    now->pressed = MOUSE_NONE;
    if (input->held[guard->latest.key])
        now->text[0] = '\0';
    return pressed;
}
