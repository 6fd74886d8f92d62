/* Tales, conversations and spoken messages: when each is told, and that it can be skipped. */

#include "base/os.h"
#include "screens/story/tale_screen.h"
#include "sitting.h"

#define FRAME_SECONDS 0.1

enum { SPOKEN, PLAIN_WARNING };

static void assert_on(Sitting *sitting, const char *screen)
{
    sitting_do(sitting, (SDL_Event){0});
    assert_string_equal(sitting_screen(sitting), screen);
}

static void add_line(ClauseList *list, ClauseKind kind, Character speaker)
{
    Clause line = clause_create(kind);
    line.text = text_copy("Words");
    line.voice.speaker = speaker;
    LIST_PUSH(list, line);
}

static void open_talkative_level(Sitting *sitting)
{
    Random random = random_stream(1, 0);
    Level *level = random_level(&random, 4, 2);
    level->tribes[0].control = CONTROL_HUMAN;
    for (int i = 0; i < 3; i++)
        add_line(&level->opening, SPOKEN_LINE, i % 2 ? CHARACTER_KRAK : CHARACTER_WANDA);
    add_line(&level->closing, SPOKEN_LINE, CHARACTER_WANDA);
    add_line(&level->defeat, SPOKEN_LINE, CHARACTER_LECH);
    add_line(&level->triggers, TRIGGER_MESSAGE, CHARACTER_PERUN);
    add_line(&level->triggers, TRIGGER_MESSAGE, CHARACTER_NONE);
    match_screen_open(sitting->game, match_start(record_create(level)), (MatchOptions){0});
}

static void end_match(Sitting *sitting, int winner)
{
    make_winner(sitting_match(sitting).match, winner);
    sitting_idle(sitting, 30, FRAME_SECONDS);
}

TEST(lines_go_by_one_at_a_time_while_the_match_waits)
{
    Sitting sitting = sitting_open();
    open_talkative_level(&sitting);
    sitting_idle(&sitting, 10, FRAME_SECONDS);
    sitting_press(&sitting, SDL_SCANCODE_RETURN);
    sitting_idle(&sitting, 10, FRAME_SECONDS);
    sitting_click(&sitting, VEC2(400, 200));
    assert_on(&sitting, "Conversation");
    assert_int_equal(sitting_match(&sitting).match->sim->tick, 0);
    sitting_click_on(&sitting, "Go on");
    assert_on(&sitting, "Match");
    sitting_close(&sitting);
}

TEST(no_news_lies_over_the_last_words)
{
    Sitting sitting = sitting_open();
    open_talkative_level(&sitting);
    sitting_idle(&sitting, 10, FRAME_SECONDS);
    sitting_click_on(&sitting, "Skip");
    assert_on(&sitting, "Match");
    toast_news(&sitting.game->toast,
               "This news takes longer to read than the last blow takes to land.", COLOUR_GOOD);
    end_match(&sitting, 0);
    assert_on(&sitting, "Conversation");
    assert_true(sitting.game->toast.news_seconds <= 0);
    sitting_close(&sitting);
}

TEST(a_retry_repeats_no_line_but_keeps_warnings_and_the_list_of_messages)
{
    Sitting sitting = sitting_open();
    open_talkative_level(&sitting);
    sitting_click_on(&sitting, "Skip");
    sitting_idle(&sitting, 5, FRAME_SECONDS);
    assert_int_equal(sitting_match(&sitting).notifications->waiting.items[0].trigger, SPOKEN);
    end_match(&sitting, 1);
    assert_on(&sitting, "Conversation");
    sitting_skip_story(&sitting);
    assert_on(&sitting, "Defeat");

    sitting_choose(&sitting, "Retry");
    sitting_idle(&sitting, 5, FRAME_SECONDS);
    assert_on(&sitting, "Match");
    const Notifications *notifications = sitting_match(&sitting).notifications;
    assert_int_equal(notifications->waiting.items[0].trigger, PLAIN_WARNING);
    assert_int_equal(notifications->told.count, 2);
    end_match(&sitting, 1);
    assert_on(&sitting, "Defeat");

    sitting_choose(&sitting, "Retry");
    end_match(&sitting, 0);
    assert_on(&sitting, "Conversation");
    sitting_skip_story(&sitting);
    assert_on(&sitting, "Victory");
    sitting_close(&sitting);
}

