/* When a match opens, every label can be read and no panel or card hides a place. */

#include "app/offscreen.h"
#include "base/memory.h"
#include "mapgen/mapgen.h"
#include "screens/screens.h"
#include "support/support.h"
#include "view/sights.h"

static const SDL_Point SIZES[] = {{1024, 600}, {1920, 1080}, {1280, 1024}};

/* Markers may touch, and their boxes are a little larger than their round ends. */
#define TOUCHING_POINTS 1.5F

/* The queue has no threads, so land is painted only for a frame that waits for it. */
static Offscreen open_offscreen(SDL_Point size)
{
    static JobQueue *jobs;
    jobs = jobs ? jobs : job_queue_create(0);
    Offscreen offscreen;
    Error error = {0};
    offscreen_open(&offscreen, size, DATA_FOLDER, NULL, jobs, &error);
    assert_string_equal(error.message, "");
    return offscreen;
}

static Scene *open_match(Offscreen *offscreen, const Level *level)
{
    MatchRunner *match = match_start(record_create(level_copy(level)));
    Screen *screen = match_screen(offscreen->game, match, (MatchOptions){0});
    game_replace_all(offscreen->game, screen);
    return (Scene *)match_screen_scene(screen);
}

static const Scene *show(Offscreen *offscreen, const Level *level, bool waits_for_land)
{
    Scene *scene = open_match(offscreen, level);
    scene->waits_for_land = waits_for_land; /* Painting it is most of a first frame's work. */
    offscreen_frame(offscreen, &(Input){0}, 0);
    return scene;
}

static bool collide(Rect a, Rect b)
{
    Rect common = rect_overlap(a, b);
    return fminf(common.w, common.h) > TOUCHING_POINTS;
}

/* Returns NULL if the marker can be read. */
static const char *fault_of_marker(const Scene *scene, const Ui *ui, int vertex)
{
    Rect marker = scene->labels.of_vertex[vertex];
    Rect kept = rect_kept_in(marker, ui->canvas->bounds);
    if (marker.w <= 0 || kept.x != marker.x || kept.y != marker.y)
        return "is not wholly in the window";
    for (int i = 0; i < ui->covers.count; i++)
        if (collide(marker, ui->covers.items[i]))
            return "lies under a panel";
    for (int other = 0; other < vertex; other++)
        if (collide(marker, scene->labels.of_vertex[other]))
            return "overlaps another";
    return NULL;
}

static void assert_no_marker_has_a_fault(const Scene *scene, const Offscreen *offscreen)
{
    const Level *level = scene->stage.level;
    for (int v = 0; v < level->vertices.count; v++) {
        const char *fault = fault_of_marker(scene, &offscreen->game->ui, v);
        if (fault)
            fail_msg("in %s (%d vertices) at %dx%d, the marker of %s %s", level->title,
                     level->vertices.count, offscreen->surface->w, offscreen->surface->h,
                     level->vertices.items[v].id, fault);
    }
}

/* Takes the level. */
static void assert_markers_can_be_read(Level *level)
{
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Offscreen offscreen = open_offscreen(SIZES[i]);
        const Scene *scene = open_match(&offscreen, level);
        canvas_begin_frame(offscreen.canvas, true);
        game_frame(offscreen.game, &(Input){0}, 0);
        assert_no_marker_has_a_fault(scene, &offscreen);
        offscreen_close(&offscreen);
    }
    level_free(level);
}

TEST(markers_can_be_read_in_every_mission)
{
    Campaign *campaign = campaign_load(DATA_FOLDER "/levels/campaign");
    assert_true(campaign->missions.count > 0);
    for (int i = 0; i < campaign->missions.count; i++)
        assert_markers_can_be_read(level_copy(campaign->missions.items[i].level));
    campaign_free(campaign);
}

static void assert_no_place_is_covered(const Game *game, const char *when)
{
    const Stage *stage = &match_screen_scene(game->screens.items[0])->stage;
    for (int v = 0; v < stage->level->vertices.count; v++) {
        vec2s at = stage_vertex(stage, v);
        if (!rect_holds(game->ui.canvas->bounds, at) || ui_covers(&game->ui, at))
            fail_msg("%s of %s hides %s", when, stage->level->title,
                     stage->level->vertices.items[v].id);
    }
}

