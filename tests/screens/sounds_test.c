/* Which sound each of a match's events makes, and how loudly. */

#include "screens/sounds.h"
#include "sim/features.h"
#include "support/board.h"
#include "support/easel.h"

#define SILENCE SOUND_COUNT

ON_EASEL(each_piece_has_its_own_sound)
{
    Level *level = board("rv20 -g5 -f5 bt5", "AB30 BC30 CD30");
    level->edges.items[0].kind = EDGE_RIVER;
    Clause reinforcement = clause_create(TRIGGER_REINFORCE);
    reinforcement.tribe = RED;
    reinforcement.at = A;
    LIST_PUSH(&level->triggers, reinforcement);
    Sim *sim = board_start(level);
    Scene *scene = scene_create(easel->canvas, level);
    give(sim, order_send(RED, A, B, 50));
    scene_observe(scene, sim, &(EventList){0});

    static const struct {
        Event event;
        Sound sound;
    } CASES[] = {
        {{.kind = EVENT_SENT, .vertex = A}, SOUND_BOAT},
        {{.kind = EVENT_SENT, .vertex = C}, SOUND_SEND},
        {{.kind = EVENT_SENT, .tribe = BLUE, .vertex = D}, SILENCE},
        {{.kind = EVENT_ASSAULT, .vertex = B}, SOUND_PALISADE},
        {{.kind = EVENT_ASSAULT, .vertex = C}, SOUND_SIEGE},
        {{.kind = EVENT_CAPTURED, .rival = WILD, .vertex = C}, SOUND_ANVIL},
        {{.kind = EVENT_CAPTURED, .tribe = BLUE, .vertex = C}, SOUND_LOSS},
        {{.kind = EVENT_VOLLEY, .tribe = BLUE, .vertex = D}, SOUND_VOLLEY},
        {{.kind = EVENT_CAST, .spell = SPELL_WIND, .vertex = NO_VERTEX}, SOUND_GUST},
        {{.kind = EVENT_CAST, .spell = SPELL_FROST}, SOUND_ICE},
        {{.kind = EVENT_CAST, .spell = SPELL_EARTHQUAKE}, SOUND_RUMBLE},
        {{.kind = EVENT_CAST, .spell = SPELL_EARTHQUAKE, .amount = 60}, SOUND_INVOCATION},
        {{.kind = EVENT_SPELL_LANDED, .spell = SPELL_EARTHQUAKE}, SOUND_RUMBLE},
        {{.kind = EVENT_SPELL_HIT, .spell = SPELL_EARTHQUAKE}, SILENCE},
        {{.kind = EVENT_SPELL_HIT, .spell = SPELL_WILDFIRE}, SOUND_BLAZE},
        {{.kind = EVENT_CAST, .spell = SPELL_UNDER_ROAD, .amount = 40}, SOUND_DIGGING},
        {{.kind = EVENT_SPELL_LANDED, .spell = SPELL_UNDER_ROAD}, SILENCE},
        {{.kind = EVENT_EDGE_CLOSED, .amount = CLOSED_BY_FLOOD}, SOUND_FLOOD},
        {{.kind = EVENT_EDGE_OPENED, .amount = CLOSED_BY_FLOOD}, SOUND_EBB},
        {{.kind = EVENT_EDGE_CLOSED, .amount = CLOSED_BY_LESHY}, SOUND_LESHY},
        {{.kind = EVENT_EDGE_CLOSED, .amount = CLOSED_BY_LEVEL}, SOUND_ROAD_SHUT},
        {{.kind = EVENT_EDGE_OPENED, .amount = CLOSED_BY_LEVEL}, SOUND_ROAD_OPEN},
        {{.kind = EVENT_TOLL}, SOUND_RUSALKA},
        {{.kind = EVENT_DRAGON_FLIES}, SOUND_DRAGON_ROAR},
        {{.kind = EVENT_DRAGON_RAID}, SOUND_DRAGON_RAID},
        {{.kind = EVENT_DRAGON_SLAIN}, SOUND_DRAGON_DEATH},
        {{.kind = EVENT_TRIGGERED}, SOUND_HORN},
        {{.kind = EVENT_OBJECTIVE_MET, .vertex = NO_VERTEX}, SOUND_OBJECTIVE},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(cue_of_event(scene, &CASES[i].event, RED).sound, CASES[i].sound);

    Event volley = {.kind = EVENT_VOLLEY, .tribe = BLUE, .rival = RED, .vertex = D};
    assert_true(cue_of_event(scene, &volley, RED).gain > cue_of_event(scene, &volley, GREEN).gain);
    scene_free(scene);
    board_free(sim);
}

ON_EASEL(a_charge_is_heard_once_before_its_tick_and_a_host_is_louder)
{
    Level *level = board("rv200 bv30 rv10", "AB90 CB60");
    Sim *sim = board_start(level);
    Scene *scene = scene_create(easel->canvas, level);
    give(sim, order_send(RED, A, B, 100));
    give(sim, order_send(RED, C, B, 100));
    LIST(SoundCue) heard = {0};
    for (int tick = 1; tick < 90; tick++) {
        step_to(sim, tick);
        for (int again = 0; again < 2; again++) {
            scene_observe(scene, sim, &(EventList){0});
            for (int i = 0; i < scene->assaults.charging.count; i++)
                LIST_PUSH(&heard, cue_of_charge(sim, &scene->assaults.charging.items[i], RED));
        }
    }
    assert_int_equal(heard.count, 2);
    assert_int_equal(heard.items[0].sound, SOUND_CLASH);
    assert_int_equal(heard.items[1].sound, SOUND_ONSLAUGHT);
    assert_true(heard.items[1].gain > heard.items[0].gain);
    LIST_FREE(&heard);
    scene_free(scene);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(each_piece_has_its_own_sound),
        WITH_EASEL(a_charge_is_heard_once_before_its_tick_and_a_host_is_louder)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