TEST(a_tale_comes_once_by_itself_and_can_be_asked_for_again)
{
    Sitting sitting = sitting_open_on_menu();
    assert_on(&sitting, "Main menu");
    sitting_choose(&sitting, "Campaign");
    assert_on(&sitting, "Tale");
    sitting_choose(&sitting, "Skip");
    sitting_choose(&sitting, "Play");
    assert_on(&sitting, "Tale");
    sitting_skip_story(&sitting);
    sitting_close(&sitting);

    sitting = sitting_open();
    game_push(sitting.game, campaign_screen(sitting.game));
    assert_on(&sitting, "Campaign");
    sitting_choose(&sitting, "Tales");
    sitting_click_on(&sitting, "Wanda");
    assert_on(&sitting, "Tales");
    sitting_click_on(&sitting, "The Forest");
    assert_on(&sitting, "Tale");
    sitting_close(&sitting);
}

TEST(the_last_win_brings_the_ending_and_then_the_credits)
{
    Sitting sitting = sitting_open();
    const Campaign *campaign = sitting.game->campaign;
    const Mission *last = &campaign->missions.items[campaign->missions.count - 1];
    profile_mission_won(sitting.game->profile,
                        &(Record){.level = last->level, .mission = last->name}, false);
    game_push(sitting.game, campaign_screen(sitting.game));
    sitting_choose(&sitting, "Skip");
    sitting_choose(&sitting, "Close");
    assert_on(&sitting, "Campaign");
    assert_true(tale_was_told(sitting.game, TALE_ENDING));
    sitting_close(&sitting);
}

static uint64_t picture_after(Sitting *sitting, int frames)
{
    sitting_idle(sitting, frames, FRAME_SECONDS);
    sitting_send(sitting, (SDL_Event){0}, 0, false);
    Image picture = canvas_snapshot(sitting->offscreen.canvas);
    uint64_t hash = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        hash = hash_mix(hash, picture.pixels[i]);
    image_free(&picture);
    return hash;
}

TEST(a_scene_moves_unless_motion_is_reduced)
{
    for (int reduced = 0; reduced <= 1; reduced++) {
        Sitting sitting = sitting_open();
        sitting.offscreen.canvas->reduced_motion = reduced;
        game_push(sitting.game, tale_screen(sitting.game, TALE_WANDA));
        uint64_t before = picture_after(&sitting, 50);
        assert_int_equal(picture_after(&sitting, 20) == before, reduced);
        sitting_close(&sitting);
    }
}

static void assert_is_there(Phrase name)
{
    if (!os_file_exists(phrase(DATA_FOLDER "/papercut/%s", name.text).text))
        fail_msg("%s is missing", name.text);
}

TEST(every_face_emblem_and_scene_has_its_pictures)
{
    for (Character who = (Character)FIRST_CHARACTER; who < CHARACTER_COUNT; who++) {
        for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
            Phrase ending = mood == MOOD_CALM ? (Phrase){""} : phrase("-%s", MOOD_NAMES[mood]);
            assert_is_there(phrase("cast/%s/portrait%s.png", CHARACTER_NAMES[who], ending.text));
            assert_is_there(phrase("cast/%s/medallion%s.png", CHARACTER_NAMES[who], ending.text));
        }
    }
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        assert_is_there(phrase("emblems/%s.png", SPELL_NAMES[spell]));
    for (Tale tale = 0; tale < TALE_COUNT; tale++)
        assert_is_there(phrase("scenes/%s/scene.json", TALES[tale].scene));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(lines_go_by_one_at_a_time_while_the_match_waits),
        IN_SCRATCH(no_news_lies_over_the_last_words),
        IN_SCRATCH(a_retry_repeats_no_line_but_keeps_warnings_and_the_list_of_messages),
        IN_SCRATCH(a_tale_comes_once_by_itself_and_can_be_asked_for_again),
        IN_SCRATCH(the_last_win_brings_the_ending_and_then_the_credits),
        IN_SCRATCH(a_scene_moves_unless_motion_is_reduced),
        IN_SCRATCH(every_face_emblem_and_scene_has_its_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