static void run_unseen(Offscreen *offscreen, int frames)
{
    for (int i = 0; i < frames; i++) {
        canvas_begin_frame(offscreen->canvas, true);
        game_frame(offscreen->game, &(Input){0}, 0.25);
    }
}

TEST(no_briefing_hides_a_place_and_nor_do_a_phones_panels)
{
    Campaign *campaign = campaign_load(DATA_FOLDER "/levels/campaign");
    for (int on_phone = 0; on_phone <= 1; on_phone++) {
        Offscreen offscreen = open_offscreen(on_phone ? (SDL_Point){844, 390} : SIZES[0]);
        Game *game = offscreen.game;
        offscreen.canvas->compact = on_phone;
        for (int i = 0; i < campaign->missions.count; i++) {
            Record *record = record_create(level_copy(campaign->missions.items[i].level));
            match_screen_open(game, match_start(record), (MatchOptions){.no_lessons = true});
            run_unseen(&offscreen, 1);
            for (; game->screens.count > 2; run_unseen(&offscreen, 1))
                game_pop(game);
            run_unseen(&offscreen, 2);
            assert_string_equal(game->screens.items[1]->type->title, "Briefing");
            assert_no_place_is_covered(game, "the briefing");
            game_pop(game);
            run_unseen(&offscreen, 5);
            assert_no_place_is_covered(game, "the opening view");
        }
        offscreen_close(&offscreen);
    }
    campaign_free(campaign);
}

typedef LIST(Rect) BoxList;

static const char *fault_of_label(const Stage *stage, const BoxList *labels, int index)
{
    enum { STEPS = 300 };
    Rect box = labels->items[index];
    float verge = ROAD_RADIUS * stage->unit;
    for (int other = 0; other < index; other++)
        if (rect_area_shared(box, labels->items[other]) > 0)
            return "covers another label";
    for (int e = 0; e < stage->level->edges.count; e++) {
        for (int step = 0; step <= STEPS; step++) {
            vec2s road = stage_point(stage, land_road_point(stage->land, e, (float)step / STEPS));
            if (rect_holds(rect_inset(box, -verge, -verge * GROUND_SQUASH), road))
                return "covers a road";
        }
    }
    return NULL;
}

/* Adds a label to those seen so far, and returns whether it has a fault. Each fault is printed, so
 * that one run shows a level's author all of them. */
static bool add_label(const Stage *stage, BoxList *labels, Rect box, Phrase name)
{
    LIST_PUSH(labels, box);
    const char *fault =
        box.w > 0 ? fault_of_label(stage, labels, labels->count - 1) : "has no room";
    if (fault)
        print_error("%s, %.0f points wide: the %s %s\n", stage->level->title,
                    stage->canvas->bounds.w, name.text, fault);
    return fault != NULL;
}

static int count_label_faults(const Scene *scene)
{
    const Stage *stage = &scene->stage;
    const Labels *labels = &scene->labels;
    BoxList seen = {0};
    int faults = 0;
    for (int v = 0; v < stage->level->vertices.count; v++) {
        const LevelVertex *place = &stage->level->vertices.items[v];
        faults += add_label(stage, &seen, labels->of_vertex[v], phrase("marker of %s", place->id));
        if (place->name)
            faults += add_label(stage, &seen, labels->of_name[v], phrase("name of %s", place->id));
    }
    for (int s = 0; s < labels->signs.count; s++) {
        Rect box = labels->signs.items[s].box;
        if (labels->signs.items[s].sight.kind != SIGHT_CART)
            faults += add_label(stage, &seen, box, phrase("sign at %.0f, %.0f", box.x, box.y));
    }
    LIST_FREE(&seen);
    return faults;
}

TEST(no_marker_name_or_pin_covers_a_road_or_another_in_any_mission)
{
    static const SDL_Point WINDOWS[] = {{1280, 720}, {1920, 1080}};
    Campaign *campaign = campaign_load(DATA_FOLDER "/levels/campaign");
    int faults = 0;
    for (int size = 0; size < COUNT_OF(WINDOWS); size++) {
        Offscreen offscreen = open_offscreen(WINDOWS[size]);
        for (int i = 0; i < campaign->missions.count; i++)
            faults +=
                count_label_faults(show(&offscreen, campaign->missions.items[i].level, false));
        offscreen_close(&offscreen);
    }
    campaign_free(campaign);
    assert_int_equal(faults, 0);
}

