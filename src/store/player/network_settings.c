#include "store/player/network_settings.h"

#include <stdio.h>

static void read_text(const Node *object, const char *key, char *text, size_t size)
{
    Node node = node_field(object, key);
    if (!node.value)
        return;
    snprintf(text, size, "%s", node_text(node, size - 1));
    text_make_printable(text);
}

NetworkSettings network_settings_from_json(Node node)
{
    static const char *const KEYS[] = {"name", "server", "last_link", "announces", NULL};
    NetworkSettings settings = {0};
    if (!node.value)
        return settings;
    node_object(&node, KEYS);
    read_text(&node, "name", settings.name, sizeof settings.name);
    read_text(&node, "server", settings.server, sizeof settings.server);
    read_text(&node, "last_link", settings.last_link, sizeof settings.last_link);
    settings.announces = node_flag(node_field(&node, "announces"));
    return settings;
}

json_t *network_settings_to_json(const NetworkSettings *settings)
{
    return json_pack("{ss ss ss sb}", "name", phrase_printable(settings->name).text, "server",
                     phrase_printable(settings->server).text, "last_link",
                     phrase_printable(settings->last_link).text, "announces", settings->announces);
}
