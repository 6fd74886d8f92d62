#include "monkey.h"

enum { ONE_SEEN_IN = 20, MOST_SHRINKING = 80 };

int monkey_roll(Monkey *monkey, int sides)
{
    return random_below(&monkey->random, sides);
}

static void note_screen(Monkey *monkey)
{
    const char *title = sitting_screen(&monkey->sitting);
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        if (strcmp(title, SCREENS[i]) == 0) {
            monkey->visits[i]++;
            return;
        }
    }
    fail_msg("SCREENS lacks \"%s\"", title);
}

void monkey_send(Monkey *monkey, SDL_Event event)
{
    static const double FRAME_SECONDS[] = {0, 0.016, 0.016, 0.1, 0.25, 30};
    if (!monkey->running)
        return;
    double elapsed = FRAME_SECONDS[monkey_roll(monkey, COUNT_OF(FRAME_SECONDS))];
    bool seen = monkey->watched && monkey_roll(monkey, ONE_SEEN_IN) == 0;
    monkey->running = sitting_send(&monkey->sitting, event, elapsed, !seen);
    monkey->sent++;
    if (monkey->running)
        note_screen(monkey);
}

void monkey_settle(Monkey *monkey)
{
    monkey->sitting.input = (Input){0};
    monkey->modifiers = KMOD_NONE;
    sitting_do(&monkey->sitting, (SDL_Event){0});
}

static vec2s point_in(Monkey *monkey, Rect box)
{
    float x = random_between(&monkey->random, box.x, box.x + box.w);
    return VEC2(x, random_between(&monkey->random, box.y, box.y + box.h));
}

/* In pixels: mostly on a place or a control, and at times outside the window. */
static SDL_Point aim(Monkey *monkey)
{
    const float overshoot = 40;
    const Ui *ui = &monkey->sitting.game->ui;
    vec2s at = point_in(monkey, rect_inset(ui->canvas->bounds, -overshoot, -overshoot));
    const Screen *top = monkey->running ? sitting_top(&monkey->sitting) : NULL;
    if (top && strcmp(top->type->title, "Match") == 0 && monkey_roll(monkey, 3) > 0) {
        const Stage *stage = &match_screen_scene(top)->stage;
        at = stage_vertex(stage, monkey_roll(monkey, stage->level->vertices.count));
    } else if (top && strcmp(top->type->title, "Editor") == 0 && monkey_roll(monkey, 2) > 0) {
        const Stage *stage = editor_screen_stage(top);
        if (stage->level->vertices.count > 0 && monkey_roll(monkey, 3) > 0)
            at = stage_vertex(stage, monkey_roll(monkey, stage->level->vertices.count));
    } else if (ui->controls.count > 0 && monkey_roll(monkey, 6) > 0) {
        at = point_in(monkey, ui->controls.items[monkey_roll(monkey, ui->controls.count)].box);
    }
    return (SDL_Point){(int)(at.x * ui->canvas->scale), (int)(at.y * ui->canvas->scale)};
}

static void send_button(Monkey *monkey, Uint32 type, int button, SDL_Point at)
{
    monkey_send(monkey,
                (SDL_Event){.button = {type, .button = (Uint8)button, .x = at.x, .y = at.y}});
}

static SDL_Point move(Monkey *monkey)
{
    SDL_Point at = aim(monkey);
    monkey_send(monkey, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
    return at;
}

/* A click, a drag, or now and then half of one. */
static void use_mouse(Monkey *monkey)
{
    int button =
        monkey_roll(monkey, 4) > 0 ? SDL_BUTTON_LEFT : 1 + monkey_roll(monkey, SDL_BUTTON_X2);
    SDL_Point at = monkey_roll(monkey, 4) > 0 ? move(monkey) : aim(monkey);
    if (monkey_roll(monkey, 20) > 0)
        send_button(monkey, SDL_MOUSEBUTTONDOWN, button, at);
    while (monkey_roll(monkey, 4) == 0)
        at = move(monkey);
    if (monkey_roll(monkey, 20) > 0)
        send_button(monkey, SDL_MOUSEBUTTONUP, button, at);
}

static void send_key(Monkey *monkey, Uint32 type, SDL_Scancode key, bool repeat)
{
    monkey_send(monkey, (SDL_Event){.key = {type, .repeat = repeat,
                                            .keysym = {key, .mod = monkey->modifiers}}});
}

static void use_keyboard(Monkey *monkey)
{
    static const SDL_Scancode COMMON[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_TAB, SDL_SCANCODE_SPACE, SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT,  SDL_SCANCODE_UP,  SDL_SCANCODE_DOWN,  SDL_SCANCODE_BACKSPACE,
    };
    SDL_Scancode key = monkey_roll(monkey, 2)
                           ? COMMON[monkey_roll(monkey, COUNT_OF(COMMON))]
                           : (SDL_Scancode)monkey_roll(monkey, SDL_SCANCODE_KP_PERIOD);
    send_key(monkey, SDL_KEYDOWN, key, false);
    while (monkey_roll(monkey, 6) == 0)
        send_key(monkey, SDL_KEYDOWN, key, true);
    send_key(monkey, SDL_KEYUP, key, false);
}

static void use_controller(Monkey *monkey)
{
    Uint8 button = (Uint8)(monkey_roll(monkey, 2) ? SDL_CONTROLLER_BUTTON_A
                                                  : monkey_roll(monkey, SDL_CONTROLLER_BUTTON_MAX));
    Uint8 axis = (Uint8)monkey_roll(monkey, SDL_CONTROLLER_AXIS_MAX);
    Sint16 lean = (Sint16)(SDL_JOYSTICK_AXIS_MIN + monkey_roll(monkey, 2 * SDL_JOYSTICK_AXIS_MAX));
    monkey_send(monkey,
                (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = axis, .value = lean}});
    for (Uint32 type = SDL_CONTROLLERBUTTONDOWN; type <= SDL_CONTROLLERBUTTONUP; type++)
        monkey_send(monkey, (SDL_Event){.cbutton = {type, .button = button}});
    monkey_send(monkey, (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = axis}});
}