TEST(no_sign_covers_a_resting_dragon)
{
    Campaign *campaign = campaign_load(DATA_FOLDER "/levels/campaign");
    Offscreen offscreen = open_offscreen((SDL_Point){1280, 720});
    int dragons = 0;
    for (int i = 0; i < campaign->missions.count; i++) {
        const Level *level = campaign->missions.items[i].level;
        if (level->creatures.count == 0 || level->creatures.items[0].kind != CREATURE_DRAGON)
            continue;
        const Scene *scene = show(&offscreen, level, false);
        const Sim *sim = match_screen_parts(offscreen.game->screens.items[0]).match->sim;
        Rect dragon = sight_box(scene, sim, (Sight){SIGHT_CREATURE, 0});
        for (int s = 0; s < scene->labels.signs.count; s++)
            assert_false(collide(rect_inset(dragon, 0.1F * dragon.w, 0.1F * dragon.h),
                                 scene->labels.signs.items[s].box));
        dragons++;
    }
    assert_true(dragons > 0);
    offscreen_close(&offscreen);
    campaign_free(campaign);
}

static Level *generated(int vertices, int tribes)
{
    MapRecipe recipe = mapgen_recipe(vertices);
    recipe.vertices = vertices;
    recipe.tribes = tribes;
    return mapgen_generate(&recipe);
}

static bool hides_a_place_of_the_player(const Game *game, Rect card)
{
    const Scene *scene = match_screen_scene(game->screens.items[0]);
    MatchScreenParts parts = match_screen_parts(game->screens.items[0]);
    const Sim *sim = parts.match->sim;
    bool hides = false;
    for (int v = 0; v < sim->level->vertices.count; v++)
        hides |= sim->vertices[v].owner == parts.seat->tribe &&
                 collide(card, scene_vertex_box(scene, sim, v));
    return hides;
}

TEST(a_card_gives_way_to_a_place_of_the_player_that_comes_under_it)
{
    Level *level = generated(16, 2);
    Clause message = clause_create(TRIGGER_MESSAGE);
    message.text = text_copy("A card with enough words on it to stay for a few seconds more.");
    LIST_PUSH(&level->triggers, message);
    Offscreen offscreen = open_offscreen((SDL_Point){1280, 720});
    Scene *scene = (Scene *)show(&offscreen, level, false);
    MatchScreenParts parts = match_screen_parts(offscreen.game->screens.items[0]);
    notifications_tell(parts.notifications, 0);
    offscreen_frame(&offscreen, &(Input){0}, 0.1);
    int home = 0;
    while (parts.match->sim->vertices[home].owner != parts.seat->tribe)
        home++;
    parts.notifications->card = rect_around(stage_vertex(&scene->stage, home), 400, 100);
    assert_true(hides_a_place_of_the_player(offscreen.game, parts.notifications->card));
    for (int frame = 0; frame < 5; frame++)
        offscreen_frame(&offscreen, &(Input){0}, 0.25);
    assert_int_equal(parts.notifications->waiting.count, 1);
    assert_false(hides_a_place_of_the_player(offscreen.game, parts.notifications->card));
    offscreen_close(&offscreen);
    level_free(level);
}

static void assert_markers_are_clear_of(const Scene *scene, Rect box, const char *text)
{
    const Level *level = scene->stage.level;
    for (int v = 0; v < level->vertices.count; v++)
        if (collide(box, scene->labels.of_vertex[v]))
            fail_msg("in %s, \"%s\" hides the marker of %s", level->title, text,
                     level->vertices.items[v].id);
}

TEST(markers_can_be_read_beside_a_controllers_prompts_at_the_largest_interface_size)
{
    Campaign *campaign = campaign_load(DATA_FOLDER "/levels/campaign");
    Offscreen offscreen = open_offscreen((SDL_Point){1280, 720});
    offscreen.game->ui.enlargement = 1;
    for (int i = 0; i < campaign->missions.count; i++) {
        const Level *level = campaign->missions.items[i].level;
        const Scene *scene = show(&offscreen, level, false);
        int panels = offscreen.game->ui.covers.count;
        offscreen_frame(&offscreen, &(Input){.device = DEVICE_PAD}, 0);
        assert_true(offscreen.game->ui.covers.count > panels);
        assert_no_marker_has_a_fault(scene, &offscreen);
    }
    offscreen_close(&offscreen);
    campaign_free(campaign);
}

