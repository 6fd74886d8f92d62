#include "support/support.h"
#include "ui/button.h"
#include "ui/text_field.h"

enum { WIDTH = 1280, HEIGHT = 720, MOST_BYTES = 8 };

static const Rect FIELD_BOX = {0, 0, 200, 40};
static const Rect BUTTON_BOX = {0, 50, 200, 40};

/* A focused field over a button whose hotkey is Space. */
typedef struct {
    SDL_Surface *surface;
    Ui ui;
    Input input;
    TextField field;
    int presses;
} Form;

static Typing send(Form *form, SDL_Event event)
{
    Ui *ui = &form->ui;
    input_begin_frame(&form->input);
    input_add(&form->input, &event);
    canvas_begin_frame(ui->canvas, false);
    ui_begin_frame(ui, &form->input, 1, 0);
    Typing typing = ui_text_field(ui, FIELD_BOX, &form->field, "Name");
    form->presses += ui_button(ui, BUTTON_BOX, (Button){.label = "Stop", .key = KEY_HALT});
    ui_end_frame(ui);
    return typing;
}

static Typing press(Form *form, SDL_Scancode key)
{
    return send(form, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = key}});
}

static Typing write_text(Form *form, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    return send(form, event);
}

static int open_form(void **state)
{
    Form *form = *state = NEW(Form);
    Error error = {0};
    form->surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 0, SDL_PIXELFORMAT_RGB888);
    form->ui.canvas =
        canvas_create((Display){.surface = form->surface}, DATA_FOLDER, test_jobs(), &error);
    assert_non_null(form->ui.canvas);
    form->field = text_field_create("Wawel", MOST_BYTES, INPUT_LINE);
    ui_reset(&form->ui, 0);
    send(form, (SDL_Event){0});
    return 0;
}

static int close_form(void **state)
{
    Form *form = *state;
    text_field_free(&form->field);
    ui_free(&form->ui);
    canvas_free(form->ui.canvas);
    SDL_FreeSurface(form->surface);
    free(form);
    return 0;
}

static void letters_are_typed_and_erased_whole(void **state)
{
    Form *form = *state;
    assert_false(write_text(form, " ").changed);
    assert_true(write_text(form, "Łódź").changed);
    assert_false(write_text(form, "ż").changed);
    assert_string_equal(form->field.text, "Łódź");
    press(form, SDL_SCANCODE_LEFT);
    press(form, SDL_SCANCODE_LEFT);
    send(form,
         (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_BACKSPACE}});
    assert_string_equal(form->field.text, "Łdź");
    assert_false(write_text(form, "\x1B\xC5").changed);
    assert_string_equal(form->field.refusal.text,
                        "That has control codes or broken letters in it.");
    press(form, SDL_SCANCODE_HOME);
    press(form, SDL_SCANCODE_DELETE);
    assert_string_equal(form->field.text, "dź");
    assert_true(press(form, SDL_SCANCODE_RETURN).entered);
}

static void refill(Form *form, const char *text, int most_bytes, InputKind kind)
{
    text_field_free(&form->field);
    form->field = text_field_create(text, most_bytes, kind);
}

static void paste(Form *form, const char *text)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_SetClipboardText(text);
    SDL_Keysym control = {.scancode = SDL_SCANCODE_LCTRL, .sym = SDLK_LCTRL, .mod = KMOD_LCTRL};
    SDL_Keysym v = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
    send(form, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = control}});
    send(form, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = v}});
    send(form, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym = v}});
    control.mod = KMOD_NONE;
    send(form, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym = control}});
    SDL_Quit();
}

static void pasted_text_keeps_its_words(void **state)
{
    static const struct {
        InputKind kind;
        const char *pasted, *kept;
    } CASES[] = {
        {INPUT_LINE, "Old\tford\r\nat\u00A0Tyniec\r\n", "Old ford at Tyniec"},
        {INPUT_LINE, "\uFEFF\tWa\u00ADwel\t\t7\vhills", "Wawel 7 hills"},
        {INPUT_NUMBER, "1\u202F000\r\n", "1 000"},
        {INPUT_NUMBER, "1\t000", "1;000"},
        {INPUT_PARAGRAPHS, "One\ttwo\r\n\r\nthree\rfour\u2028five", "One two\n\nthree\nfour\nfive"},
    };
    Form *form = *state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        refill(form, "", 64, CASES[i].kind);
        paste(form, CASES[i].pasted);
        assert_string_equal(form->field.text, CASES[i].kept);
    }
}

static void a_paste_that_does_not_fit_is_refused_whole(void **state)
{
    Form *form = *state;
    paste(form, "Nine long");
    assert_string_equal(form->field.text, "Wawel");
    assert_string_equal(text_field_note(form->ui.canvas, &form->field).text,
                        "That does not fit: it would take 9 bytes of 8.");
}

static void a_keystroke_leaves_the_rest_of_a_long_or_odd_text_alone(void **state)
{
    Form *form = *state;
    char *title = text_format(" A\ttitle\u00A0%5000s", "ends");
    refill(form, title, 6000, INPUT_LINE);
    press(form, SDL_SCANCODE_END);
    write_text(form, "!");
    assert_memory_equal(form->field.text, title, strlen(title));
    assert_string_equal(form->field.text + strlen(title), "!");
    free(title);
}

static void the_letters_that_cannot_be_shown_are_named(void **state)
{
    Form *form = *state;
    refill(form, "Łęg Вісла", 64, INPUT_LINE);
    assert_string_equal(text_field_note(form->ui.canvas, &form->field).text, "");
    write_text(form, "a水ש水");
    assert_string_equal(text_field_note(form->ui.canvas, &form->field).text,
                        "The typeface cannot show these letters: U+6C34, U+05E9");
}

static void typing_presses_nothing_until_the_field_is_left(void **state)
{
    Form *form = *state;
    send(form, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 10, .y = (int)BUTTON_BOX.y + 10}});
    assert_true(press(form, SDL_SCANCODE_SPACE).focused);
    assert_int_equal(form->presses, 0);
    press(form, SDL_SCANCODE_TAB);
    assert_false(write_text(form, "a").changed);
    press(form, SDL_SCANCODE_SPACE);
    assert_int_equal(form->presses, 1);
}

#define FORM_TEST(test) cmocka_unit_test_setup_teardown(test, open_form, close_form)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FORM_TEST(letters_are_typed_and_erased_whole),
        FORM_TEST(pasted_text_keeps_its_words),
        FORM_TEST(a_paste_that_does_not_fit_is_refused_whole),
        FORM_TEST(a_keystroke_leaves_the_rest_of_a_long_or_odd_text_alone),
        FORM_TEST(the_letters_that_cannot_be_shown_are_named),
        FORM_TEST(typing_presses_nothing_until_the_field_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
