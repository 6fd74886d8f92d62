/* Hosts a room and looks for it on the local network. namespace_test.py runs this in a network of
 * its own, and it does nothing in any other. */

#include "base/os/network.h"
#include "platform/window.h"
#include "support/support.h"
#include "transport/finder.h"
#include "transport/host.h"

static int watch_for(Finder *finder, double seconds, int wanted)
{
    double end = clock_seconds() + seconds;
    while (finder_update(finder, clock_seconds())->count != wanted && clock_seconds() < end)
        SDL_Delay(20);
    return finder_update(finder, clock_seconds())->count;
}

TEST(a_room_is_found_only_while_its_host_announces_it)
{
    assert_string_equal(os_local_address().text, "192.0.2.1");
    Error error = {0};
    Finder *finder = finder_create(&error);
    Host *host = host_start((HostOptions){.address = EVERY_ADDRESS}, &error);
    assert_string_equal(error.message, "");
    Datagrams *stranger = os_datagrams_open(0);
    os_datagrams_broadcast(stranger, USUAL_PORT, "vistulans 1");
    os_datagrams_broadcast(stranger, USUAL_PORT, "vistulans 0 aaaaaaaaaaaaaaaaaaaa Nowhere");
    os_datagrams_close(stranger);
    assert_int_equal(watch_for(finder, 1.5, 1), 0);

    RoomLink link = host_link(host);
    link.room = token_create();
    host_announce(host, &link.room, "Krak's\nroom");
    assert_int_equal(watch_for(finder, 60, 1), 1);
    const FoundRoom *found = finder_update(finder, clock_seconds())->items;
    assert_string_equal(link_text(&found->link).text, link_text(&link).text);
    assert_string_equal(found->title, "Krak's?room");

    host_announce(host, NULL, NULL);
    assert_int_equal(watch_for(finder, 60, 0), 0);
    assert_true(host_stop(host, &error));
    finder_free(finder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_found_only_while_its_host_announces_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
