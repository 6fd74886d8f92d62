#ifndef UI_PANEL_H
#define UI_PANEL_H

/* Every screen is made of these: dark blue paper for controls and figures, and linen for what is
 * read at length. */

#include "ui/ui.h"

enum { EMBROIDERY_HEIGHT = 12, LINEN_MARGIN = 18, LARGE_LINEN_MARGIN = 32 };

void ui_panel(Ui *ui, Rect box);

/* Draws a panel that does not stop the pointer from reaching what lies under it. */
void panel_draw(Canvas *canvas, Rect box);

/* Draws a darker patch on a panel, to hold one row or card. */
void patch_draw(Canvas *canvas, Rect box);

/* Both draw a hemmed cloth and return the room within its hem, which is LINEN_MARGIN points on all
 * but a large one. Write on it in COLOUR_INK, with COLOUR_MADDER for headings and COLOUR_BARK for
 * asides. The second does not stop the pointer. */
Rect ui_linen(Ui *ui, Rect box);
Rect linen_draw(Canvas *canvas, Rect box);

/* Draws a title on a sash that is as high as the box, and no wider than it need be. */
void ui_sash(Ui *ui, Rect box, const char *title);

/* Draws a woven band of lozenges across the middle of a box. */
void ui_embroidery(Ui *ui, Rect box);

/* Call this before measuring the text of a dialog, as lines break differently at another scale. */
void ui_scale_for_dialog(Ui *ui, float width);

/* Draws a panel in the middle of the window, under a title and a band. Returns the room left. */
Rect ui_dialog(Ui *ui, float width, float height, const char *title);

/* A page is a large dialog. In a compact window it fills the window whatever size it asks for,
 * where a dialog would shrink, so its contents must adapt to the room that is returned. */
Rect ui_page(Ui *ui, float width, float height, const char *title);

/* A dialog keeps this much of its size for itself. The trim is all that it keeps of its height. */
enum { DIALOG_MARGIN = 28, DIALOG_HEADING = 72, DIALOG_TRIM = 2 * DIALOG_MARGIN + DIALOG_HEADING };

/* Darkens what has been drawn, for a dialog to stand over. */
void ui_dim(Ui *ui);

/* Draws a short message on a dark ground, within the window. */
void ui_caption(Ui *ui, vec2s centre, const char *text, float size, Colour colour);

/* Returns the box that ui_caption would fill. */
Rect ui_caption_box(Ui *ui, vec2s centre, const char *text, float size);

#endif
