#include "screens/editor/tile.h"

#include "base/language.h"
#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"

enum { LABEL_HEIGHT = 20, LABEL_SIZE = 13, LARGEST_ICON = 30, SHOWN_LEVEL = 2 };

#define BUILDING_UNIT 19.0F
#define BUILDING_DROP 9.0F

static Sprite bake_building(Bake bake)
{
    Sheet *sheet = sheets_find(bake.canvas->sheets, bake.recipe);
    return sheet ? sheet_bake_body(sheet, 0, bake.scale, colour_rgb(COLOUR_THREAD)) : (Sprite){0};
}

Button topic_button(Topic topic)
{
    const char *title = tr(topic.title);
    return (Button){.label = title, .icon = topic.icon, .tip = title, .tip_body = tr(topic.about)};
}

bool tile_button(Ui *ui, Rect box, Button button, VertexKind building)
{
    Canvas *canvas = ui->canvas;
    Interaction interaction = ui_button_interact(ui, box, button);
    bool pressed = interaction.clicked;
    ui_face(ui, box, button.chosen ? COLOUR_LINEN : COLOUR_RAISED, interaction.focused);
    Colour ink = button.chosen ? COLOUR_INK : COLOUR_LINEN;
    TextStyle style = BOLD(LABEL_SIZE, ink, ALIGN_CENTRE);
    style = text_fit_line(canvas, box.w - 4, button.label, style, LABEL_SIZE - 2);
    text_draw_line(canvas, rect_inset(rect_cut_bottom(&box, LABEL_HEIGHT), 1, 0), button.label,
                   style);
    rect_cut_top(&box, 4);
    vec2s centre = rect_centre(box);
    if (button.icon) {
        vector_icon(canvas, button.icon, centre, fminf(box.h - 2, LARGEST_ICON), ink);
        return pressed;
    }
    Phrase name = phrase("%s-%d", KIND_NAMES[building], SHOWN_LEVEL);
    Picture picture = canvas_picture(canvas, hash_text(LABEL_HEIGHT, name.text), BUILDING_UNIT,
                                     bake_building, name.text);
    canvas_put(canvas, picture, VEC2(centre.x, centre.y + BUILDING_DROP), 1);
    return pressed;
}
