#include "screens/saga/course.h"

#include "base/random.h"

enum { FIRST_ROW_AT = 490, ROW_STEP = 226, LANE_SPAN = 440, BOAT_LENGTH = 84, MOUTHS = 3 };
enum { MAIN_MOUTH = MOUTHS / 2 };

static const vec2s SOURCE = {{COURSE_START, VALLEY_MIDDLE}};

BoatCourse course_sailed(const SagaRun *run)
{
    BoatCourse course;
    for (int row = 0; row < SAGA_ROWS; row++)
        course.lanes[row] = NO_LANE;
    for (int i = 0; i < run->visit_count; i++)
        course.lanes[run->visits[i].row] = run->visits[i].lane;
    return course;
}

vec2s course_place(const SagaRun *run, const SagaStop *stop)
{
    Random random = random_stream((uint64_t)run->seed, (uint64_t)course_number(stop));
    float across = ((float)stop->lane + 0.5F) / (float)run->river.rows[stop->row].count - 0.5F;
    vec2s place =
        VEC2((float)(FIRST_ROW_AT + stop->row * ROW_STEP), VALLEY_MIDDLE + LANE_SPAN * across);
    place.x += random_between(&random, -16, 16);
    place.y += random_between(&random, -14, 14);
    return place;
}

static vec2s place_at(const SagaRun *run, int row, int lane)
{
    return row < 0 ? SOURCE : course_place(run, &run->river.rows[row].stops[lane]);
}

Channel course_channel(const SagaRun *run, const BoatCourse *course, int row, int lane)
{
    return (Channel){.from = place_at(run, row - 1, row > 0 ? course->lanes[row - 1] : 0),
                     .to = place_at(run, row, lane)};
}

static Channel mouth(const SagaRun *run, int number)
{
    enum { SPREAD = 105 };
    return (Channel){
        .from = place_at(run, SAGA_ROWS - 1, 0),
        .to = VEC2(VALLEY_COAST + 60, (float)(VALLEY_MIDDLE + (number - MAIN_MOUTH) * SPREAD))};
}

vec2s course_point(const SagaRun *run, const BoatCourse *course, float x)
{
    int row = 0;
    while (row < SAGA_ROWS && course->lanes[row] != NO_LANE &&
           place_at(run, row, course->lanes[row]).x < x)
        row++;
    if (row < SAGA_ROWS && course->lanes[row] == NO_LANE)
        return VEC2(x, course_channel(run, course, row, 0).from.y);
    Channel channel = row == SAGA_ROWS ? mouth(run, MAIN_MOUTH)
                                       : course_channel(run, course, row, course->lanes[row]);
    return VEC2(x, channel_point(channel, glm_percentc(channel.from.x, channel.to.x, x)).y);
}

float course_short_of(const SagaRun *run, const SagaStop *stop)
{
    return course_place(run, stop).x - (stop->kind == STOP_GREAT_FOE ? 2.1F : 1) * BOAT_LENGTH;
}

/* Returns the stop that the run has come to and not got past, or NULL. */
static const SagaStop *obstacle(const SagaRun *run)
{
    const SagaStop *stop = saga_stop(run);
    bool bars = stop && (run->phase == SAGA_IN_BATTLE || run->phase == SAGA_AT_MEETING ||
                         (stop->kind == STOP_GREAT_FOE && !run->visits[run->visit_count - 1].won));
    return bars ? stop : NULL;
}

float course_mooring(const SagaRun *run)
{
    const SagaStop *stop = saga_stop(run);
    if (run->phase == SAGA_WON)
        return COURSE_END;
    if (!stop)
        return COURSE_START;
    return obstacle(run) ? course_short_of(run, stop) : course_place(run, stop).x;
}

bool course_leads_to(const SagaRun *run, const SagaStop *stop)
{
    const SagaStop *last = saga_stop(run);
    if (!last)
        return true;
    if (stop->row <= last->row)
        return stop == obstacle(run);
    unsigned lanes = last->ways;
    for (int row = last->row + 1; row < stop->row; row++) {
        unsigned next = 0;
        for (int lane = 0; lane < run->river.rows[row].count; lane++)
            next |= lanes >> lane & 1U ? run->river.rows[row].stops[lane].ways : 0;
        lanes = next;
    }
    return lanes >> stop->lane & 1U;
}

bool course_bars(const SagaRun *run, const SagaStop *stop)
{
    bool next = run->phase == SAGA_ON_RIVER && stop->row == saga_next_row(run);
    return stop->kind == STOP_GREAT_FOE && (next || stop == obstacle(run));
}

void course_cut(const SagaRun *run, Valley *valley)
{
    LIST_PUSH(&valley->channels,
              ((Channel){.from = VEC2(VALLEY_SPRING - 30, VALLEY_MIDDLE - 16), .to = SOURCE}));
    for (int row = 0; row < SAGA_ROWS; row++) {
        int sources = row > 0 ? run->river.rows[row - 1].count : 1;
        for (int from = 0; from < sources; from++)
            for (int lane = 0; lane < run->river.rows[row].count; lane++)
                if (row == 0 || run->river.rows[row - 1].stops[from].ways >> lane & 1U)
                    LIST_PUSH(&valley->channels, ((Channel){.from = place_at(run, row - 1, from),
                                                            .to = place_at(run, row, lane)}));
    }
    for (int number = 0; number < MOUTHS; number++)
        LIST_PUSH(&valley->channels, mouth(run, number));
}
