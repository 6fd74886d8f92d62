/* Proofreads every screen in every language. A screen that a click leads to is found by itself.
 * One that only the course of a match brings needs a Start here. */

#include "deep_dialogs.h"
#include "saga/taunts.h"
#include "screen_titles.h"
#include "screens/match/messages.h"
#include "screens/match/prize.h"
#include "screens/saga/meeting_screen.h"
#include "screens/story/conversation.h"
#include "screens/story/tale_screen.h"
#include "store/level_file.h"
#include "store/record_file.h"
#include "tour/tourist.h"
#include "voyages.h"

enum { CROWDED_SEED = 3, HEAD_START = 400 };

static void at_menu(Game *game, int variant)
{
    (void)variant;
    game_push(game, main_menu_screen(game));
}

/* Six tribes in two teams, some way into their war. The first is the player's, if `led`. */
static MatchRunner *crowded_match(bool led)
{
    MapRecipe recipe = mapgen_recipe(CROWDED_SEED);
    recipe.tribes = MAX_TRIBES;
    for (int t = 0; t < MAX_TRIBES; t++) {
        recipe.controls[t] = t == 0 && led ? CONTROL_HUMAN : CONTROL_CLASSIC;
        recipe.teams[t] = 1 + t % 2;
        recipe.patrons[t] = (Patron)(FIRST_PATRON + t);
    }
    MatchRunner *match = match_start(record_create(mapgen_generate(&recipe)));
    play_to(match, HEAD_START);
    return match;
}

static void at_outcome(Game *game, int outcome)
{
    MatchRunner *match = crowded_match(outcome != OUTCOME_DECIDED);
    for (int t = 0; outcome == OUTCOME_DRAW && t < MAX_TRIBES; t++)
        match_order(match, order_at(ORDER_SURRENDER, t, 0));
    if (outcome != OUTCOME_UNDECIDED)
        make_winner(match, outcome == OUTCOME_DEFEAT);
    match_screen_open(game, match, (MatchOptions){.skirmish = true});
}

static void at_war_under(Game *game, int patron)
{
    MapRecipe recipe = mapgen_recipe(CROWDED_SEED);
    recipe.patrons[0] = (Patron)patron;
    Level *level = mapgen_generate(&recipe);
    level->tribes[0].mana = MAX_START_AMOUNT;
    match_screen_open(game, match_start(record_create(level)), (MatchOptions){.halted = true});
}

/* Each spell is taken up, and then cast by the keyboard at the first targets that it has. */
static void read_spells(Tourist *tourist, int patron)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_Z, SDL_SCANCODE_X, SDL_SCANCODE_C};
    tourist_go_to(tourist, at_war_under, patron);
    const OrderInput *input = match_screen_parts(sitting_top(&tourist->sitting)).order_input;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        tourist_press(tourist, KEYS[i]);
        for (int picks = 0; picks < 2 && input->aim == AIM_SPELL; picks++) {
            tourist_press(tourist, SDL_SCANCODE_TAB);
            tourist_press(tourist, SDL_SCANCODE_RETURN);
        }
    }
}

static void at_watched_replay(Game *game, int variant)
{
    at_menu(game, variant);
    MatchRunner *match = crowded_match(false);
    game_push(game,
              replay_screen(game, replay_open(record_copy(match_record(match)), &(Error){0}), 0));
    match_free(match);
}

static void at_briefing(Game *game, int mission)
{
    Record *record = mission_record(&game->campaign->missions.items[mission], game->profile);
    keepsake_list_add(&record->level->tribes[0].keepsakes,
                      (Keepsake)(FIRST_KEEPSAKE + mission % (KEEPSAKE_COUNT - FIRST_KEEPSAKE)));
    match_screen_open(game, match_start(record), (MatchOptions){0});
}

static void at_ending(Game *game, int mission)
{
    const char *name = game->campaign->missions.items[mission].name;
    Error error = {0};
    MatchRunner *match =
        match_file_open(phrase(TESTS_FOLDER "/solutions/%s.json", name).text, &(bool){0}, &error);
    assert_string_equal(error.message, "");
    match->record->mission = match->record->mission ? match->record->mission : text_copy(name);
    profile_mission_won(game->profile, match_record(match), false);
    match_screen_open(game, match, (MatchOptions){0});
}

