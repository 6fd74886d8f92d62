#include "screens/together/qr_code.h"

#include <string.h>

#include "base/number.h"

enum { LEAST_MARGIN_MODULES = 2 };

/* The largest code holds more than any Phrase, so this cannot fail. */
static void encode(QrCode *qr, const Phrase *text)
{
    uint8_t scratch[qrcodegen_BUFFER_LEN_MAX];
    qr->text = *text;
    qrcodegen_encodeText(text->text, scratch, qr->modules, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                         qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true);
}

void qr_code_draw(QrCode *qr, Canvas *canvas, Rect box, Phrase text)
{
    if (strcmp(qr->text.text, text.text) != 0)
        encode(qr, &text);
    int side = qrcodegen_getSize(qr->modules);
    SDL_Rect pixels = canvas_pixels(canvas, box);
    int module = MAX(1, pixels.w / (side + 2 * LEAST_MARGIN_MODULES));
    int left = pixels.x + (pixels.w - module * side) / 2;
    int top = pixels.y + (pixels.h - module * side) / 2;
    canvas_fill_pixels(canvas, pixels, COLOUR_LINEN);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            int start = column;
            while (qrcodegen_getModule(qr->modules, column, row))
                column++;
            SDL_Rect run = {left + start * module, top + row * module, (column - start) * module,
                            module};
            if (run.w > 0)
                canvas_fill_pixels(canvas, run, COLOUR_INK);
        }
    }
}
