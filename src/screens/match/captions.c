#include "screens/match/captions.h"

#include "base/language.h"
#include "screens/hud/top_bar.h"
#include "screens/match/card_placement.h"
#include "screens/match/cursor.h"
#include "screens/match/overlay.h"
#include "screens/words/words.h"
#include "ui/panel.h"
#include "view/presentation/patrons.h"

enum { HINT_SIZE = 15, PROMPT_RISE = 46 };

static void caption_near(Ui *ui, const Scene *scene, const Sim *sim, vec2s centre, const char *text,
                         Colour colour)
{
    Rect box = place_caption(ui, scene, sim, ui_caption_box(ui, centre, text, CAPTION_SIZE));
    ui_caption(ui, rect_centre(box), text, CAPTION_SIZE, colour);
}

static Rect corner_for_prompts(Rect window, const ToolbarLayout *toolbar)
{
    enum { MARGIN = 12, REACH = 240, WIDTH = 190, HEIGHT = 92 };
    Rect room = rect_inset(toolbar_room_left(toolbar, window, REACH), MARGIN, MARGIN);
    Rect row = rect_cut_bottom(&room, HEIGHT);
    return rect_cut_right(&row, WIDTH);
}

static Phrase prompt_for_spell(SpellAim aim)
{
    const char *prompt = spell_presentation(aim.spell)->prompts[aim.source != NO_VERTEX];
    return prompt
               ? phrase("%s", tr(prompt))
               : phrase(tr("Choose where %s strikes"), patron_title(SPELL_RULES[aim.spell].patron));
}

static void prompt_for_target(Ui *ui, const Scene *scene, const OrderInput *input)
{
    const Sim *sim = input->match->sim;
    vec2s centre =
        VEC2(ui->canvas->bounds.w / 2, ui->canvas->bounds.h - TOOLBAR_HEIGHT - PROMPT_RISE);
    if (input->aim == AIM_SPELL && input->plan.count == 0)
        caption_near(ui, scene, sim, centre, prompt_for_spell(input->cast).text,
                     COLOUR_SPELL_CAPTION);
    if (input->aim == AIM_SUPPLY && input->plan.count == 0)
        caption_near(ui, scene, sim, centre, tr("Choose where the new warriors should go"),
                     COLOUR_GOLD);
}

void captions_frame(Ui *ui, Toast *toast, const Scene *scene, const OrderInput *input,
                    const ToolbarLayout *toolbar)
{
    const Sim *sim = input->match->sim;
    Rect window = ui->canvas->bounds;
    if (ui_device(ui) == DEVICE_PAD && !ui->steering.on && order_input_is_active(input))
        cursor_draw_prompts(input, ui,
                            place_caption(ui, scene, sim, corner_for_prompts(window, toolbar)));
    if (toast->news_seconds <= 0)
        prompt_for_target(ui, scene, input);
    else if (!toast->news_placed)
        toast_place_news(toast, place_card(ui, scene, sim, toast_news_box(toast, ui)).box);
    /* An order that is being aimed has a caption of its own, which the hint must not cover. */
    if (!input->match->paused || input->plan.count > 0 || match_is_over(input->match) ||
        input->match->mirror)
        return;
    Phrase hint = phrase(order_input_is_active(input) ? tr("Time is stopped: give orders, then %s")
                                                      : tr("Time is stopped until you press %s"),
                         ui_key_name(ui, KEY_HALT).text);
    if (ui_device(ui) == DEVICE_TOUCH)
        hint = phrase("%s", tr("Time is stopped"));
    vec2s corner = VEC2(window.w, TOP_BAR_HEIGHT + HINT_SIZE);
    Rect box = place_caption(ui, scene, sim, ui_caption_box(ui, corner, hint.text, HINT_SIZE));
    /* A crowded map may have only one free spot, and the news needs it more. */
    if (toast->news_seconds <= 0 || rect_area_shared(box, toast_news_box(toast, ui)) <= 0)
        ui_caption(ui, rect_centre(box), hint.text, HINT_SIZE, COLOUR_MANA);
}