/* An author's own words are not translated, and the reader passes over capitals. */
static void capitalise(char *text)
{
    if (text)
        SDL_strupr(text);
}

static Level *authors_level(void)
{
    Level *level = level_file_read(TESTS_FOLDER "/../docs/examples/everything.json", &(Error){0});
    capitalise(level->title);
    capitalise(level->briefing);
    capitalise(level->ending);
    for (int v = 0; v < level->vertices.count; v++) {
        capitalise(level->vertices.items[v].id);
        capitalise(level->vertices.items[v].name);
    }
    for (Section section = 0; section < SECTION_COUNT; section++)
        for (int i = 0; i < level->script[section].count; i++)
            capitalise(level->script[section].items[i].text);
    return level;
}

/* Every tab has something to show, and there are unsaved work and a changed file to ask about. */
static void at_editor(Game *game, int variant)
{
    (void)variant;
    OwnLevel own = own_level_open(game->profile, NULL);
    own.unsaved = authors_level();
    own.path = text_copy("1");
    write_text(own.path, "");
    game_push(game, editor_screen(game, own));
}

static void at_my_levels(Game *game, int variant)
{
    OwnLevel own = own_level_open(game->profile, NULL);
    own.unsaved = authors_level();
    assert_true(own_level_save(game->profile, &own, own.unsaved, &(Error){0}));
    own_level_free(&own);
    at_menu(game, variant);
    game_push(game, my_levels_screen(game));
}

static void read_lessons(Tourist *tourist, Lessons *lessons)
{
    for (; lesson_now(lessons); lessons_continue(lessons))
        tourist_look(tourist);
}

/* Each is read as its card in the match, and again among the messages. */
static void read_triggers(Tourist *tourist, Notifications *notifications)
{
    const ClauseList *triggers = &notifications->sim->level->triggers;
    for (int trigger = 0; trigger < triggers->count; trigger++) {
        if (!triggers->items[trigger].text)
            continue;
        notifications_tell(notifications, trigger);
        tourist_look(tourist);
        notifications_dismiss(notifications);
        game_push(tourist->sitting.game, messages_screen(notifications));
        tourist_look(tourist);
        tourist_press(tourist, SDL_SCANCODE_ESCAPE);
    }
}

static void read_to_the_end(Tourist *tourist)
{
    for (tourist_look(tourist); is_story(tourist_screen(tourist));)
        tourist_press(tourist, SDL_SCANCODE_RETURN);
}

static void read_last_words(Tourist *tourist, const Sim *sim)
{
    Game *game = tourist->sitting.game;
    Scene *scene = (Scene *)match_screen_scene(sitting_top(&tourist->sitting));
    conversation_open(game, &sim->level->closing, scene, sim);
    conversation_open(game, &sim->level->defeat, scene, sim);
    read_to_the_end(tourist);
}

static void read_tales(Tourist *tourist)
{
    for (Tale tale = 0; tale < TALE_COUNT; tale++) {
        game_push(tourist->sitting.game, tale_screen(tourist->sitting.game, tale));
        read_to_the_end(tourist);
    }
}

static void read_mission(Tourist *tourist, int mission)
{
    tourist_go_to(tourist, at_briefing, mission);
    for (int page = 0; page <= features_all().count + MOST_TALE_LINES + MAX_LINES &&
                       strcmp(tourist_screen(tourist), "Match") != 0;
         page++)
        tourist_press(tourist, SDL_SCANCODE_RETURN);
    assert_string_equal(tourist_screen(tourist), "Match");
    MatchScreenParts parts = match_screen_parts(sitting_top(&tourist->sitting));
    read_lessons(tourist, parts.lessons);
    read_triggers(tourist, parts.notifications);
    read_last_words(tourist, parts.match->sim);
    tourist_press(tourist, SDL_SCANCODE_ESCAPE);
    assert_string_equal(tourist_screen(tourist), "Paused");
    tourist_look(tourist);
    tourist_go_to(tourist, at_ending, mission);
    assert_string_equal(tourist_screen(tourist), "Victory");
}

