#ifndef VIEW_STAGE_H
#define VIEW_STAGE_H

/* A stage draws on the map. Its sprites and lights grow with the zoom, and it sorts what stands on
 * the ground so that the nearer hides the farther. Sizes are in map units, and places in points. */

#include "base/list.h"
#include "gfx/shading.h"
#include "land/land.h"
#include "view/vertex_size.h"

/* A body is anything that stands on the ground, and so may hide or be hidden. */
typedef struct {
    Picture picture;
    vec2s at;
    float opacity;
    float depth;
    int turn; /* Of two at one depth, the one added later is in front. */
} Body;

typedef LIST(Body) BodyList;

typedef struct {
    Canvas *canvas;
    const Level *level;
    const Land *land;
    Camera camera;
    float unit;     /* A map unit is this many points across. */
    double seconds; /* This drives animations. It stops with the match, and for reduced motion. */
    vec2s caves[MAX_CREATURES]; /* Each dragon has one, at its own index. */
    BodyList bodies;
    int bodies_drawn; /* The last frame had this many. */
} Stage;

/* A pose is one frame of a sheet, in one colour. */
typedef struct {
    Sheet *sheet; /* NULL draws nothing. */
    int frame;
    Colour colour;
    bool shadowed; /* The shadow is drawn with it. */
} Pose;

/* Call it once the stage has its level and its land. */
void stage_find_caves(Stage *stage);

vec2s stage_point(const Stage *stage, vec2s map);
vec2s stage_vertex(const Stage *stage, int vertex);

/* Moves a point by map units as they measure on the screen, with no squashing. */
vec2s stage_offset(const Stage *stage, vec2s at, float right, float down);

/* Returns a point on a circle on the ground. */
vec2s stage_round(const Stage *stage, vec2s centre, float radius, float turns);

/* Returns whether a point is within `margin` map units of the view. */
bool stage_shows(const Stage *stage, vec2s at, float margin);

/* A place on the road from one vertex to the next. */
typedef struct {
    vec2s map;
    vec2s heading; /* This lies on the ground, and has length 1. */
    float lift;    /* A bridge's deck raises the spot this far. */
} RoadSpot;

/* `distance` is in map units from `from`. */
RoadSpot stage_road_spot(const Stage *stage, int edge, int from, float distance);
float stage_road_length(const Stage *stage, int edge);

/* Returns where a spot is drawn, `aside` map units to the right of the road's middle. */
vec2s stage_road_point(const Stage *stage, RoadSpot spot, float aside);

Sheet *stage_sheet(const Stage *stage, const char *name);

/* Returns one frame of a sheet, with its shadow. */
Pose stage_pose(const Stage *stage, const char *sheet, int frame, Colour colour);

/* Returns a sheet that flutters or flickers, as it is now. `phase` keeps neighbours out of step. */
Pose stage_flickering_pose(const Stage *stage, const char *sheet, int phase, Colour colour);

/* Returns the frame that a looping sheet shows now. `phase` keeps neighbours out of step. */
int stage_loop_frame(const Stage *stage, int frames, float per_second, int phase);

/* Returns how far through a loop something is, from 0 to 1. `phase` is a share of the loop. */
float stage_loop_share(const Stage *stage, float per_second, float phase);

/* Takes two sprites and makes one of them, as one copy costs less than two. */
Sprite sprite_over(Sprite top, Sprite bottom);

/* Holds a body for stage_draw_bodies. Those with a greater depth are drawn later. */
void stage_add_body(Stage *stage, Pose pose, vec2s at, float depth, float opacity);

/* Holds a body that is drawn `size` times as large as its model. */
void stage_add_giant(Stage *stage, Pose pose, float size, vec2s at, float depth, float opacity);

/* Holds a body that is no frame of a sheet. */
void stage_add_picture(Stage *stage, Picture picture, vec2s at, float depth, float opacity);

void stage_draw_bodies(Stage *stage);

/* Draws the picture that a shader paints over `bounds`, which are in map units. The key must differ
 * whenever the picture does. */
void stage_shade(Stage *stage, uint64_t key, Rect bounds, Shader shader, const void *recipe,
                 vec2s at, float opacity);

/* Returns the bounds of a circle on the ground, which the camera sees as an ellipse. */
Rect ground_circle(float across);

/* A speck has a crisp edge, and a glow is a soft patch of light or smoke. */
void stage_speck(Stage *stage, vec2s at, float radius, Colour colour);
void stage_glow(Stage *stage, vec2s at, float radius, Colour colour);

#endif
