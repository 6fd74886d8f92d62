#include "screens/hud/top_bar.h"

#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level/means.h"
#include "screens/hud/objective_panel.h"
#include "screens/hud/patron_meter.h"
#include "screens/words/words.h"
#include "sim/standing.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "ui/tooltip.h"
#include "view/heraldry.h"

enum { EDGE_GAP = 12, SIDE_HEIGHT = 44, HIDDEN_TOP = 10, BAR_HEIGHT = 10, BAR_GAP = 3 };
enum { NAME_GAP = 6, EMBLEM_AND_NUMBER = 56, BAND_HEIGHT = 19 };
enum { NAMES_HEIGHT = 26, METER_HEIGHT = 23, NAMES_AND_METERS_HEIGHT = 44 };

enum { STORM_WIDTH = 380, TIME_WIDTH = 252, COMPACT_TIME_WIDTH = 296, COMPACT_GAP = 4 };

/* With less than this share of the room that they need, names give way to the emblems. */
#define TIGHTEST_NAMES 0.85F

static Rect stores_box(const Canvas *canvas)
{
    return objective_panel_column(canvas, EDGE_GAP - 2, SIDE_HEIGHT);
}

Rect top_bar_right_box(const Canvas *canvas)
{
    float right = canvas->bounds.w;
    if (canvas->compact)
        return (Rect){right - COMPACT_GAP - COMPACT_TIME_WIDTH, COMPACT_GAP, COMPACT_TIME_WIDTH,
                      THUMB_POINTS + 2 * COMPACT_GAP};
    return (Rect){right - EDGE_GAP - TIME_WIDTH, EDGE_GAP - 2, TIME_WIDTH, SIDE_HEIGHT};
}

static Rect standings_box(const Canvas *canvas, int tribes)
{
    enum { TRIBE_WIDTH = 160, LEAST_WIDTH = 420 };
    Rect stores = stores_box(canvas);
    Rect room = rect_between(VEC2(stores.x + stores.w, -HIDDEN_TOP),
                             VEC2(top_bar_right_box(canvas).x, TOP_BAR_HEIGHT));
    float width = (float)MAX(TRIBE_WIDTH * tribes, LEAST_WIDTH);
    return rect_around(rect_centre(room), fminf(width, room.w - 2 * EDGE_GAP), room.h);
}

static Phrase allies_of(const Sim *sim, int tribe)
{
    Phrase allies = {""};
    for (int t = 0; t < sim->level->tribe_count; t++)
        if (t != tribe && sim_friends(sim, t, tribe))
            allies = phrase("%s%s%s", allies.text, allies.text[0] ? ", " : "",
                            owner_name(sim->level, t).text);
    return allies;
}

static Phrase report_on(const Sim *sim, int tribe, const Standing *standing)
{
    Rate raised = sim_income(sim, tribe, YIELD_WARRIORS);
    Phrase text = phrase(tr("Warriors: %s"), short_amount(standing->warriors).text);
    words_add_line(&text, phrase(tr("Places: %d"), standing->vertices));
    words_add_line(&text,
                   phrase(tr_count("Gains %d warrior, %d honey and %d mana %s.",
                                   "Gains %d warriors, %d honey and %d mana %s.", raised.amount),
                          raised.amount, sim_income(sim, tribe, YIELD_HONEY).amount,
                          sim_income(sim, tribe, YIELD_MANA).amount,
                          words_for_period(raised.ticks).text));
    Phrase allies = allies_of(sim, tribe);
    if (allies.text[0])
        words_add_line(&text, phrase(tr("Allies: %s"), allies.text));
    return text;
}

static float name_size(const Level *level)
{
    return level->tribe_count > 4 ? 13.5F : 15;
}

static void draw_tribe(Ui *ui, Rect box, const Sim *sim, int tribe, const Standing *standing,
                       bool allied, bool named)
{
    Canvas *canvas = ui->canvas;
    Phrase name = owner_name(sim->level, tribe);
    bool out = sim->tribes[tribe].out;
    Phrase amount = out ? phrase("%s", tr("out")) : short_amount(standing->warriors);
    if (ui_points_at(ui, box) && !out)
        tooltip_show(ui, rect_inset(box, 0, -26), name.text, report_on(sim, tribe, standing).text,
                     KEY_NONE);
    float size = name_size(sim->level);
    emblem_draw(canvas, rect_centre(rect_cut_left(&box, 16)), arms_of(sim->level, tribe), 0.42F);
    rect_cut_left(&box, 4);
    TextStyle number = BOLD(size, COLOUR_MUTED, ALIGN_LEFT);
    Colour ink = out ? COLOUR_RULE : allied ? COLOUR_GOOD : COLOUR_LINEN;
    Rect name_room = {box.x, box.y, box.w - text_width(canvas, amount.text, number) - NAME_GAP,
                      box.h};
    if (named)
        rect_cut_left(&box, NAME_GAP + text_draw_line(canvas, name_room, name.text,
                                                      BOLD(size, ink, ALIGN_LEFT)));
    text_draw_line(canvas, rect_inset(box, -0.5F, 0), amount.text, number);
}

