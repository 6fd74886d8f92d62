/* A server's name is looked up without holding up whoever dials it. */

#include "base/os/network.h"
#include "base/os/threads.h"
#include "support/board.h"
#include "support/wrap.h"
#include "transport/host.h"
#include "transport/transport.h"

enum { MOST_PUMPS = 6000 };

/* It stands in for the system's, which it never asks. */
static struct {
    Monitor *monitor;
    bool answers, knows;
} resolver;

WRAP(void, os_look_up, const char *name, AddressList *addresses)
{
    (void)name;
    os_monitor_enter(resolver.monitor);
    while (!resolver.answers)
        os_monitor_wait(resolver.monitor);
    if (resolver.knows)
        LIST_PUSH(addresses, phrase("127.0.0.1"));
    os_monitor_leave(resolver.monitor);
}

static void answer(bool knows)
{
    os_monitor_enter(resolver.monitor);
    resolver.answers = true;
    resolver.knows = knows;
    os_monitor_wake_all(resolver.monitor);
    os_monitor_leave(resolver.monitor);
}

static Line *call(Transport *transport, const Host *host)
{
    Dialler dialler = transport_dialler(transport);
    Line *line =
        dialler.dial(dialler.context, phrase("ws://rooms.invalid:%d/", host_link(host).port).text);
    queue_add(&line->outgoing, "{}", 2);
    return line;
}

/* Lets the line go, and returns whether the server said anything on it. */
static bool is_answered(Transport *transport, Line *line)
{
    for (int pumps = 0; !line->cut; pumps++) {
        assert_true(pumps < MOST_PUMPS);
        transport_pump(transport, 0.01);
    }
    bool answered = queue_peek(&line->incoming);
    line_hang_up(line);
    return answered;
}

TEST(a_line_waits_for_its_name_and_one_that_was_unknown_is_asked_for_again)
{
    Error error = {0};
    resolver.monitor = os_monitor_create();
    Host *host = host_start((HostOptions){0}, &error);
    Transport *transport = transport_create(&error);
    assert_string_equal(error.message, "");

    Line *line = call(transport, host);
    transport_pump(transport, 0);
    assert_false(line->cut);
    answer(false);
    assert_false(is_answered(transport, line));
    answer(true);
    assert_true(is_answered(transport, call(transport, host)));

    transport_free(transport);
    assert_true(host_stop(host, &error));
    os_monitor_free(resolver.monitor);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_waits_for_its_name_and_one_that_was_unknown_is_asked_for_again)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
