#include "screens/editor/bar.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/form.h"

enum { ICON_WIDTH = 38, GAP = 4, GROUP_GAP = 14, SYMMETRY_WIDTH = 214, WORD_WIDTH = 104 };
enum { SNAP_WIDTH = 56, FAIRNESS_WIDTH = 132, TEXT_SIZE = 17, TITLE_HEIGHT = 19, TITLE_MARGIN = 8 };
enum { LONG_TITLE_SIZE = 14 };

static const char *const SYMMETRY_TITLES[SYMMETRY_COUNT] = {
    TR_LATER("No symmetry"),    TR_LATER("Mirror left–right"), TR_LATER("Mirror top–bottom"),
    TR_LATER("Two mirrors"),    TR_LATER("2-way rotation"),    TR_LATER("3-way rotation"),
    TR_LATER("4-way rotation"), TR_LATER("5-way rotation"),    TR_LATER("6-way rotation"),
};

typedef struct {
    Ui *ui;
    Rect row; /* This is the room that is left. */
    BarCommand pressed;
} BarLayout;

static Rect next_place(BarLayout *bar, float width)
{
    Rect box = rect_cut_left(&bar->row, width);
    rect_cut_left(&bar->row, GAP);
    return box;
}

static void end_group(BarLayout *bar)
{
    rect_cut_left(&bar->row, GROUP_GAP - GAP);
}

static void add_button(BarLayout *bar, BarCommand command, float width, Button button)
{
    button.text_size = button.label ? TEXT_SIZE : 0;
    if (ui_button(bar->ui, next_place(bar, width), button))
        bar->pressed = command;
}

static void add_icon(BarLayout *bar, BarCommand command, const char *icon, const char *tip, Key key,
                     bool usable)
{
    add_button(bar, command, ICON_WIDTH,
               (Button){.icon = icon, .tip = tip, .key = key, .disabled = !usable});
}

static bool title_button(Ui *ui, Rect box, const EditorFile *file)
{
    Interaction interaction = ui_button_interact(ui, box, (Button){.tip = tr("Title and story")});
    bool saved = document_is_saved(file->document);
    Phrase state = phrase_printable(!saved       ? tr("Unsaved changes")
                                    : file->time ? os_file_name(file->own.path)
                                                 : tr("Not saved yet"));
    Phrase title = words_for_title(file->document->level->title);
    TextStyle style = BOLD(TEXT_SIZE, interaction.focused ? COLOUR_GOLD : COLOUR_LINEN, ALIGN_LEFT);
    style = text_fit_line(ui->canvas, box.w, title.text, style, LONG_TITLE_SIZE);
    text_draw_line(ui->canvas, rect_cut_top(&box, TITLE_HEIGHT), title.text, style);
    text_draw_line(ui->canvas, box, state.text,
                   PLAIN(13, saved ? COLOUR_MUTED : COLOUR_GOLD, ALIGN_LEFT));
    return interaction.clicked;
}

static void editing_buttons(BarLayout *bar, const Document *document)
{
    ThingKind selected = document->selection.kind;
    add_icon(bar, BAR_UNDO, "undo", tr("Undo"), KEY_UNDO, document_can_undo(document));
    add_icon(bar, BAR_REDO, "redo", tr("Redo"), KEY_REDO, document_can_redo(document));
    end_group(bar);
    add_icon(bar, BAR_COPY, "copy", tr("Copy"), KEY_COPY, selected == THING_VERTEX);
    add_icon(bar, BAR_PASTE, "paste", tr("Paste"), KEY_PASTE, true);
    add_icon(bar, BAR_DELETE, "trash", tr("Delete"), KEY_DELETE, selected != THING_NONE);
    end_group(bar);
}

static void map_controls(BarLayout *bar, bool snaps, Symmetry *symmetry)
{
    Button snap = {.icon = "grid",
                   .is_switch = true,
                   .chosen = snaps,
                   .key = KEY_SNAP,
                   .tip = tr("Snap to the grid")};
    add_button(bar, BAR_SNAP, SNAP_WIDTH, snap);
    Dial dial = {.value = (int)*symmetry,
                 .most = SYMMETRY_COUNT - 1,
                 .text = tr(SYMMETRY_TITLES[*symmetry]),
                 .tip = tr("Symmetry"),
                 .tip_body = tr("What you do on one side is done on the others too, which "
                                "makes a map fair.")};
    *symmetry = (Symmetry)ui_stepper(bar->ui, next_place(bar, SYMMETRY_WIDTH), dial);
    end_group(bar);
    add_button(bar, BAR_ZOOM_OUT, ICON_WIDTH,
               (Button){.icon = "minus", .tip = tr("Zoom out"), .key_shown = KEY_ZOOM_OUT});
    add_button(bar, BAR_ZOOM_IN, ICON_WIDTH,
               (Button){.icon = "plus", .tip = tr("Zoom in"), .key_shown = KEY_ZOOM_IN});
    add_icon(bar, BAR_FIT, "fit", tr("Show the whole level"), KEY_FIT, true);
    end_group(bar);
}

static void level_buttons(BarLayout *bar)
{
    add_button(
        bar, BAR_FAIRNESS, FAIRNESS_WIDTH,
        (Button){.label = tr("Fairness"),
                 .icon = "scales",
                 .tip = tr("Is it fair?"),
                 .tip_body = tr("The opponents play it a hundred times, and you see who wins.")});
    Button save = {
        .label = tr("Save"), .icon = "save", .key = KEY_SAVE, .tip = tr("Save the level")};
    add_button(bar, BAR_SAVE, WORD_WIDTH, save);
    add_button(bar, BAR_PLAY, WORD_WIDTH,
               (Button){.label = tr("Play"),
                        .icon = "play",
                        .primary = true,
                        .key = KEY_PLAY,
                        .tip = tr("Play the level"),
                        .tip_body = tr("The same key comes back.")});
}

BarCommand bar_frame(Ui *ui, Rect box, const EditorFile *file, bool snaps, Symmetry *symmetry)
{
    enum { ICONS = 8, GROUPS = 4, OTHER_CONTROLS = 5 };
    enum { WIDE = SNAP_WIDTH + SYMMETRY_WIDTH + FAIRNESS_WIDTH + 2 * WORD_WIDTH };
    enum { GAPS = (ICONS + OTHER_CONTROLS - GROUPS - 1) * GAP + GROUPS * GROUP_GAP };
    Rect right = rect_cut_right(&box, ICONS * ICON_WIDTH + WIDE + GAPS);
    BarLayout bar = {.ui = ui, .row = box};
    add_icon(&bar, BAR_LEAVE, "left", tr("Leave the editor"), KEY_NONE, true);
    if (title_button(ui, rect_inset(bar.row, TITLE_MARGIN, 0), file))
        bar.pressed = BAR_TITLE;
    bar.row = right;
    editing_buttons(&bar, file->document);
    map_controls(&bar, snaps, symmetry);
    level_buttons(&bar);
    return bar.pressed;
}
