/* Random input through every screen. It is at its best under the sanitizers.
 * Usage: app_monkey_test [EVENTS [SEED]] */

#include "deep_dialogs.h"
#include "monkey/openings.h"
#include "screens/match/messages.h"
#include "screens/match/prize.h"
#include "voyages.h"

enum { DEFAULT_EVENTS = 3000, PATIENCE_EVENTS = 30000, EVENTS_A_VISIT = 250, ONE_WATCHED_IN = 5 };
enum { MOST_HEAD_START = 300 };

typedef struct {
    long events;
    uint64_t seed;
} Plan;

static MatchRunner *match_for(Monkey *monkey, Opening opening)
{
    uint64_t seed = random_next(&monkey->random);
    MatchRunner *match = random_match(seed);
    for (int t = 0; (opening == AT_WATCHED || opening == AT_TRIBE_CHOICE) && t < MAX_TRIBES; t++)
        match->record->controls[t] = CONTROL_CLASSIC;
    play_until(match, seed, opening > AT_WAR ? 1 : monkey_roll(monkey, MOST_HEAD_START));
    for (int t = 0; opening == AT_DRAW && t < match->sim->level->tribe_count; t++)
        match_order(match, order_at(ORDER_SURRENDER, t, 0));
    if (opening < AT_WAR)
        make_winner(match, opening == AT_DEFEAT);
    return match;
}

static void open_tribe_choice(Monkey *monkey)
{
    Game *game = monkey->sitting.game;
    MatchRunner *match = match_for(monkey, AT_TRIBE_CHOICE);
    game_push(game, main_menu_screen(game));
    game_push(game,
              replay_screen(game, replay_open(record_copy(match_record(match)), &(Error){0}), 0));
    match_free(match);
    monkey_settle(monkey);
    sitting_send(&monkey->sitting,
                 (SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_RETURN}}, 0,
                 true);
}

/* Any mission, for a player to whom all is new. */
static void open_mission(Monkey *monkey, Opening opening)
{
    Game *game = monkey->sitting.game;
    Settings settings = profile_settings(game->profile);
    settings.introduced.count = 0;
    profile_set_settings(game->profile, settings);
    const Campaign *campaign = game->campaign;
    Record *record = mission_record(
        &campaign->missions.items[monkey_roll(monkey, campaign->missions.count)], game->profile);
    Clause message = clause_create(TRIGGER_MESSAGE);
    message.text = text_copy("Word comes at once.");
    LIST_PUSH(&record->level->triggers, message);
    MatchRunner *match = match_start(record);
    if (opening == AT_MESSAGES)
        match_step(match);
    match_screen_open(game, match, (MatchOptions){0});
    monkey_settle(monkey);
    if (opening == AT_INTRODUCTION)
        sitting_skip_story(&monkey->sitting);
    if (opening == AT_MESSAGES)
        game_push(game, messages_screen(match_screen_parts(game->screens.items[0]).notifications));
    else
        sitting_send(&monkey->sitting,
                     (SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_RETURN}}, 0,
                     true);
}

static void open_menu(Monkey *monkey, Opening opening)
{
    game_push(monkey->sitting.game, main_menu_screen(monkey->sitting.game));
    if (opening == AT_DELETION)
        ask_to_delete_a_match(&monkey->sitting);
    if (opening == AT_DRAFT_DISCARDING)
        ask_to_discard_a_draft(&monkey->sitting);
    if (opening == AT_NAMING)
        ask_to_name_a_level(&monkey->sitting);
    if (opening == AT_ARRIVAL)
        receive_a_level(&monkey->sitting);
    if (opening == AT_RECEIPT)
        load_a_level(&monkey->sitting);
    if (opening == AT_SEVERAL_DELETIONS)
        ask_to_delete_several_matches(&monkey->sitting);
    if (opening == AT_PRIZES)
        game_push(monkey->sitting.game,
                  prize_screen(&(Prizes){.items = {{.god = PATRON_PERUN}}, .count = 2}));
    if (opening == AT_LINK_REMOVAL)
        ask_to_remove_a_link(&monkey->sitting);
}

/* It stays a little at every stage of a run, and last at any of them. */
static void open_voyage(Monkey *monkey)
{
    enum { ACTS_A_STAGE = 12 };
    Game *game = monkey->sitting.game;
    SagaRun run = saga_start(monkey_roll(monkey, INT16_MAX), PATRON_PERUN, 0);
    for (Voyage voyage = 0; voyage < VOYAGE_COUNT; voyage++) {
        voyage_open(game, run, voyage);
        monkey->running = true;
        monkey_settle(monkey);
        for (int i = 0; i < ACTS_A_STAGE; i++)
            monkey_act(monkey);
        game_close_screens(game);
    }
    voyage_open(game, run, (Voyage)monkey_roll(monkey, VOYAGE_COUNT));
}

static void visit(Monkey *monkey, Opening opening)
{
    Game *game = monkey->sitting.game;
    game->ui.keymap = (Keymap){0};
    if (opening == AT_MENU || (opening >= AT_DELETION && opening <= AT_RECEIPT))
        open_menu(monkey, opening);
    else if (opening == AT_VOYAGE)
        open_voyage(monkey);
    else if (opening >= AT_MISSION)
        open_mission(monkey, opening);
    else if (opening >= AT_NEW_LEVEL)
        open_own_levels(monkey, opening);
    else if (opening >= AT_EDITOR)
        open_editor(monkey, opening);
    else if (opening == AT_TRIBE_CHOICE)
        open_tribe_choice(monkey);
    else
        match_screen_open(game, match_for(monkey, opening), (MatchOptions){0});
    monkey->running = true;
    monkey->watched = monkey_roll(monkey, ONE_WATCHED_IN) == 0;
    monkey_send(monkey, (SDL_Event){0});
    for (long end = monkey->sent + EVENTS_A_VISIT; monkey->running && monkey->sent < end;)
        monkey_act(monkey);
    game_close_screens(game);
}

static const char *unvisited_screen(const Monkey *monkey)
{
    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        if (monkey->visits[i] == 0)
            return SCREENS[i];
    return NULL;
}

static void no_input_breaks_any_screen(void **state)
{
    const Plan *plan = *state;
    void *folder = NULL;
    assert_int_equal(scratch_enter(&folder), 0);
    Monkey monkey = {.sitting = sitting_open(), .random = random_stream(plan->seed, 0)};
    for (int turn = 0;
         monkey.sent < plan->events || (unvisited_screen(&monkey) && monkey.sent < PATIENCE_EVENTS);
         turn++)
        visit(&monkey, turn % 2 ? AT_MENU : (Opening)(1 + turn / 2 % (OPENING_COUNT - 1)));
    sitting_close(&monkey.sitting);

    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        print_message("%7ld %s\n", monkey.visits[i], SCREENS[i]);
    int set_aside = count_files("matches", ".damaged-1");
    assert_int_equal(scratch_leave(&folder), 0);
    assert_int_equal(set_aside, 0);
    if (unvisited_screen(&monkey))
        fail_msg("never reached \"%s\"", unvisited_screen(&monkey));
}

int main(int argc, char **argv)
{
    Plan plan = {argc > 1 ? strtol(argv[1], NULL, 10) : DEFAULT_EVENTS,
                 argc > 2 ? strtoull(argv[2], NULL, 10) : 0};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_input_breaks_any_screen, &plan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