static void send_finger(Monkey *monkey, Uint32 type, int finger, SDL_Point at)
{
    const SDL_Surface *surface = monkey->sitting.offscreen.surface;
    monkey_send(monkey, (SDL_Event){.tfinger = {type, .fingerId = finger,
                                                .x = (float)at.x / (float)surface->w,
                                                .y = (float)at.y / (float)surface->h}});
}

/* A tap, a drag or a pinch, at times with a finger too many. */
static void use_fingers(Monkey *monkey)
{
    SDL_Point at[MOST_FINGERS + 1];
    int count = monkey_roll(monkey, 3) > 0 ? 1 : 1 + monkey_roll(monkey, COUNT_OF(at));
    for (int finger = 0; finger < count; finger++)
        send_finger(monkey, SDL_FINGERDOWN, finger, at[finger] = aim(monkey));
    while (monkey_roll(monkey, 2) == 0)
        send_finger(monkey, SDL_FINGERMOTION, 0, at[0] = aim(monkey));
    for (int finger = 0; finger < count; finger++)
        send_finger(monkey, SDL_FINGERUP, finger, at[finger]);
}

/* Rarer than the common keys, so that the monkey stays on a screen long enough to do harm. */
static void escape(Monkey *monkey)
{
    send_key(monkey, SDL_KEYDOWN, SDL_SCANCODE_ESCAPE, false);
    send_key(monkey, SDL_KEYUP, SDL_SCANCODE_ESCAPE, false);
}

static void hold_modifier(Monkey *monkey)
{
    static const Uint16 CHOICES[] = {KMOD_LSHIFT, KMOD_LCTRL, KMOD_LALT};
    int choice = monkey_roll(monkey, 3 * COUNT_OF(CHOICES));
    monkey->modifiers = choice < COUNT_OF(CHOICES) ? CHOICES[choice] : KMOD_NONE;
}

static void enter_text(Monkey *monkey)
{
    static const char *const TEXTS[] = {
        "a", " ", "7", "99999999999999999999", "Żółć Вісла 蜂", "%s%n../", "\x1B[2J\n", "\xF0\x9F",
    };
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, TEXTS[monkey_roll(monkey, COUNT_OF(TEXTS))],
                sizeof event.text.text);
    monkey_send(monkey, event);
}

static void turn_wheel(Monkey *monkey)
{
    const float most_notches = 6;
    float notches = random_between(&monkey->random, -most_notches, most_notches);
    monkey_send(monkey, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = notches}});
}

/* The canvas is as large as its surface, which can use less than it has. */
static void resize(Monkey *monkey)
{
    SDL_Surface *surface = monkey->sitting.offscreen.surface;
    surface->w = SITTING_WIDTH - monkey_roll(monkey, MOST_SHRINKING);
    surface->h = SITTING_HEIGHT - monkey_roll(monkey, 2 * MOST_SHRINKING);
    SDL_SetClipRect(surface, NULL);
}

static void disturb(Monkey *monkey)
{
    static const SDL_Event EVENTS[] = {
        {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}},
        {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}},
        {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}},
        {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_RESTORED}},
        {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}},
        {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_SIZE_CHANGED}},
        {.type = SDL_RENDER_DEVICE_RESET},
    };
    SDL_Event event = EVENTS[monkey_roll(monkey, COUNT_OF(EVENTS))];
    if (event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
        resize(monkey);
    monkey_send(monkey, event);
}

void monkey_act(Monkey *monkey)
{
    static const struct {
        void (*action)(Monkey *monkey);
        int percent;
    } HABITS[] = {{use_mouse, 38},    {use_fingers, 8}, {use_controller, 6},
                  {use_keyboard, 34}, {enter_text, 6},  {turn_wheel, 3},
                  {hold_modifier, 3}, {disturb, 1},     {escape, 1}};
    int habit = 0;
    for (int left = monkey_roll(monkey, 100); left >= HABITS[habit].percent; habit++)
        left -= HABITS[habit].percent;
    HABITS[habit].action(monkey);
}
