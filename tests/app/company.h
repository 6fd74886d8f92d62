#ifndef TESTS_APP_COMPANY_H
#define TESTS_APP_COMPANY_H

/* Whole games, each with a profile of its own, round one server in memory. */

#include "screens/game.h"
#include "screens/together/offers.h"
#include "screens/together/visit.h"
#include "sitting.h"
#include "support/party.h"

enum { KRAK, WANDA, PIAST, COMPANY_SIZE };

#define COMPANY_FRAME_SECONDS 0.05

typedef struct {
    Network *network;
    Sitting players[COMPANY_SIZE]; /* One whose game is closed is all zeros. */
    bool frozen[COMPANY_SIZE];
    RoomLink link;
} Company;

/* Gives a game a way to the server, a server to host on and a name. */
static inline void connect_game(Game *game, Uplink *uplink, const char *name)
{
    game->reach.dialler = uplink_dialler(uplink);
    Settings settings = profile_settings(game->profile);
    SDL_strlcpy(settings.network.name, name, PLAYER_NAME_BYTES);
    SDL_strlcpy(settings.network.server, "192.0.2.7", ADDRESS_BYTES);
    profile_set_settings(game->profile, settings);
}

static inline Sitting *company_open_game(Company *company, int who)
{
    static const char *const NAMES[] = {"Krak", "Wanda", "Piast"};
    Sitting *sitting = &company->players[who];
    assert_true(os_make_folder(NAMES[who], &(Error){0}));
    *sitting = sitting_open_in(NAMES[who], (SDL_Point){SITTING_WIDTH, SITTING_HEIGHT});
    connect_game(sitting->game, &company->network->uplinks[who], NAMES[who]);
    game_go(sitting->game, (Destination){.to = SCREEN_HOME});
    sitting_idle(sitting, 1, 0);
    return sitting;
}

static inline void company_close_game(Company *company, int who)
{
    if (company->players[who].game)
        sitting_close(&company->players[who]);
    company->players[who] = (Sitting){0};
}

static inline void company_wait(Company *company, double seconds)
{
    for (double end = company->network->now + seconds; company->network->now < end;) {
        network_advance(company->network, COMPANY_FRAME_SECONDS);
        for (int who = 0; who < COMPANY_SIZE; who++)
            if (company->players[who].game && !company->frozen[who])
                sitting_idle(&company->players[who], 1, COMPANY_FRAME_SECONDS);
    }
}

/* Presses a control, and waits for the room to answer. */
static inline void company_press(Company *company, int who, const char *name)
{
    sitting_click_on(&company->players[who], name);
    company_wait(company, 0.6);
}

static inline void company_join(Company *company, int who)
{
    Sitting *sitting = company_open_game(company, who);
    assert_true(open_room(sitting->game, (ClientOptions){.link = company->link}));
    company_wait(company, 1);
}

/* Krak hosts, and Wanda comes. */
static inline Company *company_gather(void)
{
    Company *company = NEW(Company);
    company->network = network_create(1);
    Game *game = company_open_game(company, KRAK)->game;
    company_press(company, KRAK, "Host");
    company->link = *client_link(game->visit->client);
    company_join(company, WANDA);
    return company;
}

static inline void company_start(Company *company)
{
    company_press(company, WANDA, "Ready");
    company_press(company, KRAK, "Start");
    company_wait(company, COUNTDOWN_SECONDS + 1);
}

/* They play duel_record, against each other or as one tribe. */
static inline Company *company_at_war(bool co_op)
{
    Company *company = company_gather();
    Record *duel = duel_record();
    duel->level->tribes[1].control = co_op ? CONTROL_EASY : CONTROL_HUMAN;
    assert_true(offer_level(company->players[KRAK].game, duel->level, co_op));
    record_free(duel);
    company_wait(company, 1);
    company_start(company);
    return company;
}

static inline void company_free(Company *company)
{
    for (int who = 0; who < COMPANY_SIZE; who++)
        company_close_game(company, who);
    network_free(company->network);
    free(company);
}

#endif
