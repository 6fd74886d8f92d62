#include "screens/story/credits.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 620, HEIGHT = 424, TITLE_HEIGHT = 46, ROLE_HEIGHT = 20, BUTTON_WIDTH = 200 };

static const struct {
    const char *role, *who;
} CREDITS[] = {
    {.role = TR_LATER("Made by"), .who = TR_LATER("The Vistulans developers")},
    {.role = TR_LATER("Inspired by"), .who = TR_LATER("Vistulans (2019), by pilotpirxie")},
    {.role = TR_LATER("Typeface"), .who = TR_LATER("Vollkorn, by Friedrich Althausen")},
    {.role = TR_LATER("Instruments"), .who = TR_LATER("The FluidR3 instrument bank")},
    {.role = TR_LATER("Built on"),
     .who = TR_LATER("SDL2, Jansson, cglm, libwebsockets, zlib and qrcodegen")},
};

bool credits_frame(Ui *ui)
{
    Canvas *canvas = ui->canvas;
    Rect box = ui_linen(ui, rect_around(rect_centre(canvas->bounds), WIDTH, HEIGHT));
    text_draw_line(canvas, rect_cut_top(&box, TITLE_HEIGHT), tr("Thank you for playing"),
                   BOLD(30, COLOUR_MADDER, ALIGN_CENTRE));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    rect_cut_bottom(&box, BUTTON_GAP);
    float row_height = box.h / COUNT_OF(CREDITS);
    for (int i = 0; i < COUNT_OF(CREDITS); i++) {
        Rect row = rect_inset(rect_cut_top(&box, row_height), 0, 3);
        text_draw_line(canvas, rect_cut_top(&row, ROLE_HEIGHT), tr(CREDITS[i].role),
                       PLAIN(15, COLOUR_BARK, ALIGN_CENTRE));
        text_draw_line(canvas, row, tr(CREDITS[i].who), BOLD(20, COLOUR_INK, ALIGN_CENTRE));
    }
    return ui_button(ui, rect_around(rect_centre(footer), BUTTON_WIDTH, BUTTON_HEIGHT),
                     (Button){.label = tr("Close"), .primary = true, .key = KEY_BACK});
}
