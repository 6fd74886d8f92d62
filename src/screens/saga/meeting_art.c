#include "screens/saga/meeting_art.h"

#include "screens/saga/meeting_tales.h"
#include "ui/ornament.h"

/* The waves begin this far down their scene, and this share of the way down a picture. */
enum { WATERLINE = 750 };
#define DRY_SHARE 0.93F

#define RISE_SECONDS 0.9F
#define BOB_SECONDS 5.0F

static void draw_square(Canvas *canvas, Rect box, Cutout look, const char *name)
{
    float side = fminf(box.w, box.h);
    look.name = name;
    cutout_draw(canvas, rect_around(rect_centre(box), side, side), look);
}

void meeting_draw(Canvas *canvas, Rect box, Meeting meeting, Cutout look)
{
    draw_square(canvas, box, look, phrase("meetings/%s", MEETING_NAMES[meeting]).text);
}

void meeting_draw_medallion(Canvas *canvas, Rect box, Meeting meeting, Cutout look)
{
    draw_square(canvas, box, look, phrase("meetings/%s-seal", MEETING_NAMES[meeting]).text);
}

Riverside riverside_open(const Canvas *canvas, Meeting meeting)
{
    return (Riverside){.meeting = meeting,
                       .shore = diorama_open(canvas, "far_shore"),
                       .waves = diorama_open(canvas, "near_waves")};
}

void riverside_close(Riverside *riverside)
{
    diorama_free(riverside->shore);
    diorama_free(riverside->waves);
}

bool riverside_advance(Riverside *riverside, float seconds)
{
    riverside->seconds += seconds;
    diorama_advance(riverside->shore, seconds, 0);
    return diorama_advance(riverside->waves, seconds, 0);
}

/* Rings of paper grow paler towards the figure's head. */
static void draw_sky(Canvas *canvas, Sky sky, Rect picture)
{
    enum { RINGS = 7 };
    static const struct {
        Colour far, middle, near;
    } SKIES[SKY_COUNT] = {
        [SKY_DAWN] = {0xFF3B4A7C, 0xFFC9788A, 0xFFFBE3B0},
        [SKY_DAY] = {0xFF2C5C94, 0xFF62A8C8, 0xFFE4F2E6},
        [SKY_DUSK] = {0xFF2A2650, 0xFF9A4660, 0xFFF6C070},
        [SKY_NIGHT] = {0xFF101A38, 0xFF2A4478, 0xFF9CB8D8},
        [SKY_FOREST] = {0xFF12302C, 0xFF3C7450, 0xFFE0E49C},
        [SKY_STORM] = {0xFF1C2238, 0xFF4C5478, 0xFFC4C0D0},
        [SKY_FIRE] = {0xFF2A1420, 0xFF7C2820, 0xFFF8D488},
        [SKY_WINTER] = {0xFF1A2C50, 0xFF34588C, 0xFF7CA4CC},
    };
    vec2s head = VEC2(rect_centre(picture).x, picture.y + 0.42F * picture.h);
    canvas_fill(canvas, canvas->bounds, SKIES[sky].far);
    for (int ring = RINGS; ring > 0; ring--) {
        float out = 2 * (float)(ring - 1) / RINGS;
        Colour paper = out < 1 ? colour_mix(SKIES[sky].near, SKIES[sky].middle, out)
                               : colour_mix(SKIES[sky].middle, SKIES[sky].far, out - 1);
        ornament_rosette(canvas, head, picture.h * (0.3F + 0.3F * out + 0.14F * out * out),
                         canvas->bounds.h / 34, paper);
    }
}

void riverside_draw(const Riverside *riverside, Canvas *canvas, Rect room)
{
    Rect window = canvas->bounds;
    float unit = window.w / DIORAMA_WIDTH;
    float waterline = window.h - fminf((DIORAMA_HEIGHT - WATERLINE) * unit, 0.17F * window.h);
    Rect stage = {0, waterline - WATERLINE * unit, window.w, DIORAMA_HEIGHT * unit};
    float side = floorf(fminf(room.w, (waterline - room.y) / DRY_SHARE));
    Rect picture = {rect_centre(room).x - side / 2, waterline - DRY_SHARE * side, side, side};
    draw_sky(canvas, MEETING_TALES[riverside->meeting]->sky, picture);
    diorama_draw(riverside->shore, canvas, stage);
    if (!canvas->reduced_motion) {
        float risen = glm_ease_cubic_out(fminf(riverside->seconds / RISE_SECONDS, 1));
        float bob = 1 + sinf(2 * GLM_PIf * riverside->seconds / BOB_SECONDS);
        picture.y += side * (0.12F * (1 - risen) + 0.005F * bob);
    }
    meeting_draw(canvas, picture, riverside->meeting, (Cutout){0});
    diorama_draw(riverside->waves, canvas, stage);
}
