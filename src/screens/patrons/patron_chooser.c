#include "screens/patrons/patron_chooser.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"
#include "view/faces.h"
#include "view/heraldry.h"
#include "view/presentation/patrons.h"
#include "view/presentation/spells.h"

enum { BAND = 16, GAP = 12, MARGIN = 26, HEADING_HEIGHT = 48, NAME_HEIGHT = 24 };
enum { MOST_WIDTH = 1400, MOST_HEIGHT = 790, SIDE_BUTTON_WIDTH = 160, CHOICE_WIDTH = 300 };
enum { TAB_HEIGHT = 142, COMPACT_TAB_HEIGHT = 54, MOST_ROUNDEL = 104 };

#define NIGHT 0xFF141A33U

typedef struct {
    Screen screen;
    PatronQuestion question;
    Phrase heading;
    Patron shown;
} PatronChooser;

static bool is_locked(const PatronChooser *self, Patron patron)
{
    return self->question.locks[patron].text[0];
}

static Face face_of_god(const PatronChooser *self, Patron patron)
{
    return (Face){.character = patron_presentation(patron)->character,
                  .look.greyed = is_locked(self, patron)};
}

/* Rings of the god's own colour spread from behind the portrait, and fade into the night. */
static void draw_sky(Canvas *canvas, Rect portrait, Colour ground)
{
    enum { RINGS = 4, SCALLOP = 44 };
    canvas_fill(canvas, canvas->bounds, NIGHT);
    for (int ring = RINGS; ring > 0; ring--)
        ornament_rosette(canvas, rect_centre(portrait),
                         roundf(canvas->bounds.h * (0.2F + 0.22F * (float)ring)), SCALLOP,
                         colour_mix(ground, NIGHT, (float)(ring - 1) / RINGS));
    if (canvas->compact)
        return;
    Rect window = canvas->bounds;
    ornament_band(canvas, rect_cut_top(&window, BAND));
    ornament_band(canvas, rect_cut_bottom(&window, BAND));
}

static void tab_frame(PatronChooser *self, Ui *ui, Rect box, Patron patron)
{
    Canvas *canvas = ui->canvas;
    bool shown = patron == self->shown;
    Interaction interaction =
        ui_button_interact(ui, box, (Button){.name = patron_title(patron), .chosen = shown});
    self->shown = interaction.clicked ? patron : self->shown;
    if (shown)
        vector_box(canvas, box, GAP, colour_faded(COLOUR_GOLD, 0.25F));
    if (shown || interaction.focused)
        vector_outline(canvas, box, GAP, 2, interaction.focused ? COLOUR_LINEN : COLOUR_GOLD);
    box = rect_inset(box, 4, 4);
    if (canvas->compact) {
        face_draw_medallion(canvas, box, face_of_god(self, patron));
    } else {
        text_draw_line(canvas, rect_cut_bottom(&box, NAME_HEIGHT), patron_title(patron),
                       BOLD(18, shown ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_CENTRE));
        face_draw_portrait(canvas, box, face_of_god(self, patron));
    }
    if (is_locked(self, patron)) {
        vec2s corner = VEC2(rect_centre(box).x + 0.3F * box.h, box.y + box.h - 13);
        ornament_medallion(canvas, corner, 14, COLOUR_BRASS, COLOUR_INK);
        vector_icon(canvas, "lock", corner, 16, COLOUR_LINEN);
    }
}

static void draw_gift(Canvas *canvas, Rect row, Patron patron)
{
    Phrase text =
        phrase("%s: %s", tr(patron_presentation(patron)->gift_title), words_for_gift(patron).text);
    TextStyle style = BOLD(canvas->compact ? 15 : 17, COLOUR_INK, ALIGN_LEFT);
    float width = text_paragraph_width(canvas, row.w - row.h - GAP, text.text, style);
    row = rect_around(rect_centre(row), fminf(row.w, ceilf(width) + row.h + GAP + 1), row.h);
    gift_draw_roundel(canvas, rect_cut_left(&row, row.h), patron, (Cutout){0});
    rect_cut_left(&row, GAP);
    text_draw_centred(canvas, row, text.text, style);
}

static void draw_spells(Canvas *canvas, Rect box, Patron patron)
{
    enum { LINE = 21, COST_LINE = 19 };
    TribeRules rules = patron_rules(patron);
    TextStyle prose = PLAIN(canvas->compact ? 14 : 15, COLOUR_INK, ALIGN_CENTRE);
    int count = rules.spells.count;
    float longest = 0;
    for (int i = 0; i < count; i++)
        longest =
            fmaxf(longest, text_paragraph_height(
                               canvas, rect_column(box, i, count, GAP),
                               words_for_spell_under(rules.spells.items[i], patron).text, prose));
    float side = floorf(fminf(MOST_ROUNDEL, box.h - longest - LINE - COST_LINE));
    for (int i = 0; i < count; i++) {
        Spell spell = rules.spells.items[i];
        Rect column = rect_column(box, i, count, GAP);
        roundel_draw(canvas, rect_cut_top(&column, side), (Cutout){.name = SPELL_NAMES[spell]});
        text_draw_line(canvas, rect_cut_top(&column, LINE), spell_title(spell),
                       BOLD(canvas->compact ? 17 : 19, COLOUR_INK, ALIGN_CENTRE));
        text_draw_line(canvas, rect_cut_top(&column, COST_LINE),
                       phrase(tr("%s mana"), phrase("%d", rules.spell_costs[spell]).text).text,
                       BOLD(14, COLOUR_MADDER, ALIGN_CENTRE));
        text_draw_paragraph(canvas, column, words_for_spell_under(spell, patron).text, prose);
    }
}

