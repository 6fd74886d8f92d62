#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/settings/pages.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/prompt.h"

enum { ROWS = 8, COLUMNS = 2, SHEET_KEYS = ROWS * COLUMNS, ROW_GAP = 3, PADDING = 12 };
enum { RESET_WIDTH = 260, SHEET_WIDTH = 340, NOTE_HEIGHT = 26 };

#define LISTENING_SECONDS 6.0F

static const struct {
    const char *title;
    unsigned where;   /* A key of the group works on all of these screens. */
    unsigned nowhere; /* It works on none of these. */
} GROUPS[] = {
    {.title = TR_LATER("In a match"),
     .where = IN_MATCH,
     .nowhere = IN_MENUS | IN_EDITOR | WITH_OTHERS},
    {.title = TR_LATER("On the map"), .where = ON_MAPS, .nowhere = IN_MENUS},
    {.title = TR_LATER("Everywhere"), .where = IN_MENUS},
    {.title = TR_LATER("In the editor"), .where = IN_EDITOR, .nowhere = IN_MENUS | IN_MATCH},
    {.title = TR_LATER("Play together"), .where = WITH_OTHERS},
};

typedef struct {
    const char *title;
    Key keys[SHEET_KEYS];
    int count;
    int sheets; /* How many there are in all. */
} KeySheet;

static KeySheet sheet_numbered(int wanted)
{
    KeySheet sheet = {0};
    for (int group = 0; group < COUNT_OF(GROUPS); group++) {
        int in_group = 0;
        for (int key = KEY_NONE + 1; key < KEY_COUNT; key++) {
            unsigned heard = KEY_RULES[key].where & (GROUPS[group].where | GROUPS[group].nowhere);
            if (heard != GROUPS[group].where)
                continue;
            sheet.sheets += in_group++ % SHEET_KEYS == 0;
            if (sheet.sheets - 1 == wanted) {
                sheet.title = GROUPS[group].title;
                sheet.keys[sheet.count++] = (Key)key;
            }
        }
    }
    return sheet;
}

/* Storing the settings takes the keys from the interface. */
static void save_keys(Game *game)
{
    game_set_settings(game, profile_settings(game->profile));
}

static void rebind(KeysPage *page, Game *game, Chord chord)
{
    Ui *ui = &game->ui;
    Key rival = keymap_rival(&ui->keymap, page->rebinding, chord);
    Chord old = keymap_chord(&ui->keymap, page->rebinding, keyset_of(chord.code));
    bool shapes = ui->input->pad_has_shapes;
    bool bound = keymap_bind(&ui->keymap, page->rebinding, chord);
    if (!bound)
        page->message = phrase(tr("%s cannot be spared, as nothing else does this: %s"),
                               chord_label(chord, shapes).text, tr(KEY_RULES[rival].title));
    else if (rival)
        page->message = phrase(tr("That one was in use, so %s now does this: %s"),
                               chord_label(old, shapes).text, tr(KEY_RULES[rival].title));
    ui_sound(ui, bound ? SOUND_SELECT : SOUND_REFUSE);
    save_keys(game);
}

/* People press Escape to back out, so only the action of that name may be given it. */
static bool escape_cancels(const KeysPage *page)
{
    return page->rebinding != KEY_BACK;
}

/* A click, a press on the other device or a long wait also cancels the rebinding. */
static void listen(KeysPage *page, Game *game, Keyset keyset)
{
    Ui *ui = &game->ui;
    const struct InputFrame *now = &ui->input->now;
    bool struck = now->key && !now->key_repeats && code_can_be_bound(now->key);
    bool escaped = now->key == SDL_SCANCODE_ESCAPE && escape_cancels(page);
    if (struck && !escaped && keyset_of(now->key) == keyset)
        rebind(page, game, chord_of(ui->input, now->key));
    page->seconds_left -= ui->delta;
    if (struck || now->pressed || page->seconds_left <= 0)
        page->rebinding = KEY_NONE;
    ui_wake_in(ui, 0);
}

static void draw_countdown(const KeysPage *page, Canvas *canvas, Rect box, Keyset keyset)
{
    text_draw_line(canvas, box, keyset == ON_PAD ? tr("Press a button") : tr("Press a key"),
                   BOLD(16, COLOUR_GOLD, ALIGN_RIGHT));
    box.w *= page->seconds_left / LISTENING_SECONDS;
    canvas_fill(canvas, rect_cut_bottom(&box, 4), COLOUR_GOLD);
}

