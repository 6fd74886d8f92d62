/* Plays together through the screens, from Host to the rematch. */

#include "company.h"
#include "level/waves.h"
#include "view/presentation/patrons.h"

static const char *screen_of(const Company *company, int who)
{
    return sitting_screen(&company->players[who]);
}

static bool shows(Company *company, int who, const char *text)
{
    return sitting_shows(&company->players[who], text);
}

static MatchScreenParts parts_of(const Company *company, int who)
{
    return sitting_match(&company->players[who]);
}

static const Roster *roster_of(const Company *company, int who)
{
    return client_roster(company->players[who].game->visit->client);
}

static MatchRunner *truth(const Company *company)
{
    return server_match(company->network->server, &company->link.room);
}

static vec2s place_of(const Company *company, int who, int vertex)
{
    const Scene *scene = match_screen_scene(sitting_top(&company->players[who]));
    return stage_vertex(&scene->stage, vertex);
}

static void drag(Company *company, int who, int from, int to)
{
    Sitting *sitting = &company->players[who];
    sitting_mouse(sitting, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, place_of(company, who, from));
    sitting_mouse(sitting, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, place_of(company, who, to));
}

static void press_key(Company *company, int who, SDL_Scancode key)
{
    sitting_press(&company->players[who], key);
    company_wait(company, 0.6);
}

static void give_up(Company *company, int who)
{
    press_key(company, who, SDL_SCANCODE_ESCAPE);
    company_press(company, who, "Give up");
    assert_false(truth(company)->sim->finished);
    company_press(company, who, "Really give up?");
    company_wait(company, 3);
}

static const Level *offered_to(const Company *company, int who)
{
    return client_offered(company->players[who].game->visit->client)->level;
}

TEST(friends_stand_together_against_waves_that_grow_with_their_sender)
{
    Company *company = company_gather();
    company_press(company, KRAK, "Choose a map");
    company_press(company, KRAK, "Hold out");
    company_press(company, KRAK, "Choose");
    assert_int_equal(level_raiders(offered_to(company, WANDA)), 2);
    int usual = offered_to(company, WANDA)->triggers.items[0].amount;
    sitting_focus(&company->players[KRAK], "Played by 3");
    press_key(company, KRAK, SDL_SCANCODE_RIGHT);
    assert_true(offered_to(company, WANDA)->triggers.items[0].amount > usual);
    company_start(company);
    assert_true(sim_friends(truth(company)->sim, parts_of(company, KRAK).seat->tribe,
                            parts_of(company, WANDA).seat->tribe));
    company_free(company);
}

TEST(nothing_is_dialled_until_the_player_asks_and_leaving_hangs_up)
{
    Company *company = NEW(Company);
    company->network = network_create(1);
    Game *game = company_open_game(company, KRAK)->game;
    company_press(company, KRAK, "Join");
    company_press(company, KRAK, "Back");
    assert_int_equal(company->network->uplinks[KRAK].cables.count, 0);
    company_press(company, KRAK, "Host");
    assert_string_equal(screen_of(company, KRAK), "Play together");
    assert_int_equal(server_totals(company->network->server).people, 1);
    company_press(company, KRAK, "Leave");
    assert_string_equal(screen_of(company, KRAK), "Main menu");
    assert_null(game->visit);
    assert_int_equal(server_totals(company->network->server).people, 0);
    company_free(company);
}

TEST(with_no_server_host_says_how_to_get_one_and_takes_its_address)
{
    Network *network = network_create(1);
    Sitting sitting = sitting_open();
    sitting.game->reach.dialler = uplink_dialler(network->uplinks);
    game_push(sitting.game, main_menu_screen(sitting.game));
    sitting_click_on(&sitting, "Host");
    assert_string_equal(sitting_screen(&sitting), "No server");
    assert_true(sitting_shows(&sitting, "vistulans serve"));
    sitting_focus(&sitting, "Server");
    sitting_type(&sitting, "https://example.org/play");
    sitting_press(&sitting, SDL_SCANCODE_RETURN);
    assert_string_equal(sitting_screen(&sitting), "Play together");
    assert_string_equal(client_link(sitting.game->visit->client)->host, "example.org");
    sitting_close(&sitting);
    network_free(network);
}

