#include "view/effects/melee.h"

#include "base/random.h"
#include "view/assaults.h"
#include "view/figures.h"

enum { FIGHT_STEPS = 4, FALL_STEPS = 4 };

void fighter_add_body(Stage *stage, Fighter fighter, float age)
{
    const float blows_per_second = 13;
    const float fall_steps_per_second = 12;
    float fallen_for = age - fighter.falls_at;
    Pose pose = {.colour = fighter.colour, .shadowed = true};
    if (fallen_for < 0) {
        pose.sheet = stage_sheet(stage, "warrior-fight");
        pose.frame = facing_of(fighter.spot.heading) * FIGHT_STEPS +
                     (fighter.first_step + (int)(age * blows_per_second)) % FIGHT_STEPS;
    } else {
        pose.sheet = stage_sheet(stage, "warrior-fall");
        pose.frame = (fighter.spot.heading.x < 0) * FALL_STEPS +
                     MIN((int)(fallen_for * fall_steps_per_second), FALL_STEPS - 1);
    }
    vec2s at = stage_road_point(stage, fighter.spot, fighter.aside);
    stage_add_body(stage, pose, at, at.y, fighter.opacity);
}

/* A great fight spills over both verges of the road. */
void melee_add_bodies(Stage *stage, const Melee *melee, float age)
{
    enum { MOST_FIGHTERS = 14 };
    Random random = {melee->seed};
    int fighters = (int)ceilf(MOST_FIGHTERS * fight_weight(melee->losses));
    int files = fighters > 9 ? 7 : fighters > 5 ? 5 : 3;
    for (int i = 0; i < 2 * fighters; i++) {
        int side = i % 2;
        int rank = i / 2 / files;
        int file = (i / 2 + files / 2) % files - files / 2;
        Fighter fighter = {.spot = melee->spot,
                           .colour = melee->colours[side],
                           .opacity = ramp(MELEE_SECONDS, MELEE_SECONDS - 0.45F, age)};
        RoadSpot *spot = &fighter.spot;
        spot->heading = side ? glms_vec2_negate(spot->heading) : spot->heading;
        spot->map = glms_vec2_muladds(spot->heading, -0.22F - RANK_GAP * (float)rank, spot->map);
        fighter.aside = 1.2F * FILE_GAP * (float)file + random_between(&random, -0.05F, 0.05F);
        fighter.falls_at = random_between(&random, 0.3F, 0.85F);
        fighter.first_step = random_below(&random, FIGHT_STEPS);
        fighter_add_body(stage, fighter, age);
    }
}
