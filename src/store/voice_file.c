#include "store/voice_file.h"

#include "level/level.h"

Character character_from_json(Node node)
{
    if (!node.value)
        return CHARACTER_NONE;
    return (Character)(FIRST_CHARACTER + node_choice(node, CHARACTER_NAMES + FIRST_CHARACTER));
}

json_t *character_to_json(Character character)
{
    return character == CHARACTER_NONE ? NULL : json_string(CHARACTER_NAMES[character]);
}

char *story_from_json(Node node, Voice *voice)
{
    static const char *const KEYS[] = {"speaker", "mood", "text", NULL};
    if (!json_is_object(node.value))
        return node_optional_text(node, MAX_STORY_BYTES);
    node_object(&node, KEYS);
    voice->speaker = character_from_json(node_field(&node, "speaker"));
    voice->mood = (Mood)node_choice_or(node_field(&node, "mood"), MOOD_NAMES, MOOD_CALM);
    return node_optional_text(node_field(&node, "text"), MAX_STORY_BYTES);
}

json_t *story_to_json(const char *text, Voice voice)
{
    if (voice.speaker == CHARACTER_NONE && voice.mood == MOOD_CALM)
        return text ? json_string(text) : NULL;
    return json_pack("{so* ss* ss*}", "speaker", character_to_json(voice.speaker), "mood",
                     voice.mood == MOOD_CALM ? NULL : MOOD_NAMES[voice.mood], "text", text);
}