TEST(a_page_from_a_host_of_plain_files_finds_that_it_has_no_server)
{
    Company *company = NEW(Company);
    company->network = network_create(1);
    network_stop_server(company->network);
    Game *game = company_open_game(company, KRAK)->game;
    profile_set_settings(game->profile, DEFAULT_SETTINGS);
    assert_true(link_read("https://example.org/", &game->reach.page_server, &(Error){0}));
    company_press(company, KRAK, "Host");
    company_wait(company, 6);
    assert_string_equal(screen_of(company, KRAK), "No server");
    company_free(company);
}

TEST(join_explains_a_bad_link_and_a_closed_room)
{
    Company *company = company_gather();
    Sitting *piast = company_open_game(company, PIAST);
    company_press(company, PIAST, "Join");
    sitting_focus(piast, "Link");
    sitting_type(piast, "192.0.2.7");
    sitting_press(piast, SDL_SCANCODE_RETURN);
    assert_true(shows(company, PIAST, "Ask the host for the whole link"));
    sitting_type(piast, phrase("/#%s", token_create().text).text);
    press_key(company, PIAST, SDL_SCANCODE_RETURN);
    assert_true(shows(company, PIAST, parting_explain(PARTING_NO_ROOM)));
    company_press(company, PIAST, "Back");
    assert_string_equal(screen_of(company, PIAST), "Main menu");
    company_free(company);
}

TEST(the_lobby_shares_names_teams_patrons_and_seats)
{
    Company *company = company_gather();
    Sitting *wanda = &company->players[WANDA];
    sitting_focus(wanda, "Your name");
    sitting_type(wanda, "Rzepicha %s");
    company_wait(company, 1);
    assert_true(shows(company, KRAK, "Waiting for Rzepicha %s."));
    assert_true(control_named(&company->players[KRAK].game->ui, "Start")->disabled);
    assert_string_equal(profile_settings(wanda->game->profile).network.name, "Rzepicha %s");

    company_press(company, KRAK, "Add a tribe");
    company_press(company, KRAK, "Played by 3");
    company_press(company, KRAK, "Allies 1");
    company_press(company, WANDA, "Allies 2");
    assert_int_equal(control_find(&wanda->game->ui, "Allies 1"), NO_CONTROL);
    Patron before = roster_of(company, KRAK)->tribes[1].patron;
    company_press(company, WANDA, "Patron 2");
    assert_string_equal(screen_of(company, WANDA), "Patrons");
    company_press(company, WANDA, "Perun");
    company_press(company, WANDA, patron_presentation(PATRON_PERUN)->choice);
    assert_int_not_equal(before, PATRON_PERUN);

    company_start(company);
    const MatchRunner *match = truth(company);
    assert_int_equal(match->sim->level->tribe_count, 3);
    assert_true(sim_friends(match->sim, 0, 1));
    assert_int_equal(match->sim->level->tribes[1].patron, PATRON_PERUN);
    assert_int_equal(match->record->controls[2], CONTROL_EASY);
    assert_int_equal(parts_of(company, WANDA).seat->tribe, 1);
    company_free(company);
}

TEST(the_lobby_warns_of_the_line_only_while_it_is_down)
{
    Company *company = company_gather();
    for (int i = 0; i < 20; i++) {
        company_wait(company, 0.7);
        assert_false(shows(company, WANDA, "The line is down"));
    }
    company->network->uplinks[WANDA].delay = 5;
    uplink_cut(&company->network->uplinks[WANDA]);
    company_wait(company, 1);
    assert_true(shows(company, WANDA, "The line is down"));
    company->network->uplinks[WANDA].delay = 0;
    company_wait(company, 6);
    assert_false(shows(company, WANDA, "The line is down"));
    company_free(company);
}