/* Each is read on the screen that hands it over, and then in the hall, where it has been won. */
static void read_prizes(Tourist *tourist)
{
    Game *game = tourist->sitting.game;
    tourist_go_to(tourist, at_menu, 0);
    for (int i = 0; i < PATRON_COUNT + KEEPSAKE_COUNT - 1; i++) {
        Exhibit prize = i < PATRON_COUNT
                            ? (Exhibit){.god = (Patron)i}
                            : (Exhibit){.keepsake = (Keepsake)(FIRST_KEEPSAKE + i - PATRON_COUNT)};
        game_push(game, prize_screen(&(Prizes){.items = {prize}, .count = 1}));
        tourist_look(tourist);
        tourist_press(tourist, SDL_SCANCODE_RETURN);
    }
    game_push(game, hall_screen());
    tourist_look(tourist);
    for (int i = 0; i < game->ui.controls.count; i++)
        tourist_press(tourist, SDL_SCANCODE_TAB);
}

/* It must be the only level: a walk tries each row's bin once, and may meet a draft there first. */
static void read_deletion_of_level(Tourist *tourist)
{
    Ui *ui = &tourist->sitting.game->ui;
    tourist_go_to(tourist, at_my_levels, 0);
    ui->focus = ui->controls.count - 1;
    tourist_press(tourist, SDL_SCANCODE_RETURN);
    assert_string_equal(tourist_screen(tourist), "Delete this level?");
}

static void read_dialog(Tourist *tourist, void (*ask)(Sitting *sitting))
{
    tourist_go_to(tourist, at_menu, 0);
    tourist_set_reading(tourist, false);
    ask(&tourist->sitting);
    tourist_set_reading(tourist, true);
    tourist_look(tourist);
    tourist_press(tourist, SDL_SCANCODE_ESCAPE);
}

static void at_voyage(Game *game, int voyage)
{
    voyage_open(game, saga_start(CROWDED_SEED, PATRON_PERUN, SAGA_VOWS), (Voyage)voyage);
}

/* The variant counts through every end of every option. */
static void at_meeting(Game *game, int variant)
{
    voyage_keep_at(game->profile, (Meeting)(variant / 2 / MEETING_OPTIONS),
                   variant / 2 % MEETING_OPTIONS, variant % 2);
    game_push(game, meeting_screen(game, SAGA_OWN));
}

static void read_meetings(Tourist *tourist)
{
    for (int variant = 0; variant < 2 * MEETING_COUNT * MEETING_OPTIONS; variant++) {
        int option = variant / 2 % MEETING_OPTIONS;
        if (variant % 2 && !MEETING_RULES[variant / 2 / MEETING_OPTIONS][option].chance)
            continue;
        tourist_go_to(tourist, at_meeting, variant);
        Rect card = tourist->sitting.game->ui.controls.items[option].box;
        tourist_hover(tourist, rect_centre(card));
        sitting_click(&tourist->sitting, rect_centre(card));
        tourist_look(tourist);
    }
}

static void at_great_foe(Game *game, int variant)
{
    MapRecipe recipe = mapgen_recipe(CROWDED_SEED);
    Level *level = mapgen_generate(&recipe);
    taunts_add(level, SAGA_ENEMIES[COMMON_ENEMIES + variant / TAUNT_OPENINGS].chief, variant);
    match_screen_open(game, match_start(record_create(level)), (MatchOptions){0});
}

static void read_taunts(Tourist *tourist)
{
    for (int variant = 0; variant < SAGA_REACHES * TAUNT_OPENINGS; variant++) {
        tourist_go_to(tourist, at_great_foe, variant);
        assert_string_equal(tourist_screen(tourist), "Conversation");
        while (strcmp(tourist_screen(tourist), "Match") != 0)
            tourist_press(tourist, SDL_SCANCODE_RETURN);
        read_last_words(tourist, match_screen_parts(sitting_top(&tourist->sitting)).match->sim);
    }
}

