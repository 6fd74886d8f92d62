#include "view/warriors.h"

#include "base/random.h"
#include "view/heraldry.h"

enum { FACINGS = 8, WALK_STEPS = 6, FIGHT_STEPS = 4, FALL_STEPS = 4, MOST_FOLLOWERS = 28 };

#define RANK_GAP 0.36F
#define FILE_GAP 0.26F
#define STEPS_PER_UNIT 8.0F
#define DOORWAY 0.72F /* The share of a ring's radius inside which warriors are indoors. */

static int facing_of(vec2s heading)
{
    float eighths = atan2f(-heading.y, heading.x) / (2 * GLM_PIf) * FACINGS;
    return ((int)lroundf(eighths) + FACINGS) % FACINGS;
}

static float distance_walked(const Stage *stage, const Army *army, float ticks_walked)
{
    return stage_road_length(stage, army->edge) * ticks_walked /
           (float)(army->arrives - army->departed);
}

vec2s army_head(const Stage *stage, const Army *army, float ticks_walked)
{
    float distance = distance_walked(stage, army, ticks_walked);
    return stage_road_point(stage, stage_road_spot(stage, army->edge, army->from, distance), 0);
}

/* Grows with the root of the size, so that 10, 40 and 160 are all told apart at a glance. */
static int followers_of(int32_t size)
{
    return MIN(MIN(size - 1, (int)(1.7F * sqrtf((float)size))), MOST_FOLLOWERS);
}

void army_add_column(Stage *stage, const Sim *sim, const Army *army, float ticks_walked)
{
    int followers = followers_of(army->size);
    int files = followers > 18 ? 4 : followers > 10 ? 3 : 2;
    int ranks = (followers + files - 1) / files;
    float head = distance_walked(stage, army, ticks_walked);
    float start = DOORWAY * ring_radius(sim->vertices[army->from].level);
    float length = stage_road_length(stage, army->edge);
    float end = length - DOORWAY * ring_radius(sim->vertices[army->to].level);
    /* The ranks close up at the gate, so that the last is inside when the head arrives. */
    float tail = fminf((float)ranks * RANK_GAP, 2 * length - head - end);
    float rank_gap = ranks > 0 ? tail / (float)ranks : 0;

    Pose pose = {stage_sheet(stage, "bearer-walk"), 0, arms_of(sim->level, army->owner)->colour};
    Sheet *warrior = stage_sheet(stage, "warrior-walk");
    for (int rank = 0; rank <= ranks; rank++, pose.sheet = warrior) {
        float distance = head - (float)rank * rank_gap;
        if (distance < start || distance > end)
            continue;
        RoadSpot spot = stage_road_spot(stage, army->edge, army->from, distance);
        int abreast = rank == 0 ? 1 : MIN(files, followers - (rank - 1) * files);
        for (int file = 0; file < abreast; file++) {
            vec2s at =
                stage_road_point(stage, spot, FILE_GAP * ((float)file - (float)(abreast - 1) / 2));
            int step = (int)(head * STEPS_PER_UNIT) + 2 * rank + 3 * file;
            pose.frame = facing_of(spot.heading) * WALK_STEPS + step % WALK_STEPS;
            stage_shadow(stage, pose, at);
            stage_add_body(stage, pose, at, at.y, 1);
        }
    }
}

static void add_fighter(Stage *stage, RoadSpot spot, float aside, Colour colour, float age,
                        Random *random)
{
    const float blows_per_second = 13;
    const float fall_steps_per_second = 12;
    float fallen_for = age - random_between(random, 0.3F, 0.85F);
    int first_step = random_below(random, FIGHT_STEPS);
    Pose pose = {.colour = colour};
    if (fallen_for < 0) {
        pose.sheet = stage_sheet(stage, "warrior-fight");
        pose.frame = facing_of(spot.heading) * FIGHT_STEPS +
                     (first_step + (int)(age * blows_per_second)) % FIGHT_STEPS;
    } else {
        pose.sheet = stage_sheet(stage, "warrior-fall");
        pose.frame = (spot.heading.x < 0) * FALL_STEPS +
                     MIN((int)(fallen_for * fall_steps_per_second), FALL_STEPS - 1);
    }
    vec2s at = stage_road_point(stage, spot, aside + random_between(random, -0.05F, 0.05F));
    float opacity = ramp(MELEE_SECONDS, MELEE_SECONDS - 0.45F, age);
    if (opacity > 0.6F)
        stage_shadow(stage, pose, at);
    stage_add_body(stage, pose, at, at.y, opacity);
}

void melee_add_bodies(Stage *stage, const Melee *melee, float age)
{
    enum { FILES = 3, MOST_FIGHTERS = 6 };
    Random random = {melee->seed};
    int fighters = MIN((int)ceilf(sqrtf((float)melee->losses) * 0.75F), MOST_FIGHTERS);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < fighters && melee->colours[side]; i++) {
            RoadSpot spot = melee->spot;
            spot.heading = side ? glms_vec2_negate(spot.heading) : spot.heading;
            int rank = i / FILES;
            spot.map = glms_vec2_muladds(spot.heading, -0.22F - RANK_GAP * (float)rank, spot.map);
            float aside = 1.2F * FILE_GAP * (float)((i + 1) % FILES - 1);
            add_fighter(stage, spot, aside, melee->colours[side], age, &random);
        }
    }
}
