#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/match/toolbar_layout.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "ui/prompt.h"

enum { MEDAL_RADIUS = 25, CHARGE_STEPS = 40, HIDDEN_BOTTOM = 12 };

/* A round button that stands proud of the bar. */
typedef struct {
    Button button;
    float icon_size;
    Colour icon_tint;
    float charge; /* How much of its price the player has, from 0 to 1. */
    Colour price_colour;
    int price; /* 0 for none. */
} Medal;

static void draw_charge(Canvas *canvas, vec2s centre, float charge, Colour colour)
{
    int step = (int)(fminf(charge, 1) * CHARGE_STEPS);
    float turn = 2 * GLM_PIf * fminf((float)step / CHARGE_STEPS, 0.999F);
    float radius = MEDAL_RADIUS - 1;
    if (step > 0)
        canvas_put(canvas,
                   vector_picture(canvas, rect_around(VEC2(0, 0), 2 * radius + 4, 2 * radius + 4),
                                  1,
                                  "<path d='M0 %d A%d %d 0 %d 1 %de-2 %de-2' fill='none' "
                                  "stroke='#%06x' stroke-width='2.6'/>",
                                  -(int)radius, (int)radius, (int)radius, turn > GLM_PIf,
                                  (int)(100 * radius * sinf(turn)),
                                  (int)(-100 * radius * cosf(turn)), colour_rgb(colour)),
                   centre, 1);
}

/* A controller cannot hover to learn its buttons, so they are always shown. */
static void draw_pad_prompt(Ui *ui, vec2s centre, Key key)
{
    if (ui_device(ui) == DEVICE_PAD)
        ui_prompt(ui, VEC2(centre.x + ui_prompt_width(ui, key) / 2, centre.y), key);
}

static bool medal(Ui *ui, Rect slot, Medal medal)
{
    Canvas *canvas = ui->canvas;
    Interaction touch = ui_button_interact(ui, slot, medal.button);
    bool ready = medal.charge >= 1;
    vec2s centre = VEC2(rect_centre(slot).x, slot.y + MEDAL_RADIUS + 3);
    Colour face = medal.button.chosen ? 0xFF6B48A8 : ready ? COLOUR_RAISED : 0xFF292625;
    vector_disc(canvas, centre, MEDAL_RADIUS + 3, COLOUR_INK);
    vector_disc(canvas, centre, MEDAL_RADIUS, 0xFF5C544B);
    vector_disc(canvas, centre, MEDAL_RADIUS - 2,
                touch.hovered ? colour_mix(face, COLOUR_GOLD, 0.16F) : face);
    draw_charge(canvas, centre, medal.charge, ready ? COLOUR_GOLD : medal.price_colour);
    vector_icon(canvas, medal.button.icon, centre, medal.icon_size,
                ready ? medal.icon_tint : colour_mix(medal.icon_tint, COLOUR_INK, 0.5F));
    if (medal.price > 0) {
        Phrase price = short_amount(medal.price);
        TextStyle type = BOLD(13, COLOUR_INK, ALIGN_CENTRE);
        Rect tag = rect_around(VEC2(centre.x + 20, centre.y + 17),
                               text_width(canvas, price.text, type) + 10, 16);
        vector_box(canvas, rect_inset(tag, -1.5F, -1.5F), 10, COLOUR_INK);
        vector_box(canvas, tag, 8, ready ? medal.price_colour : 0xFF9A9E98);
        text_draw_line(canvas, tag, price.text, type);
    }
    text_draw_at(canvas, VEC2(centre.x, slot.y + slot.h - 15), medal.button.label,
                 BOLD(TOOLBAR_TEXT_SIZE, ready ? COLOUR_LINEN : COLOUR_MUTED, ALIGN_CENTRE));
    draw_pad_prompt(ui, VEC2(centre.x, slot.y - PROMPT_HEIGHT / 4.0F), medal.button.key);
    return touch.clicked;
}

static void shares(Ui *ui, const ToolbarLayout *layout, OrderInput *order_input)
{
    const int step = 100 / SHARES;
    if (ui_key(ui, KEY_NEXT_SHARE)) {
        order_input->percent = order_input->percent % 100 + step;
        ui_sound(ui, SOUND_CLICK);
    }
    for (int i = 0; i < SHARES; i++) {
        int percent = (i + 1) * step;
        Phrase label = phrase("%d%%", percent);
        Phrase tip = phrase(tr("Send %d%% of the warriors"), percent);
        Button button = {label.text, .text_size = 15, .chosen = order_input->percent == percent,
                         .key = (Key)(KEY_SHARE_25 + i), .tip = tip.text};
        if (ui_button(ui, layout->boxes[button.key], button))
            order_input->percent = percent;
    }
    Rect box = layout->shares_caption;
    float words = text_draw_line(ui->canvas, box, tr("Warriors to send"),
                                 BOLD(TOOLBAR_TEXT_SIZE, COLOUR_MUTED, ALIGN_CENTRE));
    float band = (box.w - words) / 2 - 4;
    draw_pad_prompt(ui, VEC2(rect_centre(box).x, layout->panel.y - 3), KEY_NEXT_SHARE);
    ui_embroidery(ui, rect_cut_left(&box, band));
    ui_embroidery(ui, rect_cut_right(&box, band));
}

