#include "app/control_report.h"

#include "app/command.h"
#include "base/language.h"
#include "base/random.h"
#include "screens/screens.h"
#include "store/json_file.h"

ControlReport control_report_start(void)
{
    return (ControlReport){.wanted = SDL_getenv("VISTULANS_REPORT_CONTROLS") != NULL};
}

static int in_window_units(const Ui *ui, float points)
{
    return (int)lroundf(points / ui_points_a_unit(ui));
}

static json_t *control_to_json(const Ui *ui, int index)
{
    const UiControl *control = &ui->controls.items[index];
    Rect box = control->box;
    return json_pack("{ss ss s[iiii] sb sb sb sb}", "name", control->name, "value", control->value,
                     "box", in_window_units(ui, box.x), in_window_units(ui, box.y),
                     in_window_units(ui, box.w), in_window_units(ui, box.h), "enabled",
                     !control->disabled, "visible", !control->hidden, "chosen", control->chosen,
                     "focused", index == ui_focused_control(ui));
}

/* Returns NULL unless the screen is a match. */
static json_t *places_to_json(const Ui *ui, const Screen *screen)
{
    if (strcmp(screen->type->title, "Match") != 0)
        return NULL;
    const Stage *stage = &match_screen_scene(screen)->stage;
    json_t *places = json_object();
    for (int v = 0; v < stage->level->vertices.count; v++) {
        vec2s at = stage_vertex(stage, v);
        json_object_set_new(
            places, stage->level->vertices.items[v].id,
            json_pack("[ii]", in_window_units(ui, at.x), in_window_units(ui, at.y)));
    }
    return places;
}

void control_report_update(ControlReport *report, const Game *game)
{
    if (!report->wanted)
        return;
    const Ui *ui = &game->ui;
    const Screen *top = game->screens.items[game->screens.count - 1];
    json_t *controls = json_array();
    for (int i = 0; i < ui->controls.count; i++)
        json_array_append_new(controls, control_to_json(ui, i));
    char *line = json_line(
        json_pack("{ss ss sb sb ss so so*}", "screen", top->type->title, "title",
                  tr(top->type->title), "ready", ui_is_ready(ui), "typing", ui->will_type, "notice",
                  toast_holds_notice(&game->toast) ? game->toast.notice.message : "", "controls",
                  controls, "places", places_to_json(ui, top)));
    uint64_t hash = hash_text(0, line);
    if (hash != report->last_printed)
        command_print_line(line, &(Error){0});
    else
        free(line);
    report->last_printed = hash;
}
