#include "screens/match/save_dialog.h"

#include "base/language.h"
#include "screens/name_dialog.h"
#include "screens/words/words.h"
#include "ui/panel.h"

enum { MOST_NAME_BYTES = 96 };

static void save(Game *game, void *saver, const char *name)
{
    if (!match_saver_save_as(saver, name)) {
        toast_news(&game->toast, tr("The match could not be saved"), COLOUR_BAD);
        return;
    }
    toast_news(&game->toast, phrase(tr("Saved as “%s”"), name).text, COLOUR_GOOD);
    ui_dim(&game->ui); /* Taking the save's picture has drawn the map over everything. */
}

Screen *save_screen(MatchSaver *saver)
{
    enum { TIME_BYTES = 16 };
    Phrase title = words_for_title(saver->match->sim->level->title);
    if (strlen(title.text) > MOST_NAME_BYTES - TIME_BYTES)
        title.text[text_letter_before(title.text, MOST_NAME_BYTES - TIME_BYTES)] = '\0';
    Phrase name = phrase("%s, %s", title.text, words_for_time(saver->match->sim->tick).text);
    return name_dialog((NameRequest){.kind = NAME_OF_MATCH,
                                     .suggestion = name.text,
                                     .most_bytes = MOST_NAME_BYTES,
                                     .save = save,
                                     .context = saver});
}