static void upgrade_medal(MatchScreen *self, Rect slot)
{
    const Sim *sim = self->sim;
    int vertex = order_input_cheapest_upgrade(self);
    bool possible = vertex != NO_VERTEX && sim->vertices[vertex].level < MAX_VERTEX_LEVEL;
    int price = possible ? sim_upgrade_cost(sim, vertex) : 0;
    Phrase tip =
        phrase(tr("Raises the chosen place a level, so that it gives more. Costs %d honey for "
                  "each level that it has. The key also works on the place under the pointer."),
               sim->level->rules.upgrade_cost);
    Button button = {tr("Upgrade"), "upgrade", .key = KEY_UPGRADE, .tip = tr("Upgrade"),
                     .tip_body = tip.text};
    float charge = possible ? (float)sim->tribes[self->player].honey / (float)price : 0;
    if (medal(&self->game->ui, slot, (Medal){button, 34, COLOUR_WHITE, charge, COLOUR_GOLD, price}))
        order_input_upgrade(self);
}

static void command_medals(MatchScreen *self, const Rect boxes[KEY_COUNT])
{
    Ui *ui = &self->game->ui;
    Button all = {tr("Select all"), "select-all", .key = KEY_SELECT_ALL,
                  .tip = tr("Select all your places"),
                  .tip_body = tr("Or drag a box round some, or click them with Shift held.")};
    if (medal(ui, boxes[KEY_SELECT_ALL], (Medal){all, 26, COLOUR_LINEN, .charge = 1}))
        order_input_select_all(self);

    bool stops = order_input_all_supply(self);
    Button supply = {stops ? tr("End supply") : tr("Supply"),
                     "supply",
                     .key = KEY_SUPPLY,
                     .chosen = self->order_input.aim == AIM_SUPPLY,
                     .tip = stops ? tr("End the supply route") : tr("Supply route"),
                     .tip_body =
                         tr("The chosen place keeps sending its new warriors to another. You "
                            "can also drag a route with the right button.")};
    float has_source = self->order_input.selection.count > 0 ? 1 : 0;
    if (medal(ui, boxes[KEY_SUPPLY], (Medal){supply, 28, COLOUR_LINEN, .charge = has_source}))
        order_input_supply(self);
    upgrade_medal(self, boxes[KEY_UPGRADE]);
}

static void spell_medal(MatchScreen *self, Rect slot, Spell spell)
{
    const OrderInput *order_input = &self->order_input;
    int price = SPELL_RULES[spell].mana;
    Phrase body = words_for_spell(spell);
    words_add_line(&body, phrase(tr("Costs %d mana."), price));
    Button button = {tr(SPELL_WORDS[spell].title),
                     SPELL_NAMES[spell],
                     .chosen = order_input->aim == AIM_SPELL && order_input->spell == spell,
                     .key = key_of_spell(spell),
                     .tip = tr(SPELL_WORDS[spell].full_title),
                     .tip_body = body.text};
    float charge = (float)self->sim->tribes[self->player].mana / (float)price;
    if (medal(&self->game->ui, slot, (Medal){button, 35, COLOUR_WHITE, charge, COLOUR_MANA, price}))
        order_input_aim_spell(self, spell);
}

void toolbar_frame(MatchScreen *self)
{
    Ui *ui = &self->game->ui;
    ToolbarLayout layout = toolbar_layout(self);
    Rect panel = layout.panel;
    ui_panel(ui, (Rect){panel.x, panel.y, panel.w, panel.h + HIDDEN_BOTTOM});
    for (int i = 0; i < COUNT_OF(layout.dividers); i++)
        canvas_fill(ui->canvas, layout.dividers[i], COLOUR_RULE);
    shares(ui, &layout, &self->order_input);
    command_medals(self, layout.boxes);
    for (int spell = 0; spell < SPELL_COUNT; spell++)
        if (level_allows_spell(self->sim->level, (Spell)spell))
            spell_medal(self, layout.boxes[key_of_spell((Spell)spell)], (Spell)spell);
}
