#include "ui/prompt.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"

#define CAP BOLD(13, COLOUR_INK, ALIGN_CENTRE)
#define PILL BOLD(12, COLOUR_LINEN, ALIGN_CENTRE)
#define PAD_FACE 0xFF15181DU

enum { CAP_PADDING = 12, ROUND_WIDTH = 22, GAP = 3, MOST_PARTS = 4, QUARTER_TURN = 90 };

/* A part is one key cap or button of a chord. The cap of a modifier has no code. */
typedef struct {
    Code code;
    const char *label;
} PromptPart;

static bool is_arrow_key(Code code)
{
    return code >= SDL_SCANCODE_RIGHT && code <= SDL_SCANCODE_UP;
}

static bool is_round(Code code)
{
    return (code >= PAD_A && code <= PAD_Y) || (code >= PAD_UP && code <= PAD_LOOK_DOWN);
}

/* Returns where a direction points, in degrees clockwise from upwards. */
static int degrees_of(Code code)
{
    static const int ARROW_KEYS[] = {1, 3, 2, 0};
    static const int CROSS[] = {0, 2, 3, 1};
    static const int STICK[] = {3, 1, 0, 2};
    if (is_arrow_key(code))
        return QUARTER_TURN * ARROW_KEYS[code - SDL_SCANCODE_RIGHT];
    return QUARTER_TURN *
           (code_is_stick(code) ? STICK[(code - PAD_MOVE_LEFT) % 4] : CROSS[code - PAD_UP]);
}

static void draw_glyph(Canvas *canvas, vec2s centre, const char *elements, int degrees,
                       Colour colour)
{
    Picture picture = vector_picture(canvas, rect_around(VEC2(0, 0), 28, 28), 1,
                                     "<g transform='rotate(%d)' fill='none' stroke='#%06x' "
                                     "stroke-width='1.8' stroke-linejoin='round' "
                                     "stroke-linecap='round'>%s</g>",
                                     degrees, colour_rgb(colour), elements);
    canvas_put(canvas, picture, centre, 1);
}

static void draw_cap(Canvas *canvas, Rect cap, const PromptPart *part)
{
    vector_box(canvas, (Rect){cap.x, cap.y + 2, cap.w, cap.h}, 4, COLOUR_RULE);
    vector_box(canvas, cap, 4, COLOUR_LINEN);
    vector_outline(canvas, cap, 4, 1, COLOUR_RULE);
    if (is_arrow_key(part->code))
        draw_glyph(canvas, rect_centre(cap), "<path d='M0 5V-5M-4-1L0-5L4-1'/>",
                   degrees_of(part->code), COLOUR_INK);
    else
        text_draw_line(canvas, cap, part->label, CAP);
}

static void draw_face_button(Ui *ui, vec2s centre, const PromptPart *part)
{
    static const Colour LETTERED[] = {0xFF8FDB6A, 0xFFFF8272, 0xFF76B8FF, 0xFFFFD45A};
    static const Colour SHAPED[] = {0xFF94BCFF, 0xFFFF8272, 0xFFF2A2DC, 0xFF62E0C0};
    static const char *const SHAPES[] = {"<path d='M-4-4L4 4M4-4L-4 4'/>", "<circle r='4.8'/>",
                                         "<path d='M-4-4H4V4H-4Z'/>",
                                         "<path d='M0-5.5L5 3.5H-5Z'/>"};
    int face = part->code - PAD_A;
    Colour colour = (ui->input->pad_has_shapes ? SHAPED : LETTERED)[face];
    vector_disc(ui->canvas, centre, ROUND_WIDTH / 2.0F, colour);
    vector_disc(ui->canvas, centre, ROUND_WIDTH / 2.0F - 1.5F, PAD_FACE);
    if (ui->input->pad_has_shapes)
        draw_glyph(ui->canvas, centre, SHAPES[face], 0, colour);
    else
        text_draw_at(ui->canvas, centre, part->label, BOLD(14, colour, ALIGN_CENTRE));
}