static void at_chronicle(Game *game, int variant)
{
    (void)variant;
    game_push(game, chronicle_screen());
}

/* It is read while it is empty, and again when it holds more runs than one page does. */
static void read_chronicle(Tourist *tourist)
{
    enum { RUNS = 12, DAYS = 5 };
    tourist_walk(tourist, at_chronicle, 0);
    json_t *met = tourist->met;
    voyage_fill_chronicle(tourist->sitting.game->profile, RUNS, DAYS);
    tourist->met = json_object();
    tourist_walk(tourist, at_chronicle, 0);
    json_decref(tourist->met);
    tourist->met = met;
}

/* The card of every stop on a river is read, and then the controls of each stage of a run. */
static void read_saga(Tourist *tourist)
{
    tourist_go_to(tourist, at_voyage, VOYAGE_AT_SPRINGS);
    for (int stop = 0; stop < SAGA_ROWS * SAGA_LANES; stop++)
        tourist_press(tourist, SDL_SCANCODE_RIGHT);
    for (int voyage = VOYAGE_COUNT - 1; voyage >= 0; voyage--)
        tourist_walk(tourist, at_voyage, voyage);
}

static void tour(const char *name, Language language, bool on_phone)
{
    Tourist tourist = tourist_arrive(name, language, on_phone);
    tourist_go_to(&tourist, at_menu, 0);
    read_tales(&tourist);
    tourist_press(&tourist, SDL_SCANCODE_RETURN); /* The campaign, with nothing won. */
    int missions = tourist.sitting.game->campaign->missions.count;
    read_deletion_of_level(&tourist);
    tourist_walk(&tourist, at_editor, 0);
    for (int mission = 0; mission < missions; mission++)
        read_mission(&tourist, mission);
    read_prizes(&tourist);
    tourist_walk(&tourist, at_ending, missions - 1);
    for (int patron = FIRST_PATRON; patron < PATRON_COUNT; patron++)
        read_spells(&tourist, patron);
    for (int outcome = OUTCOME_UNDECIDED; outcome <= OUTCOME_DECIDED; outcome++)
        tourist_walk(&tourist, at_outcome, outcome);
    /* Known controls now lead elsewhere: to a choice of tribe, for one. */
    json_object_clear(tourist.met);
    tourist_walk(&tourist, at_watched_replay, 0);

    tourist_walk(&tourist, at_menu, 0);
    read_dialog(&tourist, ask_to_delete_a_match);
    read_dialog(&tourist, ask_to_delete_several_matches);
    read_dialog(&tourist, ask_to_remove_a_link);
    read_dialog(&tourist, ask_to_discard_a_draft);
    read_dialog(&tourist, load_a_level);
    read_dialog(&tourist, receive_a_level);
    read_dialog(&tourist, ask_to_name_a_level);
    read_chronicle(&tourist);
    read_saga(&tourist);
    read_meetings(&tourist);
    read_taunts(&tourist);

    int missed = 0;
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        if (!json_object_get(tourist.screens, SCREENS[i])) {
            print_message("%s: never reached\n", SCREENS[i]);
            missed++;
        }
    }
    print_message("%zu texts on %zu screens\n", json_object_size(tourist.reader->read),
                  json_object_size(tourist.screens));
    tourist_leave(&tourist);
    assert_int_equal(missed, 0);
}

TEST(all_reads_well_in_english)
{
    tour("english", LANGUAGE_ENGLISH, false);
}

TEST(all_reads_well_in_polish)
{
    tour("polish", LANGUAGE_POLISH, false);
}

/* Polish is the longer of the two, so it is the one that a phone has least room for. */
TEST(all_reads_well_and_suits_a_thumb_on_a_phone)
{
    tour("phone", LANGUAGE_POLISH, true);
}

/* An argument such as "*phone" chooses among the tours. */
int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {IN_SCRATCH(all_reads_well_in_english),
                                       IN_SCRATCH(all_reads_well_in_polish),
                                       IN_SCRATCH(all_reads_well_and_suits_a_thumb_on_a_phone)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
