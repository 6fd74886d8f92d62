#include "screens/together/fields.h"

#include <string.h>

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/together/visit.h"
#include "ui/form.h"

enum { LABEL_WIDTH = 130, NOTE_HEIGHT = 26 };

/* A field shows the setting whenever the player is not typing, as another screen may change it. */
static Typing setting_field(Ui *ui, Rect box, TextField *field, const char *stored, int most_bytes,
                            const char *hint)
{
    bool stale =
        field->text && !ui->typing && !field->refusal.text[0] && strcmp(field->text, stored) != 0;
    if (!field->text || stale) {
        text_field_free(field);
        *field = text_field_create(stored, most_bytes, INPUT_LINE);
    }
    return ui_text_field(ui, box, field, hint);
}

void name_row(Game *game, Rect *column, TextField *field)
{
    _Static_assert(PLAYER_NAME_BYTES == MOST_NAME_BYTES + 1, "a room takes any stored name");
    Ui *ui = &game->ui;
    Settings settings = profile_settings(game->profile);
    Rect box = ui_form_row(ui, column, tr("Your name"), LABEL_WIDTH);
    if (!setting_field(ui, box, field, settings.network.name, MOST_NAME_BYTES,
                       tr("What the others call you"))
             .changed)
        return;
    SDL_strlcpy(settings.network.name, field->text, PLAYER_NAME_BYTES);
    profile_set_settings(game->profile, settings);
    visit_apply_settings(game);
}

bool server_row(Game *game, Rect *column, TextField *field)
{
    Ui *ui = &game->ui;
    Settings settings = profile_settings(game->profile);
    Rect box = ui_form_row(ui, column, tr("Server"), LABEL_WIDTH);
    Typing typing =
        setting_field(ui, box, field, settings.network.server, ADDRESS_BYTES - 1,
                      game->reach.page_server.host[0] ? tr("The one that this page came from")
                                                      : tr("None: host on this computer"));
    Error error = {0};
    if (typing.changed && field->text[0] && !link_read(field->text, &(RoomLink){0}, &error)) {
        field->refusal = phrase("%s", error.message);
    } else if (typing.changed) {
        SDL_strlcpy(settings.network.server, field->text, ADDRESS_BYTES);
        profile_set_settings(game->profile, settings);
    }
    Rect note = rect_cut_top(column, NOTE_HEIGHT);
    text_draw_line(ui->canvas, (Rect){box.x, note.y - FORM_GAP / 2.0F, box.w, note.h},
                   field->refusal.text, PLAIN(15, COLOUR_BAD, ALIGN_LEFT));
    return typing.entered;
}

const char *words_for_getting_a_server(void)
{
    return tr("A friend who has the game on a desktop can press Host, and send you the link. Or "
              "run “vistulans serve” on a computer that you can all reach, and name it here.");
}
