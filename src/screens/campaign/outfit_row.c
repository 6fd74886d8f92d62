#include "screens/campaign/outfit_row.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/hall/exhibit.h"
#include "screens/patrons/patron_chooser.h"
#include "ui/button.h"
#include "view/presentation/keepsakes.h"

static void take_patron(Game *game, void *owner, int tribe, Patron patron)
{
    (void)owner;
    (void)tribe;
    Hall hall = hall_of(game->campaign, game->profile);
    hall.chosen.patron = patron;
    hall_store(&hall, game->profile);
}

static void ask_for_patron(Game *game, const Hall *hall, const Level *mission)
{
    PatronQuestion question = {.current = hall_outfit_for(hall, mission).patron,
                               .offers_none = true,
                               .chosen = take_patron};
    for (int god = FIRST_PATRON; god < PATRON_COUNT; god++) {
        if (!hall->gods[god].won)
            question.locks[god] = exhibit_whereabouts(game->campaign, hall->gods[god]);
        else if (!mission->campaign.welcomes[god])
            question.locks[god] = phrase("%s", tr("This god has no part in this mission's tale"));
    }
    game_push(game, patron_chooser(&question));
}

static void patron_frame(Game *game, Rect box, const Hall *hall, const Level *mission)
{
    bool allows = false;
    for (int god = FIRST_PATRON; god < PATRON_COUNT; god++)
        allows |= mission->campaign.welcomes[god];
    if (!allows)
        text_draw_label(game->ui.canvas, box, tr("No patron in this tale"),
                        PLAIN(16, COLOUR_MUTED, ALIGN_CENTRE));
    else if (patron_button(&game->ui, box, hall_outfit_for(hall, mission).patron, tr("Patron")))
        ask_for_patron(game, hall, mission);
}

static void keepsakes_frame(Game *game, Rect box, const Hall *hall)
{
    Ui *ui = &game->ui;
    const KeepsakeList *carried = &hall->chosen.keepsakes;
    Phrase titles = {""};
    for (int i = 0; i < carried->count; i++)
        titles =
            phrase("%s%s%s", titles.text, i > 0 ? "\n" : "", keepsake_title(carried->items[i]));
    Button button = {.tip = tr("Keepsakes"),
                     .tip_body = carried->count > 0 ? titles.text : tr("Press to choose one.")};
    Interaction interaction = ui_button_interact(ui, box, button);
    ui_face(ui, box, COLOUR_RAISED, interaction.focused);
    hall_draw_slots(ui->canvas, rect_inset(box, 2, 1), hall);
    if (interaction.clicked)
        game_go(game, (Destination){.to = SCREEN_HALL});
}

void outfit_row_frame(Game *game, Rect row, const Hall *hall, const Level *mission)
{
    Rect slots = rect_cut_right(&row, MOST_CARRIED * row.h);
    rect_cut_right(&row, BUTTON_GAP);
    patron_frame(game, row, hall, mission);
    keepsakes_frame(game, slots, hall);
}