static void draw_card(const PatronChooser *self, Ui *ui, Rect cloth)
{
    Canvas *canvas = ui->canvas;
    Patron patron = self->shown;
    bool compact = canvas->compact;
    ui_linen(ui, cloth);
    Rect box = rect_inset(cloth, compact ? LINEN_MARGIN : LARGE_LINEN_MARGIN, LINEN_MARGIN - 2);
    text_draw_line(canvas, rect_cut_top(&box, compact ? 26 : 42), patron_title(patron),
                   BOLD(compact ? 25 : 40, COLOUR_MADDER, ALIGN_CENTRE));
    Rect line = rect_cut_top(&box, compact ? 20 : 26);
    if (is_locked(self, patron))
        text_draw_line(canvas, line, self->question.locks[patron].text,
                       BOLD(compact ? 15 : 19, COLOUR_MADDER, ALIGN_CENTRE));
    else
        text_draw_line(canvas, line, tr(patron_presentation(patron)->way),
                       PLAIN(compact ? 16 : 20, COLOUR_BARK, ALIGN_CENTRE));
    draw_gift(canvas, rect_cut_top(&box, compact ? 40 : 48), patron);
    ornament_stitches(canvas, rect_cut_top(&box, compact ? GAP / 2 : GAP));
    draw_spells(canvas, box, patron);
}

static void answer(const PatronChooser *self, Game *game, Patron patron)
{
    game_pop(game);
    self->question.chosen(game, self->question.owner, self->question.tribe, patron);
}

static void footer_frame(const PatronChooser *self, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    Button take = {.label = tr(patron_presentation(self->shown)->choice),
                   .primary = true,
                   .disabled = is_locked(self, self->shown)};
    if (ui_button(ui, rect_cut_right(&box, CHOICE_WIDTH), take))
        answer(self, game, self->shown);
    if (ui_button(ui, rect_cut_left(&box, SIDE_BUTTON_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    Button none = {.label = patron_title(PATRON_NONE),
                   .tip = patron_title(PATRON_NONE),
                   .tip_body = tr("The tribe has no gift, and casts the spells of the level.")};
    if (self->question.offers_none && ui_button(ui, rect_inset(box, GAP, 0), none))
        answer(self, game, PATRON_NONE);
}

static void frame(Screen *screen, Game *game)
{
    PatronChooser *self = (PatronChooser *)screen;
    Ui *ui = &game->ui;
    Canvas *canvas = ui->canvas;
    bool compact = canvas->compact;
    ui_magnify(ui, LEAST_POINTS_WIDE, LEAST_POINTS_HIGH);
    Rect box = rect_around(rect_centre(canvas->bounds), fminf(canvas->bounds.w, MOST_WIDTH),
                           fminf(canvas->bounds.h, MOST_HEIGHT));
    box = compact ? rect_inset(box, GAP, GAP / 2.0F) : rect_inset(box, MARGIN, MARGIN);
    Rect portrait = rect_cut_left(&box, roundf(box.w * (compact ? 0.24F : 0.39F)));
    rect_cut_left(&box, compact ? GAP : MARGIN);
    draw_sky(canvas, portrait, patron_presentation(self->shown)->ground);
    Rect heading = rect_cut_top(compact ? &portrait : &box, HEADING_HEIGHT);
    text_draw_label(canvas, heading, self->heading.text,
                    BOLD(compact ? 20 : 32, COLOUR_LINEN, ALIGN_CENTRE));
    face_draw_portrait(canvas, portrait, face_of_god(self, self->shown));
    footer_frame(self, game, rect_cut_bottom(&box, BUTTON_HEIGHT));
    Rect tabs = rect_cut_top(&box, compact ? COMPACT_TAB_HEIGHT : TAB_HEIGHT);
    for (int god = 0; god < GOD_COUNT; god++)
        tab_frame(self, ui, rect_column(tabs, god, GOD_COUNT, GAP), (Patron)(FIRST_PATRON + god));
    draw_card(self, ui, rect_inset(box, 4, compact ? GAP - 2 : GAP + 2));
}

Screen *patron_chooser(const PatronQuestion *question)
{
    static const ScreenType TYPE = {.title = TR_LATER("Patrons"), .frame = frame};
    PatronChooser *self = NEW(PatronChooser);
    self->screen.type = &TYPE;
    self->question = *question;
    self->heading = phrase("%s", question->heading ? question->heading : tr("Choose your patron"));
    self->shown = question->current == PATRON_NONE ? (Patron)FIRST_PATRON : question->current;
    return &self->screen;
}

Screen *patron_chooser_for(const Level *level, int tribe, PatronAnswer chosen, void *owner)
{
    Phrase heading = phrase(tr("Whom do the %s follow?"), owner_name(level, tribe).text);
    return patron_chooser(&(PatronQuestion){.current = level->tribes[tribe].patron,
                                            .offers_none = true,
                                            .heading = heading.text,
                                            .chosen = chosen,
                                            .owner = owner,
                                            .tribe = tribe});
}

bool patron_button(Ui *ui, Rect box, Patron patron, const char *name)
{
    Button button = {.name = name,
                     .tip = patron_title(patron),
                     .tip_body = patron == PATRON_NONE ? tr("Press to choose one.")
                                                       : tr(patron_presentation(patron)->way)};
    Interaction interaction = ui_button_interact(ui, box, button);
    ui_note_value(ui, button.tip);
    ui_face(ui, box, COLOUR_RAISED, interaction.focused);
    patron_draw_medallion(ui->canvas, rect_inset(rect_cut_left(&box, box.h), 1, 1), patron);
    if (box.w > box.h)
        text_draw_line(ui->canvas, box, button.tip, BOLD(17, COLOUR_LINEN, ALIGN_CENTRE));
    return interaction.clicked;
}