static void key_row(KeysPage *page, Ui *ui, Keyset keyset, Key key, Rect box)
{
    Canvas *canvas = ui->canvas;
    Interaction interaction =
        ui_button_interact(ui, box, (Button){.label = tr(KEY_RULES[key].title)});
    if (interaction.clicked) {
        page->rebinding = key;
        page->seconds_left = LISTENING_SECONDS;
        page->message = (Phrase){0};
    }
    ui_face(ui, box, colour_mix(COLOUR_INK, COLOUR_RAISED, interaction.focused ? 1 : 0.75F),
            interaction.focused);
    box = rect_inset(box, PADDING, 0);
    Colour ink = ui->keymap.rebound[key][keyset] ? COLOUR_GOLD : COLOUR_LINEN;
    text_draw_line(canvas, box, tr(KEY_RULES[key].title), PLAIN(17, ink, ALIGN_LEFT));
    Chord chord = keymap_chord(&ui->keymap, key, keyset);
    if (page->rebinding == key)
        draw_countdown(page, canvas, box, keyset);
    else if (chord.code)
        ui_chord(ui, VEC2(box.x + box.w, rect_centre(box).y - 1), chord);
    else
        text_draw_line(canvas, box, "–", PLAIN(17, COLOUR_MUTED, ALIGN_RIGHT));
}

static void footer_frame(KeysPage *page, Game *game, Keyset keyset, Rect footer)
{
    Ui *ui = &game->ui;
    KeySheet sheet = sheet_numbered(page->sheet);
    Phrase title = phrase("%s  %d/%d", tr(sheet.title), page->sheet + 1, sheet.sheets);
    page->sheet =
        ui_stepper(ui, rect_cut_right(&footer, SHEET_WIDTH),
                   (Dial){.value = page->sheet, .most = sheet.sheets - 1, .text = title.text});
    Keymap usual = ui->keymap;
    bool changed = keymap_reset(&usual, keyset);
    if (ui_button(
            ui, rect_around(rect_centre(footer), RESET_WIDTH, footer.h),
            (Button){.label = tr("Restore defaults"), .text_size = 18, .disabled = !changed})) {
        ui->keymap = usual;
        page->message = (Phrase){0};
        save_keys(game);
    }
}

static void draw_note(const KeysPage *page, Canvas *canvas, Rect box)
{
    const char *hint = page->rebinding ? tr("To leave it as it is, just wait.")
                                       : tr("Choose an action, then press what should do it.");
    bool has_message = page->message.text[0];
    text_draw_line(canvas, box, has_message ? page->message.text : hint,
                   PLAIN(16, has_message ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_CENTRE));
}

void keys_page(KeysPage *page, Game *game, Keyset keyset, Rect box, Rect footer)
{
    Ui *ui = &game->ui;
    if (page->rebinding)
        listen(page, game, keyset);
    /* The footer comes first, so that it keeps the focus when the number of rows changes. */
    footer_frame(page, game, keyset, footer);
    draw_note(page, ui->canvas, rect_cut_bottom(&box, NOTE_HEIGHT));
    rect_cut_bottom(&box, FORM_GAP);
    KeySheet sheet = sheet_numbered(page->sheet);
    int rows = (sheet.count + COLUMNS - 1) / COLUMNS;
    float pitch = ui_target(ui, (box.h + ROW_GAP) / ROWS - ROW_GAP) + ROW_GAP;
    bool scrolls = ui->canvas->compact;
    box = scrolls ? ui_scroll_begin(ui, &page->scroll, box) : box;
    for (int i = 0; i < sheet.count; i++) {
        Rect row = rect_column(box, i / rows, COLUMNS, FORM_GAP);
        row.y += (float)(i % rows) * pitch;
        row.h = pitch - ROW_GAP;
        key_row(page, ui, keyset, sheet.keys[i], row);
    }
    rect_cut_top(&box, (float)rows * pitch - ROW_GAP);
    if (scrolls)
        ui_scroll_end(ui, &page->scroll, box);
    ui->will_listen = page->rebinding != KEY_NONE;
}
