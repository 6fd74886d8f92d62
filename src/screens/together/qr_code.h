#ifndef SCREENS_TOGETHER_QR_CODE_H
#define SCREENS_TOGETHER_QR_CODE_H

#include <qrcodegen.h>

#include "gfx/canvas.h"

/* Keeps the code of the text that was last drawn. All zeros is one that has drawn nothing. */
typedef struct {
    Phrase text;
    uint8_t modules[qrcodegen_BUFFER_LEN_MAX];
} QrCode;

/* Fills a square with a text's code and its margin. Each module is a whole number of pixels. The
 * text must not be empty. */
void qr_code_draw(QrCode *qr, Canvas *canvas, Rect box, Phrase text);

#endif
