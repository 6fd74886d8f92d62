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
    form->field = text_field_create("Wawel", MOST_BYTES, false);
    ui_reset(&form->ui, 0);
    send(form, (SDL_Event){0});
    return 0;
}

static int close_form(void **state)
{
    Form *form = *state;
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
    assert_true(write_text(form, "Łódźż").changed);
    assert_string_equal(form->field.value.text, "Łódź");
    press(form, SDL_SCANCODE_LEFT);
    press(form, SDL_SCANCODE_LEFT);
    send(form,
         (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_BACKSPACE}});
    assert_string_equal(form->field.value.text, "Łdź");
    write_text(form, "\x1B\xC5");
    press(form, SDL_SCANCODE_HOME);
    press(form, SDL_SCANCODE_DELETE);
    assert_string_equal(form->field.value.text, "??dź");
    assert_true(press(form, SDL_SCANCODE_RETURN).entered);
}

static void a_number_takes_only_digits(void **state)
{
    Form *form = *state;
    form->field = text_field_create("7", MOST_BYTES, true);
    assert_false(write_text(form, "x").changed);
    write_text(form, "-1 2ó3");
    assert_string_equal(form->field.value.text, "123");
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
        FORM_TEST(a_number_takes_only_digits),
        FORM_TEST(typing_presses_nothing_until_the_field_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
