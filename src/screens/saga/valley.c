#include "screens/saga/valley.h"

#include "base/number.h"
#include "base/random.h"
#include "gfx/vector.h"

enum { BANK_REACH = 26, MOST_STREAMS = 16 };

/* These are the colours of the painting's own water. */
#define LUSH_GRASS 0xFF6E9A53U
#define SAND 0xFFE4D29CU
#define BANK 0xFF6E5A3AU
#define SHALLOWS 0xFF84CABAU
#define DEPTHS 0xFF2F7C98U
#define FOAM 0xFFE9F6E6U

static uint64_t channel_hash(Channel channel)
{
    return hash_mix(hash_mix((uint64_t)channel.from.x, (uint64_t)channel.from.y),
                    hash_mix((uint64_t)channel.to.x, (uint64_t)channel.to.y));
}

vec2s channel_point(Channel channel, float share)
{
    const float meander = 15;
    float phase = (float)(channel_hash(channel) % 64) / 10;
    float freedom = sinf(GLM_PIf * share);
    float aside = meander * freedom * freedom * sinf(9 * share + phase);
    return VEC2(glm_lerp(channel.from.x, channel.to.x, share),
                glm_lerp(channel.from.y, channel.to.y, glm_smooth(share)) + aside);
}

/* Rises smoothly from 0 at `start` to 1 at `end`, which may be the smaller. */
static float ramp(float start, float end, float value)
{
    return glm_smooth(glm_clamp_zo((value - start) / (end - start)));
}

/* The streams that cross one upright line of the valley. */
typedef struct {
    float x, half_width;
    float middles[MOST_STREAMS];
    float slants[MOST_STREAMS]; /* A step straight down is this much of a step across. */
    int count;
} Crossing;

static Crossing crossing_at(const Valley *valley, float x)
{
    const float step = 0.01F;
    Crossing crossing = {.x = x,
                         .half_width = ramp(VALLEY_SPRING - 20, VALLEY_SPRING + 110, x) *
                                       (8 + 9 * x / VALLEY_COAST + 1.3F * sinf(x / 31))};
    for (int i = 0; i < valley->channels.count && crossing.count < MOST_STREAMS; i++) {
        Channel channel = valley->channels.items[i];
        if (x < channel.from.x || x >= channel.to.x)
            continue;
        float share = (x - channel.from.x) / (channel.to.x - channel.from.x);
        vec2s here = channel_point(channel, share);
        crossing.middles[crossing.count] = here.y;
        crossing.slants[crossing.count++] =
            glms_vec2_normalize(glms_vec2_sub(channel_point(channel, share + step), here)).x;
    }
    return crossing;
}

static float dryness_at(const Crossing *crossing, float y)
{
    float nearest = VALLEY_HEIGHT;
    for (int i = 0; i < crossing->count; i++)
        nearest = glm_min(nearest, fabsf(y - crossing->middles[i]) * crossing->slants[i]);
    return nearest - crossing->half_width;
}

float valley_dryness(const Valley *valley, vec2s place)
{
    Crossing crossing = crossing_at(valley, place.x);
    return dryness_at(&crossing, place.y);
}

/* The banks end at the coast, and the water a little way out to sea. */
static Colour flooded(Colour ground, vec2s place, float dryness)
{
    float mottle = sinf(place.x / 17 + 2 * sinf(place.y / 13)) * sinf(place.y / 23 + place.x / 47);
    float risen = ramp(VALLEY_SPRING, VALLEY_SPRING + 40, place.x);
    float inland = risen * ramp(VALLEY_COAST + 6, VALLEY_COAST - 10, place.x);
    float green = inland * ramp(VALLEY_COAST - 40, VALLEY_COAST - 200, place.x);
    dryness += 0.9F * mottle;
    ground = colour_mix(ground, LUSH_GRASS, 0.6F * green * ramp(BANK_REACH - 1, 2, dryness));
    ground = colour_mix(ground, SAND, 0.9F * inland * ramp(1, -1, dryness - 2.6F - 3.4F * mottle));
    ground = colour_mix(ground, BANK, 0.65F * inland * ramp(1.5F, 0.3F, dryness));
    if (dryness > 0.5F)
        return ground;
    Colour water = colour_mix(SHALLOWS, VALLEY_WATER, ramp(1, -4, dryness));
    water = colour_mix(water, DEPTHS, 0.8F * green * ramp(-4, -17, dryness + 2 * mottle));
    float fresh = risen * ramp(VALLEY_COAST + 50, VALLEY_COAST + 14, place.x);
    return colour_mix(ground, water, fresh * ramp(0.5F, -0.5F, dryness));
}

