#include "screens/editor/sidebar/voice_rows.h"

#include "view/faces.h"

enum { FACE_SIZE = 84 };

const char *mood_title(Mood mood)
{
    static const char *const TITLES[MOOD_COUNT] = {[MOOD_CALM] = TR_LATER("Calm"),
                                                   [MOOD_GLAD] = TR_LATER("Glad"),
                                                   [MOOD_ANGRY] = TR_LATER("Angry"),
                                                   [MOOD_WORRIED] = TR_LATER("Worried"),
                                                   [MOOD_SLY] = TR_LATER("Sly")};
    return tr(TITLES[mood]);
}

Character character_row(SidebarForm *form, const char *label, Voice voice)
{
    bool chosen = voice.speaker != CHARACTER_NONE;
    int next = form_choice(form, label, (int)voice.speaker, CHARACTER_NONE, CHARACTER_COUNT - 1,
                           chosen ? character_title(voice.speaker) : tr("Nobody"));
    if (chosen)
        face_draw_medallion(form->ui->canvas, form_space(form, FACE_SIZE), face_of(voice));
    return (Character)next;
}

Mood mood_row(SidebarForm *form, Voice voice)
{
    if (voice.speaker == CHARACTER_NONE)
        return voice.mood;
    return (Mood)form_choice(form, tr("Mood"), (int)voice.mood, 0, MOOD_COUNT - 1,
                             mood_title(voice.mood));
}

void voice_rows(SidebarForm *form, Voice *voice)
{
    voice->speaker = character_row(form, tr("Speaker"), *voice);
    voice->mood = mood_row(form, *voice);
}
