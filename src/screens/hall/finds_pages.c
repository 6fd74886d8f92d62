/* The keepsakes, the meetings and the foes of the Saga, and which are still to find. */

#include "base/language.h"
#include "screens/hall/chronicle_pages.h"
#include "screens/hall/wall.h"
#include "screens/saga/meeting_art.h"
#include "screens/saga/meeting_tales.h"
#include "screens/saga/meeting_words.h"
#include "view/faces.h"
#include "view/presentation/keepsakes.h"

/* Its things are numbered from 0. A picture that is `large` is the one for the cloth. */
struct Collection {
    int count, columns;
    bool (*is_found)(const Chronicle *chronicle, int place);
    const char *(*title)(int place);
    Legend (*legend)(int place, bool found);
    void (*draw)(Canvas *canvas, Rect box, int place, Cutout look, bool large);
};

static Phrase tally(const ChroniclePage *page, const Chronicle *chronicle)
{
    const Collection *things = page->collection;
    int found = 0;
    for (int place = 0; place < things->count; place++)
        found += things->is_found(chronicle, place);
    return phrase(tr("%d of %d"), found, things->count);
}

static void frame(const ChroniclePage *page, Game *game, Spread spread)
{
    const Collection *things = page->collection;
    int *shown = &spread.bookmark->shown;
    Ui *ui = &game->ui;
    const Chronicle *chronicle = sagas_chronicle(game->profile);
    Shelves shelves = {.box = spread.wall, .count = things->count, .columns = things->columns};
    for (int place = 0; place < things->count; place++) {
        Rect cell = shelves_cell(ui->canvas, shelves, place);
        wall_look_at(ui, cell, things->title(place), place, shown);
        bool found = things->is_found(chronicle, place);
        Rect box =
            hanging_draw(ui->canvas, cell, (Hanging){.found = found, .lit = *shown == place});
        things->draw(ui->canvas, rect_inset(box, 3, 3), place, hanging_look(found), false);
    }
    bool found = things->is_found(chronicle, *shown);
    Legend legend = things->legend(*shown, found);
    legend.title = things->title(*shown);
    things->draw(ui->canvas, legend_draw(ui, spread.cloth, &legend), *shown,
                 (Cutout){.greyed = !found}, true);
}

static Keepsake keepsake_at(int place)
{
    return (Keepsake)(FIRST_KEEPSAKE + place);
}

static bool is_keepsake_found(const Chronicle *chronicle, int place)
{
    return chronicle->found[keepsake_at(place)];
}

static const char *title_of_keepsake(int place)
{
    return keepsake_title(keepsake_at(place));
}

static Legend legend_of_keepsake(int place, bool found)
{
    Keepsake keepsake = keepsake_at(place);
    return (Legend){.rule = words_for_keepsake(keepsake),
                    .story = found ? keepsake_story(keepsake) : NULL,
                    .source = phrase("%s", rarity_title(KEEPSAKE_RULES[keepsake].rarity)),
                    .status = phrase("%s", found ? tr("Carried in a saga") : tr("Still to find"))};
}

static void draw_keepsake(Canvas *canvas, Rect box, int place, Cutout look, bool large)
{
    keepsake_draw(canvas, large ? box : rect_inset(box, -3, -3), keepsake_at(place), look);
}

static bool is_meeting_found(const Chronicle *chronicle, int place)
{
    return chronicle->met[place];
}

static const char *title_of_meeting(int place)
{
    return meeting_title((Meeting)place);
}

static Legend legend_of_meeting(int place, bool found)
{
    return (Legend){.rule = meeting_hint((Meeting)place),
                    .story = found ? tr_story(MEETING_TALES[place]->tale) : NULL,
                    .status = phrase("%s", found ? tr("Met on the river") : tr("Still to meet")),
                    .wordy = true};
}

static void draw_meeting(Canvas *canvas, Rect box, int place, Cutout look, bool large)
{
    (large ? meeting_draw : meeting_draw_medallion)(canvas, box, (Meeting)place, look);
}

static bool is_foe_beaten(const Chronicle *chronicle, int place)
{
    return chronicle->beaten[SAGA_ENEMIES[place].chief];
}

static const char *title_of_foe(int place)
{
    return character_title(SAGA_ENEMIES[place].chief);
}

static Legend legend_of_foe(int place, bool beaten)
{
    const SagaEnemy *foe = &SAGA_ENEMIES[place];
    int reach = place - COMMON_ENEMIES;
    return (Legend){.rule = phrase("%s", character_epithet(foe->chief)),
                    .story = reach >= 0 ? twist_about((Twist)(COMMON_TWISTS + reach)) : NULL,
                    .source = phrase("%s", reach >= 0 ? tr("A great foe")
                                                      : tr("May be met anywhere on the river")),
                    .status = phrase("%s", beaten ? tr("Beaten in a saga") : tr("Still to beat"))};
}

static void draw_foe(Canvas *canvas, Rect box, int place, Cutout look, bool large)
{
    Face face = {.character = SAGA_ENEMIES[place].chief, .look = look};
    (large ? face_draw_portrait : face_draw_medallion)(canvas, box, face);
}

static const Collection KEEPSAKES = {.count = KEEPSAKE_COUNT - FIRST_KEEPSAKE,
                                     .columns = 8,
                                     .is_found = is_keepsake_found,
                                     .title = title_of_keepsake,
                                     .legend = legend_of_keepsake,
                                     .draw = draw_keepsake};

static const Collection MEETINGS = {.count = MEETING_COUNT,
                                    .columns = 6,
                                    .is_found = is_meeting_found,
                                    .title = title_of_meeting,
                                    .legend = legend_of_meeting,
                                    .draw = draw_meeting};

static const Collection FOES = {.count = ENEMY_COUNT,
                                .columns = COMMON_ENEMIES / 2,
                                .is_found = is_foe_beaten,
                                .title = title_of_foe,
                                .legend = legend_of_foe,
                                .draw = draw_foe};

const ChroniclePage KEEPSAKES_PAGE = {
    .title = TR_LATER("Keepsakes"), .tally = tally, .frame = frame, .collection = &KEEPSAKES};
const ChroniclePage MEETINGS_PAGE = {
    .title = TR_LATER("Meetings"), .tally = tally, .frame = frame, .collection = &MEETINGS};
const ChroniclePage FOES_PAGE = {
    .title = TR_LATER("Foes"), .tally = tally, .frame = frame, .collection = &FOES};
