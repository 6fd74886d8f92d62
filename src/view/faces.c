#include "view/faces.h"

static void draw_fitted(Canvas *canvas, Rect box, float tallness, Cutout cutout)
{
    float width = fminf(box.w, box.h / tallness);
    cutout_draw(canvas, rect_around(rect_centre(box), width, width * tallness), cutout);
}

static void draw_face(Canvas *canvas, Rect box, Face face, const char *frame, float tallness)
{
    if (face.character == CHARACTER_NONE)
        return;
    Phrase name = phrase("cast/%s/%s", CHARACTER_NAMES[face.character], frame);
    face.look.name = name.text;
    face.look.variant = face.mood == MOOD_CALM ? NULL : MOOD_NAMES[face.mood];
    draw_fitted(canvas, box, tallness, face.look);
}

void face_draw_portrait(Canvas *canvas, Rect box, Face face)
{
    draw_face(canvas, box, face, "portrait", PORTRAIT_TALLNESS);
}

void face_draw_medallion(Canvas *canvas, Rect box, Face face)
{
    draw_face(canvas, box, face, "medallion", 1);
}

void roundel_draw(Canvas *canvas, Rect box, Cutout look)
{
    Phrase name = phrase("emblems/%s", look.name);
    look.name = name.text;
    draw_fitted(canvas, box, 1, look);
}