/* Each has room by the length of its name, so that none is cut short while another has plenty. */
static void draw_tribes(Ui *ui, Rect row, const Sim *sim, const Standings *standings, int player)
{
    const Level *level = sim->level;
    TextStyle type = BOLD(name_size(level), COLOUR_LINEN, ALIGN_LEFT);
    float needs[MAX_TRIBES] = {0};
    float total = 0;
    for (int t = 0; t < level->tribe_count; t++) {
        needs[t] = text_width(ui->canvas, owner_name(level, t).text, type);
        total += needs[t];
    }
    float for_names = row.w - (float)(level->tribe_count * EMBLEM_AND_NUMBER);
    bool named = for_names >= TIGHTEST_NAMES * total;
    for (int t = 0; t < level->tribe_count; t++) {
        Rect cell = rect_cut_left(&row, EMBLEM_AND_NUMBER + for_names * needs[t] / total);
        if (level_has_patrons(level))
            patron_meter_frame(ui, rect_cut_bottom(&cell, METER_HEIGHT), sim, t);
        draw_tribe(ui, cell, sim, t, &standings->of[t], is_ally(sim, player, t), named);
    }
}

static void draw_shares(Canvas *canvas, Rect bar, const Level *level, const Standings *standings)
{
    float total = 0;
    float fighting = 0;
    for (int t = 0; t < level->tribe_count; t++) {
        total += (float)standings->of[t].warriors;
        fighting += standings->of[t].warriors > 0 ? 1 : 0;
    }
    const float least = 4;
    float shared = bar.w + BAR_GAP - fighting * (BAR_GAP + least);
    for (int t = 0; t < level->tribe_count; t++) {
        if (standings->of[t].warriors == 0)
            continue;
        Rect share = rect_cut_left(&bar, least + shared * (float)standings->of[t].warriors / total);
        rect_cut_left(&bar, BAR_GAP);
        vector_box(canvas, share, 3, arms_on_panel(arms_of(level, t)));
        vector_outline(canvas, share, 3, 0.8F, 0xFFD9C9A6);
        if (share.w > 2 * share.h && level->tribe_count > 2)
            emblem_draw(canvas, rect_centre(share), arms_of(level, t), 0.36F);
    }
}

/* The band gives way to the storm's countdown, which thus hides none of the map. Where patrons have
 * taken the band's place, the countdown hangs below them. */
static void draw_band(Ui *ui, Rect box, const Sim *sim)
{
    int32_t wait = sim_next_storm(sim) - sim->tick;
    bool taken = level_has_patrons(sim->level);
    if (wait > STORM_WARNING_TICKS || sim->finished) {
        if (!taken)
            ui_embroidery(ui, box);
        return;
    }
    if (taken) {
        box = rect_around(VEC2(rect_centre(box).x, TOP_BAR_HEIGHT + box.h),
                          fminf(box.w, STORM_WIDTH), box.h);
        ui_cover(ui, box);
        vector_box(ui->canvas, rect_inset(box, 0, -2), BAR_HEIGHT, COLOUR_PANEL);
    }
    Phrase text =
        phrase(tr("Storm over the %s in %s"), owner_name(sim->level, sim_weakest_side(sim)).text,
               words_for_wait(wait).text);
    float width = text_draw_line(ui->canvas, rect_inset(box, 24, 0), text.text,
                                 BOLD(15, COLOUR_GOLD, ALIGN_CENTRE));
    vec2s centre = rect_centre(box);
    vector_icon(ui->canvas, "storm", VEC2(centre.x - width / 2 - 15, centre.y + 1), 19,
                COLOUR_WHITE);
    if (ui_points_at(ui, box))
        tooltip_show(ui, box, tr("Perun's storm"), words_for_storm().text, KEY_NONE);
}

void top_bar_standings(Ui *ui, const Sim *sim, int player)
{
    Rect box = standings_box(ui->canvas, sim->level->tribe_count);
    ui_panel(ui, box);
    box = rect_inset(box, 15, 0);
    rect_cut_top(&box, HIDDEN_TOP + 2);
    Standings standings = sim_standings(sim);
    /* A patron stands right under its tribe's name, as the shares keep to no columns. */
    float height = level_has_patrons(sim->level) ? NAMES_AND_METERS_HEIGHT : NAMES_HEIGHT;
    draw_tribes(ui, rect_cut_top(&box, height), sim, &standings, player);
    draw_shares(ui->canvas, rect_cut_top(&box, BAR_HEIGHT), sim->level, &standings);
    draw_band(ui, (Rect){box.x, box.y, box.w, BAND_HEIGHT}, sim);
}

