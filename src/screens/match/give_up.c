#include "screens/match/give_up.h"

#include "base/language.h"
#include "ui/button.h"

bool give_up_twice(Ui *ui, Rect box, bool *asked)
{
    Button button = {.label = *asked ? tr("Really give up?") : tr("Give up"), .chosen = *asked};
    if (!ui_button(ui, box, button))
        return false;
    *asked = !*asked;
    return !*asked;
}

void give_up_button(Game *game, Attempt *attempt, Rect box, bool *asked)
{
    if (!give_up_twice(&game->ui, box, asked))
        return;
    match_order_from(attempt->match, attempt->seat,
                     order_at(ORDER_SURRENDER, attempt->seat->tribe, 0));
    attempt->gave_up = true;
    game_pop(game);
}