TEST(one_who_is_sent_away_is_told)
{
    Company *company = company_gather();
    company_press(company, KRAK, "Send away 2");
    assert_true(shows(company, WANDA, parting_explain(PARTING_REMOVED)));
    assert_true(shows(company, KRAK, "Open seat"));
    company_free(company);
}

TEST(an_order_shows_before_the_room_has_heard_it)
{
    Company *company = company_at_war(false);
    company->network->uplinks[WANDA].delay = 0.1;
    company_wait(company, 3);
    drag(company, WANDA, 3, 2);
    int32_t left = parts_of(company, WANDA).match->sim->vertices[3].garrison;
    assert_true(left < 0.6 * truth(company)->sim->vertices[3].garrison);
    company_wait(company, 1);
    assert_true(parts_of(company, KRAK).match->sim->vertices[3].garrison < left + 5);
    company_free(company);
}

TEST(the_menu_stops_nothing_and_rivals_have_three_pauses)
{
    Company *company = company_at_war(false);
    press_key(company, KRAK, SDL_SCANCODE_ESCAPE);
    int32_t tick = parts_of(company, KRAK).match->sim->tick;
    company_wait(company, 1);
    assert_true(parts_of(company, KRAK).match->sim->tick > tick + TICKS_PER_SECOND / 2);
    company_press(company, KRAK, "Resume");
    for (int i = 0; i < PAUSES_EACH; i++) {
        press_key(company, WANDA, SDL_SCANCODE_SPACE);
        assert_true(shows(company, KRAK, "Wanda has stopped time"));
        press_key(company, KRAK, SDL_SCANCODE_SPACE);
        assert_true(shows(company, KRAK, "Only the one who stopped time"));
        press_key(company, WANDA, SDL_SCANCODE_SPACE);
    }
    press_key(company, WANDA, SDL_SCANCODE_SPACE);
    assert_true(shows(company, WANDA, "no pauses left"));
    assert_false(parts_of(company, KRAK).match->paused);
    company_free(company);
}

TEST(partners_share_pings_pointers_and_phrases)
{
    Company *company = company_at_war(true);
    const Chatter *heard = &company->players[KRAK].game->visit->chatter;
    company_press(company, WANDA, "Mark a place");
    sitting_click(&company->players[WANDA], place_of(company, WANDA, 0));
    company_wait(company, 1);
    assert_int_equal(parts_of(company, WANDA).order_input->selection.count, 0);
    assert_int_equal(heard->pings[MOST_PINGS - 1].from, roster_of(company, KRAK)->members[1].id);
    assert_true(point_distance(heard->pings[MOST_PINGS - 1].at, (Point){0}) < 0.5);

    sitting_click(&company->players[WANDA], place_of(company, WANDA, 2));
    company_wait(company, 1);
    assert_true(point_distance(heard->pointer.at, (Point){.x = 18}) < 0.5);
    press_key(company, WANDA, SDL_SCANCODE_T);
    press_key(company, WANDA, SDL_SCANCODE_3);
    assert_string_equal(screen_of(company, WANDA), "Match");
    assert_true(shows(company, KRAK, "Wanda: Attack!"));
    company_free(company);
}

TEST(a_frozen_player_gets_a_sign_and_catches_up)
{
    Company *company = company_at_war(false);
    company->frozen[WANDA] = true;
    company_wait(company, 4);
    assert_true(shows(company, KRAK, "poor line"));
    company_wait(company, 30);
    assert_true(shows(company, KRAK, "away"));
    company->frozen[WANDA] = false;
    sitting_idle(&company->players[WANDA], 1, 34);
    company_wait(company, 1);
    assert_string_equal(screen_of(company, WANDA), "Match");
    assert_true(abs(parts_of(company, WANDA).match->sim->tick - truth(company)->sim->tick) < 10);
    assert_true(shows(company, KRAK, "Wanda is back"));
    company_free(company);
}

