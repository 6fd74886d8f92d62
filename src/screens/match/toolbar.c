#include "screens/match/toolbar.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"
#include "ui/prompt.h"
#include "view/faces.h"
#include "view/presentation/spell_words.h"

enum { CHARGE_STEPS = 40, HIDDEN_EDGE = 12 };

#define AIMING 0xFF6B48A8U

/* A round button stands proud of the bar. */
typedef struct {
    Button button;
    const char *roundel; /* This emblem stands in for the icon and its rim, unless it is NULL. */
    float icon_size;     /* This is in radii. */
    Colour icon_tint;
    float charge; /* The player has this share of its price. */
    Colour price_colour;
    int price; /* A price of 0 is not shown. */
} RoundButton;

static void draw_charge(Canvas *canvas, vec2s centre, float radius, float charge, Colour colour)
{
    int step = (int)(fminf(charge, 1) * CHARGE_STEPS);
    float turn = 2 * GLM_PIf * fminf((float)step / CHARGE_STEPS, 0.999F);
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

static void draw_icon(Canvas *canvas, vec2s centre, float radius, RoundButton look, bool hovered)
{
    bool ready = look.charge >= 1;
    Colour face = look.button.chosen ? AIMING : ready ? COLOUR_RAISED : COLOUR_INK;
    ornament_medallion(canvas, centre, radius + 1, ready ? COLOUR_GOLD : COLOUR_RULE,
                       hovered ? colour_mix(face, COLOUR_GOLD, 0.16F) : face);
    if (!ready)
        draw_charge(canvas, centre, radius - 1, look.charge, look.price_colour);
    vector_icon(canvas, look.button.icon, centre, roundf(look.icon_size * radius),
                ready ? look.icon_tint : colour_mix(look.icon_tint, COLOUR_INK, 0.5F));
}

/* An emblem is grey until it can be paid for. */
static void draw_emblem(Canvas *canvas, vec2s centre, float radius, RoundButton look, bool hovered)
{
    bool ready = look.charge >= 1;
    if (look.button.chosen || hovered)
        vector_disc(canvas, centre, radius + 6, look.button.chosen ? COLOUR_MAGIC : COLOUR_LINEN);
    roundel_draw(canvas, rect_around(centre, 2 * radius + 8, 2 * radius + 8),
                 (Cutout){.name = look.roundel, .greyed = !ready});
    if (!ready)
        draw_charge(canvas, centre, radius + 1, look.charge, look.price_colour);
}

static bool round_button(Ui *ui, const ToolbarLayout *layout, RoundButton look)
{
    Canvas *canvas = ui->canvas;
    Rect slot = layout->boxes[look.button.key];
    float radius = layout->radius;
    Interaction interaction = ui_button_interact(ui, slot, look.button);
    bool ready = look.charge >= 1;
    vec2s centre = VEC2(rect_centre(slot).x, slot.y + radius + 3);
    (look.roundel ? draw_emblem : draw_icon)(canvas, centre, radius, look, interaction.hovered);
    if (look.price > 0) {
        Phrase price = short_amount(look.price);
        TextStyle type = BOLD(13, COLOUR_INK, ALIGN_CENTRE);
        Rect tag = rect_around(VEC2(centre.x + 19, centre.y + radius - 9),
                               text_width(canvas, price.text, type) + 10, 16);
        vector_box(canvas, rect_inset(tag, -1.5F, -1.5F), 10, COLOUR_INK);
        vector_box(canvas, tag, 8, ready ? look.price_colour : COLOUR_MUTED);
        text_draw_line(canvas, tag, price.text, type);
    }
    text_draw_at(canvas, VEC2(centre.x, centre.y + 1.9F * radius - 5), look.button.label,
                 BOLD(TOOLBAR_TEXT_SIZE, ready ? COLOUR_LINEN : COLOUR_MUTED, ALIGN_CENTRE));
    draw_pad_prompt(ui, VEC2(centre.x, slot.y - PROMPT_HEIGHT / 4.0F), look.button.key);
    return interaction.clicked;
}

static void shares(Ui *ui, const ToolbarLayout *layout, OrderInput *input)
{
    if (ui_key(ui, KEY_NEXT_SHARE)) {
        input->percent = input->percent % 100 + SHARE_STEP;
        ui_sound(ui, SOUND_CLICK);
    }
    for (int i = 0; i < SHARES; i++) {
        int percent = (i + 1) * SHARE_STEP;
        Phrase label = phrase("%d%%", percent);
        Phrase tip = phrase(tr("Send %d%% of the warriors"), percent);
        Button button = {.label = label.text,
                         .text_size = 15,
                         .chosen = input->percent == percent,
                         .key = (Key)(KEY_SHARE_25 + i),
                         .tip = tip.text};
        if (ui_button(ui, layout->boxes[button.key], button))
            input->percent = percent;
    }
}

static void caption_shares(Ui *ui, const ToolbarLayout *layout)
{
    Rect box = layout->shares_caption;
    text_draw_line(ui->canvas, box, tr("Warriors to send"),
                   BOLD(TOOLBAR_TEXT_SIZE, COLOUR_MUTED, ALIGN_CENTRE));
}

static void upgrade_button(Ui *ui, OrderInput *input, const ToolbarLayout *layout)
{
    const Sim *sim = input->match->sim;
    int vertex = order_input_cheapest_upgrade(input);
    bool possible = vertex != NO_VERTEX && sim->vertices[vertex].level < MAX_VERTEX_LEVEL;
    int price = possible ? sim_upgrade_cost(sim, vertex) : 0;
    Phrase tip =
        phrase(tr("Raises the chosen place a level, so that it gives more. Costs %d honey for "
                  "each level that it has. The key also works on the place under the pointer."),
               sim_rules(sim, input->seat->tribe)->upgrade_cost);
    Button button = {.label = tr("Upgrade"),
                     .icon = "upgrade",
                     .key = KEY_UPGRADE,
                     .tip = tr("Upgrade"),
                     .tip_body = tip.text};
    float charge = possible ? (float)sim->tribes[input->seat->tribe].honey / (float)price : 0;
    if (round_button(ui, layout,
                     (RoundButton){.button = button,
                                   .icon_size = 1.36F,
                                   .icon_tint = COLOUR_WHITE,
                                   .charge = charge,
                                   .price_colour = COLOUR_GOLD,
                                   .price = price}))
        order_input_upgrade(input);
}

static void command_buttons(Ui *ui, OrderInput *input, const ToolbarLayout *layout)
{
    Button all = {.label = tr("Select all"),
                  .icon = "select-all",
                  .key = KEY_SELECT_ALL,
                  .tip = tr("Select all your places"),
                  .tip_body = tr("Or drag a box round some, or click them with Shift held.")};
    if (round_button(
            ui, layout,
            (RoundButton){
                .button = all, .icon_size = 1.04F, .icon_tint = COLOUR_LINEN, .charge = 1}))
        order_input_select_all(input);

    bool stops = order_input_all_supply(input);
    Button supply = {.label = stops ? tr("End supply") : tr("Supply"),
                     .icon = "supply",
                     .key = KEY_SUPPLY,
                     .chosen = input->aim == AIM_SUPPLY,
                     .tip = stops ? tr("End the supply route") : tr("Supply route"),
                     .tip_body =
                         tr("The chosen place keeps sending its new warriors to another. You "
                            "can also drag a route with the right button.")};
    float has_source = input->selection.count > 0 ? 1 : 0;
    if (round_button(ui, layout,
                     (RoundButton){.button = supply,
                                   .icon_size = 1.12F,
                                   .icon_tint = COLOUR_LINEN,
                                   .charge = has_source}))
        order_input_supply(input);
    if (layout->boxes[KEY_UPGRADE].w > 0)
        upgrade_button(ui, input, layout);
}

static void spell_button(Ui *ui, OrderInput *input, const ToolbarLayout *layout, Spell spell)
{
    Key key = spell_key(sim_spells(input->match->sim, input->seat->tribe), spell);
    int price = sim_spell_cost(input->match->sim, input->seat->tribe, spell);
    const TribeRules *rules = sim_rules(input->match->sim, input->seat->tribe);
    Phrase body = words_for_spell_in_full(spell, rules);
    Button button = {.label = spell_title(spell),
                     .icon = spell_presentation(spell)->icon,
                     .chosen = input->aim == AIM_SPELL && input->cast.spell == spell,
                     .key = key,
                     .tip = tr(spell_presentation(spell)->full_title),
                     .tip_body = body.text};
    float charge = (float)input->match->sim->tribes[input->seat->tribe].mana / (float)price;
    if (round_button(
            ui, layout,
            (RoundButton){.button = button,
                          .roundel = rules->patron == PATRON_NONE ? NULL : SPELL_NAMES[spell],
                          .icon_size = 1.4F,
                          .icon_tint = COLOUR_WHITE,
                          .charge = charge,
                          .price_colour = COLOUR_MANA,
                          .price = price}))
        order_input_aim_spell(input, spell);
}

/* A panel runs on past the edges of the window that it stands against. */
static void draw_panels(Ui *ui, const ToolbarLayout *layout)
{
    Rect bar = layout->panel;
    Rect left = layout->shares_panel;
    vec2s over_shares = VEC2(rect_centre(layout->shares_caption).x, bar.y - 3);
    if (left.w > 0) {
        ui_panel(ui, (Rect){-HIDDEN_EDGE, left.y, left.w + HIDDEN_EDGE, left.h + HIDDEN_EDGE});
        ui_panel(ui, (Rect){bar.x, bar.y, bar.w + HIDDEN_EDGE, bar.h + HIDDEN_EDGE});
        over_shares = VEC2(rect_centre(left).x, left.y - PROMPT_HEIGHT / 2.0F);
    } else {
        ui_panel(ui, (Rect){bar.x, bar.y, bar.w, bar.h + HIDDEN_EDGE});
        caption_shares(ui, layout);
    }
    draw_pad_prompt(ui, over_shares, KEY_NEXT_SHARE);
    for (int i = 0; i < COUNT_OF(layout->dividers); i++)
        canvas_fill(ui->canvas, layout->dividers[i], COLOUR_RULE);
}

void toolbar_frame(Ui *ui, const ToolbarLayout *layout, OrderInput *input)
{
    draw_panels(ui, layout);
    shares(ui, layout, input);
    command_buttons(ui, input, layout);
    const SpellList *spells = sim_spells(input->match->sim, input->seat->tribe);
    for (int i = 0; i < spells->count; i++)
        spell_button(ui, input, layout, spells->items[i]);
}
