#include "level/texts.h"

#include <string.h>

#include "base/language.h"

static void add(LevelTexts *texts, LevelText where, const char *key, char **text)
{
    where.key = key;
    where.text = text;
    if (*text)
        LIST_PUSH(texts, where);
}

LevelTexts level_texts(Level *level)
{
    LevelTexts texts = {0};
    add(&texts, (LevelText){.most_bytes = MAX_TITLE_BYTES}, "title", &level->title);
    add(&texts, (LevelText){.most_bytes = MAX_STORY_BYTES}, "briefing", &level->briefing);
    add(&texts, (LevelText){.most_bytes = MAX_STORY_BYTES}, "ending", &level->ending);
    for (int t = 0; t < level->tribe_count; t++) {
        LevelTribe *tribe = &level->tribes[t];
        add(&texts, (LevelText){.most_bytes = MAX_ID_BYTES, .list = "tribes", .index = t},
            tribe->name ? "name" : "id", tribe->name ? &tribe->name : &tribe->id);
    }
    for (int v = 0; v < level->vertices.count; v++)
        add(&texts, (LevelText){.most_bytes = MAX_ID_BYTES, .list = "vertices", .index = v}, "name",
            &level->vertices.items[v].name);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const SectionForm *form = &SECTION_FORMS[section];
        for (int i = 0; i < level->script[section].count; i++)
            add(&texts,
                (LevelText){.most_bytes = MAX_CLAUSE_TEXT_BYTES,
                            .list = form->key,
                            .index = form->most == 1 ? NO_INDEX : i},
                "text", &level->script[section].items[i].text);
    }
    return texts;
}

Level *level_translated(Level *level)
{
    LevelTexts texts = level_texts(level);
    for (int i = 0; i < texts.count; i++) {
        const char *translation = tr_story(*texts.items[i].text);
        if (strlen(translation) <= (size_t)texts.items[i].most_bytes)
            text_replace(texts.items[i].text, translation);
    }
    LIST_FREE(&texts);
    return level;
}