TEST(after_a_restart_join_leads_back_to_the_seat_and_one_replay_is_kept)
{
    Company *company = company_at_war(false);
    company_wait(company, 5);
    company_close_game(company, WANDA);
    company_join(company, PIAST);
    assert_int_equal(parts_of(company, PIAST).seat->tribe, NO_TRIBE);
    company_open_game(company, WANDA);
    company_press(company, WANDA, "Join");
    company_press(company, WANDA, "Join");
    assert_string_equal(screen_of(company, WANDA), "Match");
    assert_int_equal(parts_of(company, WANDA).seat->tribe, 1);

    give_up(company, KRAK);
    assert_string_equal(screen_of(company, KRAK), "Defeat");
    assert_string_equal(screen_of(company, WANDA), "Victory");
    assert_string_equal(screen_of(company, PIAST), "The war is over");
    for (int who = 0; who < COMPANY_SIZE; who++) {
        assert_int_equal(count_saves(company->players[who].game->profile, SHELF_REPLAYS), 1);
        assert_int_equal(count_saves(company->players[who].game->profile, SHELF_UNFINISHED), 0);
    }
    company_free(company);
}

TEST(a_rewind_from_a_rooms_result_plays_on_alone_as_the_same_tribe)
{
    Company *company = company_at_war(false);
    give_up(company, WANDA);
    company_press(company, WANDA, "Rewind");
    company_press(company, WANDA, "Take command");
    assert_string_equal(screen_of(company, WANDA), "Match");
    MatchScreenParts parts = parts_of(company, WANDA);
    assert_null(parts.match->mirror);
    assert_int_equal(parts.seat->tribe, 1);
    assert_int_not_equal(parts.match->record->controls[0], CONTROL_HUMAN);
    assert_string_equal(screen_of(company, KRAK), "Victory");
    company_free(company);
}

TEST(a_rematch_takes_one_press_each_and_the_host_can_go_back_to_the_lobby)
{
    Company *company = company_at_war(false);
    give_up(company, WANDA);
    company_press(company, WANDA, "Rematch");
    assert_true(shows(company, KRAK, "1 of 2 ready"));
    company_press(company, KRAK, "Rematch");
    assert_string_equal(screen_of(company, WANDA), "Match");
    assert_int_equal(parts_of(company, WANDA).match->sim->tick, 0);
    company_wait(company, COUNTDOWN_SECONDS + 1);
    give_up(company, KRAK);
    company_press(company, KRAK, "To the lobby");
    assert_string_equal(screen_of(company, WANDA), "Play together");
    assert_int_equal(count_saves(company->players[WANDA].game->profile, SHELF_REPLAYS), 2);
    company_free(company);
}

TEST(a_watcher_takes_an_open_seat_in_the_middle_of_a_match)
{
    Company *company = company_gather();
    company_press(company, WANDA, "Only watch");
    company_press(company, KRAK, "Start");
    company_wait(company, COUNTDOWN_SECONDS + 2);
    press_key(company, WANDA, SDL_SCANCODE_ESCAPE);
    company_press(company, WANDA, "Take a seat");
    assert_string_equal(screen_of(company, WANDA), "Match");
    assert_int_equal(parts_of(company, WANDA).seat->tribe, 1);
    company_free(company);
}

static void read_on_to(Company *company, int who, const char *screen)
{
    for (int presses = 0; strcmp(screen_of(company, who), screen) != 0; presses++) {
        assert_true(presses < 60);
        press_key(company, who, SDL_SCANCODE_RETURN);
    }
}

TEST(both_earn_the_stars_of_a_mission_and_go_on_to_the_next)
{
    Company *company = company_gather();
    company_press(company, KRAK, "Choose a map");
    company_press(company, KRAK, "Campaign");
    company_press(company, KRAK, "Choose");
    company_start(company);
    read_on_to(company, KRAK, "Match");
    read_on_to(company, WANDA, "Match");
    assert_int_equal(truth(company)->sim->tick, 0);
    press_key(company, WANDA, SDL_SCANCODE_SPACE);
    assert_true(truth(company)->sim->tick > 0);

    make_winner(truth(company), 0);
    company_wait(company, 3);
    const Mission *missions = company->players[KRAK].game->campaign->missions.items;
    for (int who = KRAK; who <= WANDA; who++) {
        const Game *game = company->players[who].game;
        read_on_to(company, who, "Victory");
        assert_true(campaign_stars(game->campaign, game->profile).earned > 0);
    }
    company_press(company, KRAK, "Next mission");
    assert_string_equal(screen_of(company, WANDA), "Play together");
    assert_string_equal(client_offered(company->players[WANDA].game->visit->client)->mission,
                        missions[1].name);
    company_free(company);
}

