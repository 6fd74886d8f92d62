#include "screens/skirmish/preview.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/words/words.h"
#include "view/heraldry.h"
#include "view/scene.h"

enum { CAPTION_HEIGHT = 40, CAPTION_MARGIN = 14, EMBLEM_RISE = 20 };

#define SMALLEST_UNIT_FOR_BADGES 15.0F

typedef struct {
    MapRecipe recipe; /* It is all zeros for a level that was given. */
    int serial;
    Level *level;
    Sim *sim;
    Land *land; /* The scene owns this, once there is one. */
    Scene *scene;
} PreviewMap;

struct Preview {
    PreviewMap shown;
    Job *maker; /* While there is a job, only it may touch `next`. */
    PreviewMap next;
};

static bool share_land(const MapRecipe *a, const MapRecipe *b)
{
    return a->seed == b->seed && a->strongholds == b->strongholds && a->tribes == b->tribes &&
           a->vertices == b->vertices && a->season == b->season && a->region == b->region &&
           a->way_to_win == b->way_to_win && a->leshy == b->leshy && a->floods == b->floods;
}

bool recipes_look_alike(const MapRecipe *a, const MapRecipe *b)
{
    return share_land(a, b) && memcmp(a->teams, b->teams, sizeof a->teams) == 0 &&
           memcmp(a->patrons, b->patrons, sizeof a->patrons) == 0;
}

static void make_map(PreviewMap *map)
{
    if (!map->level)
        map->level = mapgen_generate(&map->recipe);
    map->sim = sim_create(map->level);
    map->land = land_create(map->level);
}

static void stage_map(PreviewMap *map, Canvas *canvas)
{
    map->scene = scene_create_on(canvas, map->level, map->land);
    map->scene->waits_for_land = false;
}

static void free_map(PreviewMap *map)
{
    scene_free(map->scene);
    sim_free(map->sim);
    level_free(map->level);
}

static bool make_next(void *argument)
{
    Preview *preview = argument;
    make_map(&preview->next);
    return false;
}

static void show_next(Preview *preview)
{
    job_finish(preview->maker);
    job_free(preview->maker);
    preview->maker = NULL;
    stage_map(&preview->next, preview->shown.scene->stage.canvas);
    free_map(&preview->shown);
    preview->shown = preview->next;
}

/* Teams and patrons change only who starts where and with what idol, so the painted land is
 * kept. */
static void reseat(PreviewMap *map, const MapRecipe *recipe)
{
    Level *seated = mapgen_generate(recipe);
    for (int v = 0; v < seated->vertices.count; v++)
        map->level->vertices.items[v].owner = seated->vertices.items[v].owner;
    for (int t = 0; t < seated->tribe_count; t++)
        map->level->tribes[t].patron = seated->tribes[t].patron;
    level_free(seated);
    sim_free(map->sim);
    map->sim = sim_create(map->level);
    map->recipe = *recipe;
}

/* Shows the next map if it is made. Returns whether another may be begun. */
static bool catch_up(Preview *preview)
{
    if (preview->maker && job_is_idle(preview->maker))
        show_next(preview);
    return !preview->maker;
}

static void begin_next(Preview *preview, Ui *ui, PreviewMap next)
{
    preview->next = next;
    preview->maker = job_start(ui->canvas->jobs, make_next, preview);
}

static Preview *create(Canvas *canvas, PreviewMap first)
{
    Preview *preview = NEW(Preview);
    preview->shown = first;
    make_map(&preview->shown);
    stage_map(&preview->shown, canvas);
    return preview;
}

Preview *preview_create(Canvas *canvas, const MapRecipe *recipe)
{
    return create(canvas, (PreviewMap){.recipe = *recipe});
}

Preview *preview_create_of_level(Canvas *canvas, const Level *level, int serial)
{
    return create(canvas, (PreviewMap){.level = level_copy(level), .serial = serial});
}

void preview_free(Preview *preview)
{
    if (preview->maker)
        show_next(preview);
    free_map(&preview->shown);
    free(preview);
}

const Level *preview_level(const Preview *preview)
{
    return preview->shown.level;
}

/* Where badges would hide the map, emblems show where each tribe starts. */
static void draw_map(Canvas *canvas, const PreviewMap *map)
{
    Scene *scene = map->scene;
    scene_advance(scene, 0, false);
    scene->hides_labels = scene->stage.unit < SMALLEST_UNIT_FOR_BADGES;
    scene_draw(scene, map->sim, 0);
    for (int v = 0; v < map->level->vertices.count && scene->hides_labels; v++) {
        int owner = map->sim->vertices[v].owner;
        vec2s at = stage_vertex(&scene->stage, v);
        if (owner != WILD)
            emblem_draw(canvas, VEC2(at.x, at.y - EMBLEM_RISE), arms_of(map->level, owner), 0.7F);
    }
}

static void draw(const Preview *preview, Ui *ui, Rect box)
{
    Canvas *canvas = ui->canvas;
    if (preview->maker)
        ui_wake_in(ui, 0);
    Rect caption = rect_cut_bottom(&box, CAPTION_HEIGHT);
    canvas_enter_inset(canvas, box);
    draw_map(canvas, &preview->shown);
    canvas_leave_inset(canvas);

    const Level *level = preview->shown.level;
    canvas_fill(canvas, caption, COLOUR_INK);
    caption = rect_inset(caption, CAPTION_MARGIN, 0);
    Phrase title = words_for_title(level->title);
    Phrase size =
        phrase(tr_count("%d place", "%d places", level->vertices.count), level->vertices.count);
    TextStyle heading = BOLD(19, COLOUR_LINEN, ALIGN_LEFT);
    TextStyle aside = PLAIN(17, COLOUR_MUTED, ALIGN_RIGHT);
    rect_cut_left(&caption, CAPTION_MARGIN + text_draw_line(canvas, caption, title.text, heading));
    if (text_width(canvas, size.text, aside) <= caption.w)
        text_draw_line(canvas, caption, size.text, aside);
}

void preview_frame(Preview *preview, Ui *ui, Rect box, const MapRecipe *recipe)
{
    if (catch_up(preview) && !share_land(recipe, &preview->shown.recipe))
        begin_next(preview, ui, (PreviewMap){.recipe = *recipe});
    else if (!preview->maker && !recipes_look_alike(recipe, &preview->shown.recipe))
        reseat(&preview->shown, recipe);
    draw(preview, ui, box);
}

void preview_level_frame(Preview *preview, Ui *ui, Rect box, const Level *level, int serial)
{
    if (catch_up(preview) && preview->shown.serial != serial)
        begin_next(preview, ui, (PreviewMap){.level = level_copy(level), .serial = serial});
    draw(preview, ui, box);
}