/* Gives a rate by the second, to two figures or to the nearest whole. */
static Phrase words_for_rate(Rate rate)
{
    double each_second = (double)rate.amount * TICKS_PER_SECOND / rate.ticks;
    double rounded = strtod(phrase(each_second < 10 ? "%.2g" : "%.0f", each_second).text, NULL);
    /* TRANSLATORS: So much is gained each second, in a very small space. */
    return phrase(tr("+%s/s"), tr_decimal(rounded).text);
}

static void draw_store(Ui *ui, Rect box, const Sim *sim, int tribe, Yield yield)
{
    bool honey = yield == YIELD_HONEY;
    Rate income = sim_income(sim, tribe, yield);
    Phrase use = (honey ? say_honey_income : say_mana_income)(income.amount,
                                                              words_for_period(income.ticks).text);
    if (ui_points_at(ui, box))
        tooltip_show(ui, box, honey ? tr("Honey") : tr("Mana"), use.text, KEY_NONE);
    vector_icon(ui->canvas, honey ? "honey" : "mana", rect_centre(rect_cut_left(&box, 30)), 26,
                COLOUR_WHITE);
    box = rect_inset(box, 4, 3);
    Phrase amount = short_amount(honey ? sim->tribes[tribe].honey : sim->tribes[tribe].mana);
    text_draw_line(ui->canvas, rect_cut_top(&box, 22), amount.text,
                   BOLD(21, COLOUR_LINEN, ALIGN_LEFT));
    text_draw_line(ui->canvas, box, words_for_rate(income).text,
                   BOLD(14, COLOUR_MUTED, ALIGN_LEFT));
}

static void draw_stores(Ui *ui, const Sim *sim, int tribe, bool honey, bool mana)
{
    if (!honey && !mana)
        return;
    Rect box = stores_box(ui->canvas);
    ui_panel(ui, box);
    box = rect_inset(box, 10, 0);
    if (honey)
        draw_store(ui, rect_column(box, 0, 2, 0), sim, tribe, YIELD_HONEY);
    if (mana)
        draw_store(ui, rect_column(box, honey ? 1 : 0, 2, 0), sim, tribe, YIELD_MANA);
}

void top_bar_stores(Ui *ui, const Sim *sim, int tribe)
{
    draw_stores(ui, sim, tribe, level_shows_honey(sim->level, tribe),
                level_shows_mana(sim->level, tribe));
}

void top_bar_both_stores(Ui *ui, const Sim *sim, int tribe)
{
    draw_stores(ui, sim, tribe, true, true);
}

int speed_control(Ui *ui, Rect box, int speed)
{
    const float button_width = ui_target(ui, 0.29F * box.w);
    Button faster = {.icon = "plus",
                     .key = KEY_FASTER,
                     .tip = tr("Faster"),
                     .disabled = speed == SPEED_COUNT - 1};
    Button slower = {
        .icon = "minus", .key = KEY_SLOWER, .tip = tr("Slower"), .disabled = speed == 0};
    speed += ui_button(ui, rect_cut_right(&box, button_width), faster);
    speed -= ui_button(ui, rect_cut_left(&box, button_width), slower);
    text_draw_line(ui->canvas, box, phrase("%s\xC3\x97", tr_decimal(SPEEDS[speed]).text).text,
                   BOLD(16, speed == NORMAL_SPEED ? COLOUR_LINEN : COLOUR_GOLD, ALIGN_CENTRE));
    return speed;
}

bool top_bar_time(Ui *ui, MatchRunner *match)
{
    enum { GAP = 4, SPEED_READOUT = 40 };
    const Sim *sim = match->sim;
    float button = ui_target(ui, 32);
    Rect box = top_bar_right_box(ui->canvas);
    ui_panel(ui, box);
    box = rect_inset(box, 7, (box.h - ui_target(ui, 30)) / 2);
    bool menu = ui_button(ui, rect_cut_right(&box, button),
                          (Button){.icon = "menu",
                                   .tip = tr("Menu"),
                                   .key_shown = ui_device(ui) == DEVICE_PAD ? KEY_MENU : KEY_BACK});
    rect_cut_right(&box, GAP);
    Button halt = {.icon = match->paused ? "play" : "pause",
                   .chosen = match->paused,
                   .key = KEY_HALT,
                   .tip = match->paused ? tr("Let time run") : tr("Stop time")};
    if (ui_button(ui, rect_cut_right(&box, button), halt))
        match_set_paused(match, !match->paused);
    rect_cut_right(&box, 2 * GAP);
    match_set_speed(match,
                    speed_control(ui, rect_cut_right(&box, 2 * ui_target(ui, 28) + SPEED_READOUT),
                                  match->pacer.speed));

    text_draw_line(ui->canvas, box, words_for_time(sim->tick).text,
                   BOLD(16, COLOUR_MUTED, ALIGN_CENTRE));
    int storm = sim->level->rules.storm_tick;
    if (storm > 0 && ui_points_at(ui, box))
        tooltip_show(ui, box, phrase(tr("The storm breaks at %s"), words_for_time(storm).text).text,
                     words_for_storm().text, KEY_NONE);
    return menu;
}
