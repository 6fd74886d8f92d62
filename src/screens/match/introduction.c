#include "screens/match/introduction.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/help/illustration.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"

enum { WIDTH = 820, PICTURE_HEIGHT = 360, RULE_HEIGHT = 112, GAP = 14, ICON = 36 };
enum { BUTTON_WIDTH = 200, RULE_WIDTH = 300 };

typedef struct {
    Screen screen;
    FeatureList waiting;
    int shown;                  /* How many of them the player has been through. */
    Illustration *illustration; /* NULL until its feature is drawn. */
} Introduction;

static FeatureList new_features(const Game *game, const Level *level, int tribe)
{
    Settings settings = profile_settings(game->profile);
    FeatureList met = features_in(level, tribe);
    FeatureList fresh = {0};
    for (int i = 0; i < met.count; i++)
        if (!introduced_has(&settings.introduced, feature_page(met.items[i]).name))
            fresh.items[fresh.count++] = met.items[i];
    return fresh;
}

static void remember(Game *game, Feature feature)
{
    Settings settings = profile_settings(game->profile);
    introduced_add(&settings.introduced, feature_page(feature).name);
    profile_set_settings(game->profile, settings);
}

static void forget_illustration(Screen *screen, Game *game)
{
    (void)game;
    Introduction *introduction = (Introduction *)screen;
    illustration_free(introduction->illustration);
    introduction->illustration = NULL;
}

static void draw_rule(Ui *ui, Rect cloth, Feature feature)
{
    Canvas *canvas = ui->canvas;
    Rect box = ui_linen(ui, cloth);
    float room = ICON + 2 * GAP;
    vec2s sign =
        rect_centre(box.h > box.w / 2 ? rect_cut_top(&box, room) : rect_cut_left(&box, room));
    if (!feature_draw_emblem(canvas, rect_around(sign, room, room), feature)) {
        ornament_medallion(canvas, sign, 0.75F * ICON, COLOUR_BRASS, COLOUR_PANEL);
        vector_icon(canvas, feature_page(feature).icon, sign, ICON, COLOUR_WHITE);
    }
    text_draw_centred(canvas, rect_inset(box, GAP / 2.0F, 0), feature_rule(feature).text,
                      PLAIN(18, COLOUR_INK, ALIGN_LEFT));
}

static void frame(Screen *screen, Game *game)
{
    Introduction *introduction = (Introduction *)screen;
    Ui *ui = &game->ui;
    Feature feature = introduction->waiting.items[introduction->shown];
    Rect box =
        ui_page(ui, WIDTH, DIALOG_TRIM + PICTURE_HEIGHT + RULE_HEIGHT + 2 * GAP + BUTTON_HEIGHT,
                tr(feature_page(feature).title));
    if (!introduction->illustration)
        introduction->illustration = illustration_create(ui->canvas, feature_page(feature).demo);
    Rect above = rect_cut_top(&box, box.h - BUTTON_HEIGHT);
    rect_cut_bottom(&above, GAP);
    bool beside = ui->canvas->compact;
    Rect rule = beside ? rect_cut_right(&above, RULE_WIDTH) : rect_cut_bottom(&above, RULE_HEIGHT);
    rect_cut_right(&above, beside ? GAP : 0);
    rect_cut_bottom(&above, beside ? 0 : GAP);
    illustration_frame(introduction->illustration, ui, above);
    draw_rule(ui, rule, feature);

    bool last = introduction->shown == introduction->waiting.count - 1;
    Button onward = {.label = last ? tr("Begin") : tr("Next"), .primary = true, .key = KEY_BACK};
    if (ui_button(ui, rect_cut_right(&box, BUTTON_WIDTH), onward)) {
        remember(game, feature);
        introduction->shown += !last;
        forget_illustration(screen, game);
        if (last)
            game_pop(game);
    }
    text_draw_line(ui->canvas, box, tr("New in this mission. How to play has more about it."),
                   PLAIN(16, COLOUR_MUTED, ALIGN_LEFT));
}

void introduce_on_pages(Game *game, const Level *level, int tribe)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Something new"), .frame = frame, .close = forget_illustration};
    FeatureList fresh = new_features(game, level, tribe);
    if (fresh.count == 0)
        return;
    Introduction *introduction = NEW(Introduction);
    *introduction = (Introduction){.screen.type = &TYPE, .waiting = fresh};
    game_push(game, &introduction->screen);
}

/* A patron's spells, and those that a level has by default, are left to their tooltips. */
void introduce_in_passing(Game *game, const Level *level, int tribe, Notifications *notifications)
{
    FeatureList fresh = new_features(game, level, tribe);
    for (int i = 0; i < fresh.count; i++) {
        Feature feature = fresh.items[i];
        if (feature.kind == FEATURE_SPELL &&
            (feature.patron != PATRON_NONE || SPELL_RULES[feature.spell].offer == OFFER_BY_DEFAULT))
            continue;
        notifications_introduce(notifications, feature);
        remember(game, feature);
    }
}
