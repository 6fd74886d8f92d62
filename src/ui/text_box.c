#include "ui/text_box.h"

#include "gfx/vector.h"
#include "ui/button.h"

enum { OFFER_ICON = 22, TALLEST_OFFER = 46 };

static Rect offer_in(Rect box)
{
    box = rect_cut_right(&box, OFFER_WIDTH);
    return rect_cut_bottom(&box, fminf(box.h, TALLEST_OFFER));
}

void text_box_draw(Canvas *canvas, Rect box, Interaction interaction, bool refusing)
{
    Colour idle = interaction.hovered ? COLOUR_MUTED : COLOUR_RULE;
    vector_box(canvas, box, BUTTON_CORNER, COLOUR_INK);
    vector_outline(canvas, box, BUTTON_CORNER, interaction.focused ? 2 : 1,
                   refusing              ? COLOUR_BAD
                   : interaction.focused ? COLOUR_GOLD
                                         : idle);
    if (interaction.focused || interaction.hovered)
        vector_icon(canvas, "keyboard", rect_centre(offer_in(box)), OFFER_ICON, COLOUR_MUTED);
}

bool text_box_offers_keys(const Ui *ui, Rect box)
{
    Device device = ui_device(ui);
    return device == DEVICE_MOUSE ? ui_points_at(ui, offer_in(box)) : device != DEVICE_KEYBOARD;
}
