#include "gfx/camera.h"

static vec2s pixels_per_unit(const Camera *camera)
{
    return VEC2(camera->scale, camera->scale * GROUND_SQUASH);
}

vec2s camera_origin(const Camera *camera)
{
    vec2s centre = glms_vec2_mul(camera->centre, pixels_per_unit(camera));
    return VEC2(roundf((float)camera->width / 2 - centre.x),
                roundf((float)camera->height / 2 - centre.y));
}

vec2s camera_to_screen(const Camera *camera, vec2s map)
{
    return glms_vec2_muladd(map, pixels_per_unit(camera), camera_origin(camera));
}

vec2s camera_to_map(const Camera *camera, vec2s screen)
{
    return glms_vec2_div(glms_vec2_sub(screen, camera_origin(camera)), pixels_per_unit(camera));
}

bool camera_sees(const Camera *camera, vec2s screen, float margin)
{
    float reach = margin * camera->scale;
    return screen.x > -reach && screen.x < (float)camera->width + reach && screen.y > -reach &&
           screen.y < (float)camera->height + reach;
}
