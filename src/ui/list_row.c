#include "ui/list_row.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"

enum { ICON = 26, ICON_COLUMN = 44 };

Interaction ui_list_row(Ui *ui, Rect box, Button button)
{
    Canvas *canvas = ui->canvas;
    Interaction interaction = ui_button_interact(ui, box, button);
    ui_face(ui, box, button.chosen ? COLOUR_PRIMARY : COLOUR_RAISED, interaction.focused);
    vec2s sign = rect_centre(rect_cut_left(&box, ICON_COLUMN));
    if (button.icon)
        vector_icon(canvas, button.icon, sign, ICON, COLOUR_WHITE);
    rect_cut_right(&box, BUTTON_CORNER);
    text_draw_label(canvas, box, button.label, BOLD(17, COLOUR_LINEN, ALIGN_LEFT));
    return interaction;
}
