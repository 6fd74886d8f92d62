#include "support/easel.h"
#include "ui/button.h"

/* Laid out like the campaign:  0 1 2
 *                              3 4 5
 *                              6      */
enum { BUTTONS = 7, COLUMNS = 3, DISABLED = 5, PITCH = 100 };

typedef struct {
    Ui ui;
    Input input;
    Uint16 modifiers;
    int pressed;
} Page;

static void frame_after(Page *page, SDL_Event event)
{
    input_begin_frame(&page->input);
    input_add(&page->input, &event);
    ui_begin_frame(&page->ui, &page->input, 1, 0);
    page->pressed = NO_CONTROL;
    for (int i = 0; i < BUTTONS; i++) {
        int row = i / COLUMNS;
        Rect box = {(float)(i % COLUMNS * PITCH), (float)(row * PITCH), PITCH - 10, PITCH - 10};
        if (ui_button(&page->ui, box, (Button){"Go", .disabled = i == DISABLED, .tip = "Go"}))
            page->pressed = i;
    }
    ui_end_frame(&page->ui);
}

static Page page_on(Easel *easel)
{
    return (Page){.ui = {.canvas = easel->canvas, .held = NO_CONTROL, .hovered = NO_CONTROL}};
}

static void press(Page *page, SDL_Scancode key)
{
    frame_after(page,
                (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {key, .mod = page->modifiers}}});
}

static int focus_after(Page *page, int from, SDL_Scancode key)
{
    page->ui.focus = from;
    press(page, key);
    return page->ui.focus;
}

static void mouse(Page *page, Uint32 type, int over)
{
    SDL_MouseButtonEvent event = {.type = type,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = over % COLUMNS * PITCH + PITCH / 2,
                                  .y = over / COLUMNS * PITCH + PITCH / 2};
    frame_after(page, (SDL_Event){.button = event});
}

ON_EASEL(arrows_go_to_the_nearest_and_wrap_only_up_and_down)
{
    static const int RIGHTWARDS[BUTTONS] = {1, 2, 2, 4, 5, 5, 4};
    static const int LEFTWARDS[BUTTONS] = {0, 0, 1, 3, 3, 4, 6};
    static const int DOWNWARDS[BUTTONS] = {3, 4, 5, 6, 6, 6, 0};
    static const int UPWARDS[BUTTONS] = {6, 6, 5, 0, 1, 2, 3};
    Page page = page_on(easel);
    for (int from = 0; from < BUTTONS; from++) {
        assert_int_equal(focus_after(&page, from, SDL_SCANCODE_RIGHT), RIGHTWARDS[from]);
        assert_int_equal(focus_after(&page, from, SDL_SCANCODE_LEFT), LEFTWARDS[from]);
        assert_int_equal(focus_after(&page, from, SDL_SCANCODE_DOWN), DOWNWARDS[from]);
        assert_int_equal(focus_after(&page, from, SDL_SCANCODE_UP), UPWARDS[from]);
    }
    ui_free(&page.ui);
}

ON_EASEL(tab_visits_each_in_turn_and_shift_goes_back)
{
    Page page = page_on(easel);
    for (int from = 0; from < BUTTONS; from++)
        assert_int_equal(focus_after(&page, from, SDL_SCANCODE_TAB), (from + 1) % BUTTONS);
    page.modifiers = KMOD_LSHIFT;
    for (int to = 0; to < BUTTONS; to++)
        assert_int_equal(focus_after(&page, (to + 1) % BUTTONS, SDL_SCANCODE_TAB), to);
    ui_free(&page.ui);
}

ON_EASEL(enter_and_space_press_the_focused_button_unless_it_is_disabled)
{
    Page page = page_on(easel);
    for (int i = 0; i < BUTTONS; i++) {
        focus_after(&page, i, i % 2 ? SDL_SCANCODE_RETURN : SDL_SCANCODE_SPACE);
        assert_int_equal(page.pressed, i == DISABLED ? NO_CONTROL : i);
    }
    ui_free(&page.ui);
}

ON_EASEL(a_click_must_end_where_it_began_and_a_resting_pointer_leaves_the_focus_alone)
{
    Page page = page_on(easel);
    mouse(&page, SDL_MOUSEBUTTONDOWN, 1);
    mouse(&page, SDL_MOUSEBUTTONUP, 2);
    assert_int_equal(page.pressed, NO_CONTROL);
    mouse(&page, SDL_MOUSEBUTTONDOWN, 4);
    mouse(&page, SDL_MOUSEBUTTONUP, 4);
    assert_int_equal(page.pressed, 4);
    press(&page, SDL_SCANCODE_UP);
    press(&page, SDL_SCANCODE_RETURN);
    assert_int_equal(page.pressed, 1);
    ui_free(&page.ui);
}

static void point(Page *page, int x)
{
    frame_after(page, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = PITCH / 2}});
}

ON_EASEL(a_click_dismisses_a_tooltip_but_not_that_of_the_next_button)
{
    Page page = page_on(easel);
    page.ui.arrival = 1;
    mouse(&page, SDL_MOUSEBUTTONDOWN, 0);
    mouse(&page, SDL_MOUSEBUTTONUP, 0);
    point(&page, PITCH / 3);
    assert_true(page.ui.tooltip_dismissed);
    point(&page, PITCH + PITCH / 3);
    assert_false(page.ui.tooltip_dismissed);
    ui_free(&page.ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(arrows_go_to_the_nearest_and_wrap_only_up_and_down),
        WITH_EASEL(tab_visits_each_in_turn_and_shift_goes_back),
        WITH_EASEL(enter_and_space_press_the_focused_button_unless_it_is_disabled),
        WITH_EASEL(a_click_must_end_where_it_began_and_a_resting_pointer_leaves_the_focus_alone),
        WITH_EASEL(a_click_dismisses_a_tooltip_but_not_that_of_the_next_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