TEST(no_story_card_or_news_hides_a_marker_in_any_mission)
{
    const char *news = "First choose one of your own places to send from";
    Campaign *campaign = campaign_load(DATA_FOLDER "/levels/campaign");
    Offscreen offscreen = open_offscreen((SDL_Point){1280, 720});
    Game *game = offscreen.game;
    for (int i = 0; i < campaign->missions.count; i++) {
        const Level *level = campaign->missions.items[i].level;
        const Scene *scene = show(&offscreen, level, false);
        Notifications *notifications = match_screen_parts(game->screens.items[0]).notifications;
        toast_news(&game->toast, news, COLOUR_BAD);
        offscreen_frame(&offscreen, &(Input){0}, 0);
        assert_markers_are_clear_of(scene, toast_news_box(&game->toast, &game->ui), news);
        for (int t = 0; t < level->triggers.count; t++) {
            if (!level->triggers.items[t].text)
                continue;
            notifications_tell(notifications, t);
            offscreen_frame(&offscreen, &(Input){0}, 0);
            assert_true(notifications->card.w > 0);
            assert_markers_are_clear_of(scene, notifications->card, level->triggers.items[t].text);
            if (hides_a_place_of_the_player(game, notifications->card))
                fail_msg("in %s, card %d hides a place of the player's", level->title, t);
            notifications_dismiss(notifications);
        }
    }
    offscreen_close(&offscreen);
    campaign_free(campaign);
}

TEST(markers_can_be_read_on_generated_maps)
{
    assert_markers_can_be_read(generated(8, 2));
    assert_markers_can_be_read(generated(30, 3));
    assert_markers_can_be_read(generated(80, 4));
    assert_markers_can_be_read(generated(200, 6));
}

/* Vertices as close as they may be, each at the top level and with four digits. */
static Level *crowd(int count, int columns)
{
    Random random = random_stream(1, 0);
    Level *level = random_level(&random, count, MIN_TRIBES);
    for (int v = 0; v < count; v++) {
        LevelVertex *vertex = &level->vertices.items[v];
        int row = v / columns;
        vertex->at = (Point){v % columns * MIN_VERTEX_SPACING, row * MIN_VERTEX_SPACING};
        vertex->level = MAX_VERTEX_LEVEL;
        vertex->garrison = 8888;
    }
    return level;
}

TEST(markers_can_be_read_in_a_crowd)
{
    assert_markers_can_be_read(crowd(100, 10));
    assert_markers_can_be_read(crowd(40, 40));
    assert_markers_can_be_read(crowd(20, 1));
}

TEST(the_picture_is_the_same_after_the_textures_are_lost)
{
    Level *level = generated(16, 3);
    Offscreen offscreen = open_offscreen(SIZES[0]);
    show(&offscreen, level, true);
    SDL_Surface *before = SDL_DuplicateSurface(offscreen.surface);
    SDL_FillRect(offscreen.surface, NULL, 0);

    Input input = {0};
    input_add(&input, &(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    offscreen_frame(&offscreen, &input, 0);
    size_t size = (size_t)before->pitch * (size_t)before->h;
    assert_int_equal(memcmp(offscreen.surface->pixels, before->pixels, size), 0);
    SDL_FreeSurface(before);
    offscreen_close(&offscreen);
    level_free(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markers_can_be_read_in_every_mission),
        cmocka_unit_test(no_briefing_hides_a_place_and_nor_do_a_phones_panels),
        cmocka_unit_test(
            markers_can_be_read_beside_a_controllers_prompts_at_the_largest_interface_size),
        cmocka_unit_test(no_marker_name_or_pin_covers_a_road_or_another_in_any_mission),
        cmocka_unit_test(no_sign_covers_a_resting_dragon),
        cmocka_unit_test(a_card_gives_way_to_a_place_of_the_player_that_comes_under_it),
        cmocka_unit_test(no_story_card_or_news_hides_a_marker_in_any_mission),
        cmocka_unit_test(markers_can_be_read_on_generated_maps),
        cmocka_unit_test(markers_can_be_read_in_a_crowd),
        cmocka_unit_test(the_picture_is_the_same_after_the_textures_are_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