static void draw_direction(Canvas *canvas, vec2s centre, Code code)
{
    static const char CROSS[] =
        "<path d='M-3.5-10H3.5V-3.5H10V3.5H3.5V10H-3.5V3.5H-10V-3.5H-3.5Z' fill='#15181d' "
        "stroke-width='1.2'/><path d='M-3-9.5H3V-4L0-1L-3-4Z' fill='#eebb55' stroke='none'/>";
    static const char STICK[] = "<circle r='7.5' fill='#15181d' stroke-width='1.2'/>"
                                "<path d='M0-13L5-8.5H-5Z' fill='#eebb55' stroke='none'/>";
    draw_glyph(canvas, centre, code_is_stick(code) ? STICK : CROSS, degrees_of(code), COLOUR_MUTED);
    if (code_is_stick(code))
        text_draw_at(canvas, centre, code < PAD_LOOK_LEFT ? "L" : "R",
                     BOLD(11, COLOUR_LINEN, ALIGN_CENTRE));
}

static float part_width(Ui *ui, const PromptPart *part)
{
    if (is_round(part->code))
        return ROUND_WIDTH;
    float label = text_width(ui->canvas, part->label, part->code < PAD_A ? CAP : PILL);
    return is_arrow_key(part->code) ? PROMPT_HEIGHT : fmaxf(PROMPT_HEIGHT, label + CAP_PADDING);
}

static float draw_part(Ui *ui, vec2s right, const PromptPart *part)
{
    float width = part_width(ui, part);
    Rect box = {right.x - width, right.y - PROMPT_HEIGHT / 2.0F, width, PROMPT_HEIGHT};
    if (part->code < PAD_A) {
        draw_cap(ui->canvas, box, part);
    } else if (part->code <= PAD_Y) {
        draw_face_button(ui, rect_centre(box), part);
    } else if (is_round(part->code)) {
        draw_direction(ui->canvas, rect_centre(box), part->code);
    } else {
        vector_box(ui->canvas, box, 8, PAD_FACE);
        vector_outline(ui->canvas, box, 8, 1.2F, COLOUR_MUTED);
        text_draw_line(ui->canvas, box, part->label, PILL);
    }
    return width;
}

/* Lists a chord's parts from right to left, and returns how many there are. */
static int parts_of(const Ui *ui, Chord chord, PromptPart parts[MOST_PARTS])
{
    bool shapes = ui->input->pad_has_shapes;
    Code shift = chord.code >= PAD_A ? PAD_LEFT_TRIGGER : 0;
    int count = 0;
    if (chord.code)
        parts[count++] = (PromptPart){.code = chord.code, .label = chord_last_label(chord, shapes)};
    if (chord.with & WITH_SHIFT)
        parts[count++] = (PromptPart){.code = shift, .label = chord_shift_label(chord, shapes)};
    if (chord.with & WITH_ALT)
        parts[count++] = (PromptPart){.label = "Alt"};
    if (chord.with & WITH_CONTROL)
        parts[count++] = (PromptPart){.label = "Ctrl"};
    return count;
}

float ui_chord_width(Ui *ui, Chord chord)
{
    PromptPart parts[MOST_PARTS];
    float width = 0;
    for (int i = 0, count = parts_of(ui, chord, parts); i < count; i++)
        width += part_width(ui, &parts[i]) + (float)(i > 0 ? GAP : 0);
    return width;
}

float ui_chord(Ui *ui, vec2s right, Chord chord)
{
    PromptPart parts[MOST_PARTS];
    for (int i = 0, count = parts_of(ui, chord, parts); i < count; i++)
        right.x -= draw_part(ui, right, &parts[i]) + GAP;
    return ui_chord_width(ui, chord);
}

static Chord prompted(const Ui *ui, Key key)
{
    return ui_device(ui) == DEVICE_TOUCH ? (Chord){0} : ui_key_chord(ui, key);
}

float ui_prompt(Ui *ui, vec2s right, Key key)
{
    return ui_chord(ui, right, prompted(ui, key));
}

float ui_prompt_width(Ui *ui, Key key)
{
    return ui_chord_width(ui, prompted(ui, key));
}
