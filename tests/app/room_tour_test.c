/* Proofreads the screens of a room, which tour_test.c cannot reach, in every language. */

#include "company.h"
#include "tour/tourist.h"

/* The tourist has the whole game. The others are bare clients, and the last only watches. The
 * reader passes over names in capitals. */
typedef struct {
    Tourist tourist;
    Party *others;
} RoomTour;

static void wait_for(RoomTour *tour, double seconds)
{
    tourist_set_reading(&tour->tourist, false);
    for (double end = tour->others->network->now + seconds; tour->others->network->now < end;) {
        party_frame(tour->others);
        sitting_idle(&tour->tourist.sitting, 1, tour->others->frame);
    }
    tourist_set_reading(&tour->tourist, true);
}

/* Reads the screen, and the tip of each of its controls. */
static void read_screen(RoomTour *tour, const char *title)
{
    Tourist *tourist = &tour->tourist;
    assert_string_equal(tourist_screen(tourist), title);
    tourist->texts_seen = 0; /* Each is worth a picture. */
    tourist_look(tourist);
    Ui *ui = &tourist->sitting.game->ui;
    double now = ui->seconds;
    for (int i = 0; i < ui->controls.count; i++) {
        if (!ui->controls.items[i].hidden)
            tourist_hover(tourist, rect_centre(ui->controls.items[i].box));
        ui->seconds = now; /* The room has not lived through the wait for a tip. */
    }
}

static void press(RoomTour *tour, const char *english, const char *leads_to)
{
    tourist_set_reading(&tour->tourist, false);
    sitting_click_on(&tour->tourist.sitting, tr(english));
    wait_for(tour, 0.6);
    read_screen(tour, leads_to);
}

static void invite(RoomTour *tour, const char *name, bool watches)
{
    Person *person = party_add(tour->others);
    person->options.name = name;
    person->options.opens = false;
    person->options.watches = watches;
    person_open_game(person);
    wait_for(tour, 0.5);
}

static void read_lobby(RoomTour *tour)
{
    Game *game = tour->tourist.sitting.game;
    game_go(game, (Destination){.to = SCREEN_HOME});
    wait_for(tour, 0.1);
    press(tour, "Join", "Join a game");
    press(tour, "Back", "Main menu");
    press(tour, "Host", "Play together");
    tour->others->link = *client_link(game->visit->client);
    press(tour, "QR code", "Invite");
    press(tour, "Back", "Play together");
    press(tour, "Choose a map", "Choose a map");
    press(tour, "Hold out", "Choose a map");
    press(tour, "Choose", "Play together");
    press(tour, "Choose a map", "Choose a map");
    press(tour, "Conquest", "Choose a map");
    press(tour, "Choose", "Play together");
    press(tour, "Choose a map", "Choose a map");
    press(tour, "My levels", "Choose a map");
    press(tour, "Campaign", "Choose a map");
    press(tour, "Choose", "Play together");

    MapRecipe recipe = offered_recipe(game);
    recipe.tribes = MAX_TRIBES;
    recipe.controls[0] = recipe.controls[1] = recipe.controls[2] = CONTROL_HUMAN;
    recipe.controls[3] = CONTROL_HUMAN;
    assert_true(offer_recipe(game, recipe, false));
    invite(tour, "WANDA", false);
    invite(tour, "SIEMOWIT", false);
    invite(tour, "PIAST", true);
    client_set_ready(tour->others->people[0].client, true);
    press(tour, "Say something", "Say something");
    press(tour, "Good luck!", "Play together");
}

static void assert_no_place_is_covered(RoomTour *tour)
{
    const Game *game = tour->tourist.sitting.game;
    const Scene *scene = match_screen_scene(game->screens.items[0]);
    if (game->ui.canvas->compact) /* A phone scrolls over a map of this size. */
        return;
    assert_true(viewport_shows_all(&scene->viewport));
    for (int v = 0; v < scene->stage.level->vertices.count; v++)
        for (int i = 0; i < game->ui.covers.count; i++)
            if (rect_area_shared(scene->labels.of_vertex[v], game->ui.covers.items[i]) > 0)
                fail_msg("a panel covers the marker of place %d", v);
}

static void read_match(RoomTour *tour)
{
    Person *people = tour->others->people;
    client_set_ready(people[1].client, true);
    wait_for(tour, 0.5);
    press(tour, "Start", "Match");
    people[1].frozen = true;
    wait_for(tour, COUNTDOWN_SECONDS + 1);
    client_signal(people[0].client, (Signal){.kind = SIGNAL_SAYING, .saying = SAYING_HELP});
    client_signal(tour->tourist.sitting.game->visit->client, (Signal){.kind = SIGNAL_PING});
    match_set_paused(people[0].match, true);
    wait_for(tour, 0.5);
    assert_no_place_is_covered(tour);
    read_screen(tour, "Match");
    match_set_paused(people[0].match, false);
    press(tour, "Menu", "The war goes on");
    press(tour, "Give up", "The war goes on");
    press(tour, "Really give up?", "Match");
    wait_for(tour, 2);
    read_screen(tour, "Defeat");
    press(tour, "Watch the rest", "Match");

    make_winner(party_truth(tour->others), 1);
    wait_for(tour, 2);
    client_set_ready(people[0].client, true);
    person_close_game(&people[1]);
    wait_for(tour, 0.5);
    read_screen(tour, "Defeat");
    press(tour, "Rematch", "Match");
}

static void read_partings(RoomTour *tour)
{
    Game *game = tour->tourist.sitting.game;
    wait_for(tour, COUNTDOWN_SECONDS + 1);
    network_stop_server(tour->others->network);
    wait_for(tour, 1);
    read_screen(tour, "Cut off");
    press(tour, "Leave", "Main menu");
    assert_true(visit_join(game, (ClientOptions){.link = tour->others->link}));
    wait_for(tour, 0.5);
    read_screen(tour, "Play together");
    wait_for(tour, 6);
    read_screen(tour, "Play together");
}

static void tour_room(const char *name, Language language, bool on_phone)
{
    RoomTour tour = {.tourist = tourist_arrive(name, language, on_phone),
                     .others = party_create(1)};
    tour.others->frame = COMPANY_FRAME_SECONDS;
    connect_game(tour.tourist.sitting.game, &tour.others->network->uplinks[MOST_UPLINKS - 1],
                 "KRAK");
    read_lobby(&tour);
    read_match(&tour);
    read_partings(&tour);
    tourist_leave(&tour.tourist);
    party_free(tour.others);
}

TEST(a_room_reads_well_in_english)
{
    tour_room("english", LANGUAGE_ENGLISH, false);
}

TEST(a_room_reads_well_in_polish)
{
    tour_room("polish", LANGUAGE_POLISH, false);
}

TEST(a_room_reads_well_and_suits_a_thumb_on_a_phone)
{
    tour_room("phone", LANGUAGE_POLISH, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {IN_SCRATCH(a_room_reads_well_in_english),
                                       IN_SCRATCH(a_room_reads_well_in_polish),
                                       IN_SCRATCH(a_room_reads_well_and_suits_a_thumb_on_a_phone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