typedef struct {
    const Valley *valley;
    int number;
    int pixels_wide;
} Strip;

static void cut_channels(const Strip *strip, Image *image)
{
    float unit = VALLEY_STRIP / (float)strip->pixels_wide;
    for (int column = 0; column < image->width; column++) {
        Crossing crossing = crossing_at(strip->valley, (float)(strip->number * VALLEY_STRIP) +
                                                           (float)column * unit);
        for (int row = 0; row < image->height; row++) {
            vec2s place = VEC2(crossing.x, (float)row * unit);
            float dryness = dryness_at(&crossing, place.y);
            uint32_t *pixel = &image->pixels[row * image->width + column];
            if (dryness < BANK_REACH)
                *pixel = flooded(*pixel, place, dryness) | 0xFF000000U;
        }
    }
}

static Sprite bake_strip(Bake bake)
{
    const Strip *strip = bake.recipe;
    Image file = canvas_load_image(bake.canvas, phrase("ui/saga-%d.jpg", strip->number + 1).text);
    if (file.width == 0)
        return (Sprite){0};
    float scale = (float)strip->pixels_wide / (float)file.width;
    Image image = image_resample(&file, (SDL_Rect){0, 0, file.width, file.height}, scale, scale);
    image_free(&file);
    cut_channels(strip, &image);
    return (Sprite){.image = image};
}

/* A strip and the scroll are whole pixels, so that no seam shows and nothing shimmers. */
void valley_fit(Valley *valley, const Canvas *canvas)
{
    const float tallest_share = 0.8F;
    Rect window = canvas->bounds;
    float height = fminf(window.h, tallest_share * window.w);
    valley->zoom =
        ceilf(VALLEY_STRIP * canvas->scale * height / VALLEY_HEIGHT) / VALLEY_STRIP / canvas->scale;
    valley->scroll = fmaxf(0, fminf(valley->scroll, VALLEY_WIDTH - window.w / valley->zoom));
    valley->origin = VEC2(-floorf(valley->scroll * valley->zoom * canvas->scale) / canvas->scale,
                          floorf((window.h - height) / 2));
}

vec2s valley_in_window(const Valley *valley, vec2s place)
{
    return glms_vec2_muladds(place, valley->zoom, valley->origin);
}

static void draw_glints(const Valley *valley, Canvas *canvas, double seconds)
{
    enum { GLINTS = 5, SECONDS_DOWN_A_CHANNEL = 16 };
    Picture glint = vector_picture(canvas, (Rect){-7, -3, 14, 6}, valley->zoom,
                                   "<path d='M-5 0q2.5 -2 5 0t5 0' fill='none' stroke='#%06x' "
                                   "stroke-width='1.3'/>",
                                   colour_rgb(FOAM));
    for (int i = 0; i < valley->channels.count; i++) {
        Channel channel = valley->channels.items[i];
        Random random = random_stream(channel_hash(channel), 0);
        for (int k = 0; k < GLINTS; k++) {
            float share =
                (float)fmod(seconds / SECONDS_DOWN_A_CHANNEL + random_between(&random, 0, 1), 1);
            vec2s place = channel_point(channel, share);
            place.y += random_between(&random, -4, 4);
            canvas_put(canvas, glint, valley_in_window(valley, place),
                       0.7F * fabsf(sinf(3 * GLM_PIf * share)));
        }
    }
}

void valley_draw(const Valley *valley, Canvas *canvas, double seconds)
{
    Strip strip = {.valley = valley,
                   .pixels_wide = (int)lroundf(VALLEY_STRIP * valley->zoom * canvas->scale)};
    uint64_t key = hash_text((uint64_t)strip.pixels_wide, "valley");
    for (int i = 0; i < valley->channels.count; i++)
        key = hash_mix(key, channel_hash(valley->channels.items[i]));
    canvas_fill(canvas, canvas->bounds, COLOUR_INK);
    for (strip.number = (int)valley->scroll / VALLEY_STRIP;
         strip.number < VALLEY_WIDTH / VALLEY_STRIP; strip.number++) {
        vec2s corner = valley_in_window(valley, VEC2((float)(strip.number * VALLEY_STRIP), 0));
        if (corner.x >= canvas->bounds.w)
            break;
        uint64_t own_key = hash_mix(key, (uint64_t)strip.number);
        canvas_put(canvas, canvas_pixel_picture(canvas, own_key, bake_strip, &strip), corner, 1);
    }
    draw_glints(valley, canvas, seconds);
}
