#include "screens/match/result_stars.h"

#include "base/language.h"
#include "gfx/cutout.h"
#include "gfx/text_layout.h"
#include "screens/match/aims.h"
#include "sim/objectives.h"

enum { LIST_STAR = 24, STAR_COLUMN = 32, NOTE_GAP = 12 };

#define FIRST_SECONDS 0.9F
#define SECONDS_BETWEEN 0.55F
#define FALL_SECONDS 0.25F
#define BOUNCE_SECONDS 0.25F
#define SIDE_STAR_SHARE 0.68F

Awards awards_for(const Attempt *attempt)
{
    MatchRunner *match = attempt->match;
    const Level *level = match->sim->level;
    Awards awards = {0};
    if (attempt_outcome(attempt) != OUTCOME_VICTORY || !has_stars(level))
        return awards;
    MissionResult win = result_of_win(match_record(match), sim_challenge_met(match->sim));
    for (MissionStar star = 0; star < STAR_COUNT; star++)
        if (star_is_offered(level, star))
            awards.items[awards.count++] =
                (Award){.star = star,
                        .earned = star_is_earned(level, win, star),
                        .had = star_is_earned(level, attempt->earlier_best, star)};
    return awards;
}

/* Returns the seconds since a star landed, which are negative until it has. */
static float age_of(int place, float seconds)
{
    return seconds - FIRST_SECONDS - SECONDS_BETWEEN * (float)place;
}

static bool is_held(Award award)
{
    return award.earned || award.had;
}

int award_on_rosette(const Awards *awards, int rosette)
{
    int passed = 0;
    for (int held = 1; held >= 0; held--)
        for (int i = 0; i < awards->count; i++)
            if (is_held(awards->items[i]) == held && passed++ == rosette)
                return i;
    return rosette;
}

static Cutout star_for(Award award, float age)
{
    bool shines = age >= 0 && is_held(award);
    return (Cutout){.name = "honours/gold_star", .greyed = !shines, .faded = shines ? 0 : 0.6F};
}

static void draw_rosette(Canvas *canvas, Rect box, Award award, float age)
{
    bool moves = award.earned && !canvas->reduced_motion;
    float bounce = moves && age >= 0 ? sinf(GLM_PIf * fminf(age / BOUNCE_SECONDS, 1)) : 0;
    Rect heart = rect_inset(box, 0.12F * box.w, 0);
    cutout_draw(canvas, box,
                (Cutout){.name = "honours/rosette", .swollen = 0.12F * fmaxf(bounce, 0)});
    cutout_draw(canvas, heart, star_for(award, age));
    float height = -age / FALL_SECONDS;
    if (moves && height > 0 && height < 1)
        cutout_draw(
            canvas, heart,
            (Cutout){.name = "honours/gold_star", .swollen = 1.5F * height, .faded = height});
}

/* Of three, the middle one is the largest, and is drawn last. */
void awards_draw_stars(Ui *ui, Rect box, const Awards *awards, float seconds)
{
    for (int i = 0; i < awards->count; i++) {
        int place = awards->count == STAR_COUNT ? 2 * i % STAR_COUNT : i;
        float aside = (float)place - (float)(awards->count - 1) / 2;
        float side = roundf(box.h * (1 - (1 - SIDE_STAR_SHARE) * fabsf(aside)));
        vec2s centre = VEC2(rect_centre(box).x + 0.74F * aside * box.h, box.y + box.h - side / 2);
        int award = award_on_rosette(awards, place);
        float age = age_of(award, seconds);
        if (awards->items[award].earned && age >= 0 && age < ui->delta)
            ui_sound(ui, SOUND_STAR);
        if (age < BOUNCE_SECONDS)
            ui_wake_in(ui, 0);
        draw_rosette(ui->canvas, rect_around(centre, side, side), awards->items[award], age);
    }
}

static const char *note_on(const Record *record, Award award)
{
    if (award.earned)
        return award.had || !record->mission ? tr("Earned") : tr("A new star");
    if (award.had)
        return tr("Earned before");
    return record->rewound ? tr("Not after a rewind") : tr("Not this time");
}

void awards_draw_list(Canvas *canvas, Rect box, const Awards *awards, const Record *record,
                      float seconds)
{
    for (int place = 0; place < awards->count; place++) {
        Award award = awards->items[place];
        float age = age_of(place, seconds);
        Rect row = rect_cut_top(&box, AWARD_ROW_HEIGHT);
        Rect sign = rect_cut_left(&row, STAR_COLUMN);
        cutout_draw(canvas, rect_cut_left(&sign, LIST_STAR), star_for(award, age));
        TextStyle note = award.earned && !award.had ? BOLD(15, COLOUR_MADDER, ALIGN_RIGHT)
                                                    : PLAIN(15, COLOUR_BARK, ALIGN_RIGHT);
        note.colour = colour_faded(note.colour, age / BOUNCE_SECONDS);
        row.w -= NOTE_GAP + text_draw_line(canvas, row, note_on(record, award), note);
        text_draw_line(canvas, row, words_for_star(record->level, award.star).text,
                       PLAIN(17, COLOUR_INK, ALIGN_LEFT));
    }
}