TEST(when_the_host_leaves_a_player_plays_on_alone)
{
    Company *company = company_at_war(false);
    int32_t tick = truth(company)->sim->tick;
    company_close_game(company, KRAK);
    network_stop_server(company->network);
    company_wait(company, 10);
    assert_string_equal(screen_of(company, WANDA), "Cut off");
    company_press(company, WANDA, "Play on alone");
    MatchScreenParts parts = parts_of(company, WANDA);
    assert_null(company->players[WANDA].game->visit);
    assert_int_equal(parts.seat->tribe, 1);
    assert_true(abs(parts.match->sim->tick - tick) < TICKS_PER_SECOND);
    assert_int_equal(parts.match->record->controls[0], MINDER);
    press_key(company, WANDA, SDL_SCANCODE_SPACE);
    company_wait(company, 2);
    assert_true(parts.match->sim->tick > tick + TICKS_PER_SECOND);
    company_free(company);
}

TEST(when_the_host_leaves_a_player_hosts_it_again)
{
    Company *company = company_at_war(false);
    company_wait(company, 20);
    int32_t tick = truth(company)->sim->tick;
    company_close_game(company, KRAK);
    network_stop_server(company->network);
    company_wait(company, 10);
    network_start_server(company->network);
    company_press(company, WANDA, "Host it again");
    assert_string_equal(screen_of(company, WANDA), "Play together");
    company->link = *client_link(company->players[WANDA].game->visit->client);
    company_join(company, KRAK);
    company_press(company, KRAK, "Ready");
    company_press(company, WANDA, "Start");
    assert_int_equal(parts_of(company, KRAK).seat->tribe, 0);
    assert_int_equal(parts_of(company, WANDA).seat->tribe, 1);
    assert_true(abs(parts_of(company, KRAK).match->sim->tick - tick) < TICKS_PER_SECOND);
    company_free(company);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(friends_stand_together_against_waves_that_grow_with_their_sender),
        IN_SCRATCH(nothing_is_dialled_until_the_player_asks_and_leaving_hangs_up),
        IN_SCRATCH(with_no_server_host_says_how_to_get_one_and_takes_its_address),
        IN_SCRATCH(a_page_from_a_host_of_plain_files_finds_that_it_has_no_server),
        IN_SCRATCH(join_explains_a_bad_link_and_a_closed_room),
        IN_SCRATCH(the_lobby_shares_names_teams_patrons_and_seats),
        IN_SCRATCH(the_lobby_warns_of_the_line_only_while_it_is_down),
        IN_SCRATCH(one_who_is_sent_away_is_told),
        IN_SCRATCH(an_order_shows_before_the_room_has_heard_it),
        IN_SCRATCH(the_menu_stops_nothing_and_rivals_have_three_pauses),
        IN_SCRATCH(partners_share_pings_pointers_and_phrases),
        IN_SCRATCH(a_frozen_player_gets_a_sign_and_catches_up),
        IN_SCRATCH(after_a_restart_join_leads_back_to_the_seat_and_one_replay_is_kept),
        IN_SCRATCH(a_rewind_from_a_rooms_result_plays_on_alone_as_the_same_tribe),
        IN_SCRATCH(a_rematch_takes_one_press_each_and_the_host_can_go_back_to_the_lobby),
        IN_SCRATCH(a_watcher_takes_an_open_seat_in_the_middle_of_a_match),
        IN_SCRATCH(both_earn_the_stars_of_a_mission_and_go_on_to_the_next),
        IN_SCRATCH(when_the_host_leaves_a_player_plays_on_alone),
        IN_SCRATCH(when_the_host_leaves_a_player_hosts_it_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
