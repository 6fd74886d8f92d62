/* The editor's rows, typed in, and the scrolling column that holds them. */

#include "screens/editor/sidebar/form.h"
#include "screens/editor/wording.h"
#include "support/controls.h"
#include "support/easel.h"
#include "ui/scroll.h"

enum { STORY_BYTES = 60, FILLER_ROWS = 20 };

static const Rect PANEL = {100, 100, 300, 300};

typedef struct {
    Ui ui;
    Input input;
    Scroll scroll;
    FormEntry typed;
    int ticks, presses;
    char *story;
} Panel;

static void send(Panel *panel, SDL_Event event)
{
    Ui *ui = &panel->ui;
    input_begin_frame(&panel->input);
    input_add(&panel->input, &event);
    canvas_begin_frame(ui->canvas, false);
    ui_begin_frame(ui, &panel->input, 1, 0);
    SidebarForm form = {
        .ui = ui, .entry = &panel->typed, .column = ui_scroll_begin(ui, &panel->scroll, PANEL)};
    form_int(&form, "Time", &panel->ticks,
             range_or_unset(time_range(10, 6000, 100), "Never", 0, 600));
    form_story(&form, "Story", &panel->story, STORY_BYTES, "");
    for (int i = 0; i < FILLER_ROWS; i++)
        panel->presses += form_button(&form, phrase("Row %d", i + 1).text, NULL);
    ui_scroll_end(ui, &panel->scroll, form.column);
    ui_end_frame(ui);
}

static void press(Panel *panel, SDL_Scancode key)
{
    send(panel, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = key}});
    send(panel, (SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = key}});
}

static void type(Panel *panel, const char *text)
{
    for (int at = 0; text[at]; at = text_letter_after(text, at)) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        memcpy(event.text.text, text + at, (size_t)(text_letter_after(text, at) - at));
        send(panel, event);
    }
}

static void focus(Panel *panel, const char *name)
{
    send(panel, (SDL_Event){0});
    panel->ui.focus = control_index(&panel->ui, name);
    send(panel, (SDL_Event){0});
    send(panel, (SDL_Event){0});
}

static Panel *open_panel(const Easel *easel, const char *focused)
{
    Panel *panel = NEW(Panel);
    panel->ui.canvas = easel->canvas;
    focus(panel, focused);
    return panel;
}

static void close_panel(Panel *panel)
{
    form_entry_clear(&panel->typed);
    ui_free(&panel->ui);
    free(panel->story);
    free(panel);
}

ON_EASEL(a_time_is_typed_as_people_write_it)
{
    static const struct {
        const char *typed;
        int ticks;
    } CASES[] = {{"90", 1800}, {"1:30", 1800}, {"1,5", 30}, {"2.25 s", 45}};
    Panel *panel = open_panel(easel, "Time");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        type(panel, CASES[i].typed);
        assert_int_equal(panel->ticks, CASES[i].ticks);
        press(panel, SDL_SCANCODE_RETURN);
    }
    press(panel, SDL_SCANCODE_BACKSPACE);
    assert_int_equal(panel->ticks, 0);
    focus(panel, "plus");
    press(panel, SDL_SCANCODE_RETURN);
    press(panel, SDL_SCANCODE_RETURN);
    assert_int_equal(panel->ticks, 700);
    close_panel(panel);
}

ON_EASEL(a_story_is_edited_by_lines_and_whole_letters)
{
    Panel *panel = open_panel(easel, "Story");
    type(panel, "Łęg");
    press(panel, SDL_SCANCODE_RETURN);
    type(panel, "Вісла");
    press(panel, SDL_SCANCODE_UP);
    press(panel, SDL_SCANCODE_HOME);
    press(panel, SDL_SCANCODE_DELETE);
    press(panel, SDL_SCANCODE_DOWN);
    press(panel, SDL_SCANCODE_END);
    press(panel, SDL_SCANCODE_BACKSPACE);
    assert_string_equal(panel->story, "ęg\nВісл");
    for (int i = 0; i < STORY_BYTES; i++)
        type(panel, "ż");
    assert_int_equal(strlen(panel->story), STORY_BYTES);
    assert_true(text_ends_with(panel->story, "żż"));

    /* One long word has been broken over lines, and from the last the focus goes on. */
    press(panel, SDL_SCANCODE_DOWN);
    assert_int_equal(panel->ui.focus, control_index(&panel->ui, "Row 1"));
    close_panel(panel);
}

ON_EASEL(copying_nothing_leaves_the_clipboard_alone)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_SetClipboardText("Wawel");
    Panel *panel = open_panel(easel, "Story");
    type(panel, "To ");
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_C, SDL_SCANCODE_X, SDL_SCANCODE_V};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        send(panel, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {KEYS[i], .mod = KMOD_LCTRL}}});
    assert_string_equal(panel->story, "To Wawel");
    close_panel(panel);
    SDL_Quit();
}

ON_EASEL(what_is_scrolled_away_is_neither_drawn_nor_pressed)
{
    Panel *panel = open_panel(easel, "Row 1");
    assert_true(rect_encloses(rect_inset(PANEL, -1, -1), easel_take_ink(easel)));
    vec2s hidden = rect_centre(control_named(&panel->ui, "Row 10")->box);
    assert_false(rect_holds(PANEL, hidden));
    for (Uint32 kind = SDL_MOUSEBUTTONDOWN; kind <= SDL_MOUSEBUTTONUP; kind++)
        send(panel, (SDL_Event){.button = {kind, .button = SDL_BUTTON_LEFT, .x = (int)hidden.x,
                                           .y = (int)hidden.y}});
    assert_int_equal(panel->presses, 0);
    focus(panel, "Row 20");
    assert_true(rect_encloses(PANEL, control_named(&panel->ui, "Row 20")->box));
    close_panel(panel);
}

TEST(every_clause_and_field_has_its_words)
{
    for (ClauseKind kind = 0; kind < CLAUSE_KIND_COUNT; kind++) {
        assert_non_null(CLAUSE_TOPICS[kind].title);
        FOR_EACH_FIELD (field, kind) {
            assert_non_null(field_words(field));
            bool can_be_none = !field->required && field->type >= FIELD_TRIBE;
            assert_true(!can_be_none || field_words(field)->when_unset);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(a_time_is_typed_as_people_write_it),
        WITH_EASEL(a_story_is_edited_by_lines_and_whole_letters),
        WITH_EASEL(copying_nothing_leaves_the_clipboard_alone),
        WITH_EASEL(what_is_scrolled_away_is_neither_drawn_nor_pressed),
        cmocka_unit_test(every_clause_and_field_has_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
