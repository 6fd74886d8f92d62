/* Hosts and plays a room's match with each device alone, through the game's real loop. */

#include "company.h"
#include "rig/hands.h"

typedef struct {
    Rig *rig;
    Party *others;
    Device device;
} Table;

static void wait_for(Table *table, double seconds)
{
    for (int frame = 0; frame < seconds / table->others->frame; frame++) {
        party_frame(table->others);
        rig_wait(table->rig, table->others->frame);
    }
}

static void press(Table *table, const char *name)
{
    hand_button(table->rig, table->device, name);
    wait_for(table, 1);
}

/* A map has the keys and the controller for itself, so they work its buttons by their chords. */
static void press_over_map(Table *table, const char *name, Key key)
{
    if (hand_points(table->device))
        hand_button(table->rig, table->device, name);
    else
        hand_key(table->rig, table->device, key);
    wait_for(table, 1);
}

static Client *host_a_partner(Table *table)
{
    Game *game = table->rig->game;
    connect_game(game, &table->others->network->uplinks[1], "Krak");
    press(table, "Host");
    table->others->link = *client_link(game->visit->client);
    Person *partner = party_add(table->others);
    partner->options.opens = false;
    person_open_game(partner);
    wait_for(table, 1);
    press(table, "Choose a map");
    press(table, "Two lead one tribe");
    press(table, "Choose");
    client_set_ready(partner->client, true);
    wait_for(table, 1);
    press(table, "Start");
    wait_for(table, COUNTDOWN_SECONDS);
    assert_string_equal(rig_screen(table->rig), "Match");
    return partner->client;
}

static Signal next_of_kind(Client *client, SignalKind kind)
{
    Signal signal;
    do
        assert_true(client_next_signal(client, &signal));
    while (signal.kind != kind);
    return signal;
}

static void play_with(Device device)
{
    Table table = {.rig = rig_open(PLAIN_MACHINE), .others = party_create(1), .device = device};
    table.others->frame = COMPANY_FRAME_SECONDS;
    if (device == DEVICE_PAD)
        hand_plug_pad(table.rig);
    rig_wait(table.rig, 1);
    Client *partner = host_a_partner(&table);

    const Level *level = rig_match(table.rig).match->sim->level;
    int wild = 0;
    while (level->vertices.items[wild].owner != WILD)
        wild++;
    if (hand_points(device))
        press(&table, "Mark a place");
    hand_choose(table.rig, device, wild);
    if (!hand_points(device))
        hand_key(table.rig, device, KEY_PING);
    wait_for(&table, 1);
    Point marked = next_of_kind(partner, SIGNAL_PING).at;
    assert_true(point_distance(marked, level->vertices.items[wild].at) < 1);

    press_over_map(&table, "Say something", KEY_SAY);
    press(&table, "Thank you!");
    assert_int_equal(next_of_kind(partner, SIGNAL_SAYING).saying, SAYING_THANKS);
    press_over_map(&table, "Menu", KEY_MENU);
    press(&table, "Leave");
    assert_null(table.rig->game->visit);
    rig_close(table.rig);
    party_free(table.others);
}

TEST(with_the_mouse)
{
    play_with(DEVICE_MOUSE);
}

TEST(with_a_finger)
{
    play_with(DEVICE_TOUCH);
}

TEST(with_the_keyboard)
{
    play_with(DEVICE_KEYBOARD);
}

TEST(with_a_controller)
{
    play_with(DEVICE_PAD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {IN_SCRATCH(with_the_mouse), IN_SCRATCH(with_a_finger),
                                       IN_SCRATCH(with_the_keyboard),
                                       IN_SCRATCH(with_a_controller)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
