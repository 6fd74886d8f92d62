#include "saga/taunts.h"

#include "base/memory.h"

enum { MOST_LINES = 2 };

typedef struct {
    Voice voice;
    const char *text;
} Taunt;

typedef struct {
    Taunt openings[TAUNT_OPENINGS][MOST_LINES], closing[MOST_LINES], defeat[MOST_LINES];
} Taunts;

static const Taunts TAUNTS[CHARACTER_COUNT] = {
    [CHARACTER_DRAGON] =
        {.openings =
             {{{.voice = {CHARACTER_DRAGON, MOOD_SLY},
                .text = TR_STORY_LATER("A boat. With a filling.")},
               {.voice = {CHARACTER_BEEKEEPER, MOOD_WORRIED},
                .text = TR_STORY_LATER("He was killed once, I know. It was in another story, and "
                                       "nobody has liked to tell him.")}},
              {{.voice = {CHARACTER_DRAGON, MOOD_CALM},
                .text = TR_STORY_LATER("My river. I drink it. You are in my drink.")},
               {.voice = {CHARACTER_BEEKEEPER, MOOD_SLY},
                .text = TR_STORY_LATER(
                    "He will swallow anything that looks like a sheep. I only mention it.")}},
              {{.voice = {CHARACTER_DRAGON, MOOD_GLAD},
                .text = TR_STORY_LATER("Lunch. Delivered.")},
               {.voice = {CHARACTER_BEEKEEPER, MOOD_CALM},
                .text = TR_STORY_LATER(
                    "Do not stand about in crowds. He cannot resist a full plate.")}}},
         .closing = {{.voice = {CHARACTER_DRAGON, MOOD_WORRIED},
                      .text = TR_STORY_LATER("Enough. I have lost my appetite.")},
                     {.voice = {CHARACTER_BEEKEEPER, MOOD_GLAD},
                      .text = TR_STORY_LATER("And the river ran on, a little lower than before.")}},
         .defeat = {{.voice = {CHARACTER_DRAGON, MOOD_GLAD},
                     .text = TR_STORY_LATER("Good. Is there more?")}}},
    [CHARACTER_POPIEL] =
        {.openings =
             {{{.voice = {CHARACTER_POPIEL, MOOD_WORRIED},
                .text = TR_STORY_LATER(
                    "Who is there? Are you uncles? Are you mice? Then what do you want?")},
               {.voice = {CHARACTER_BEEKEEPER, MOOD_CALM},
                .text = TR_STORY_LATER("Popiel had moved his tower to the river, to get away from "
                                       "the mice. They had helped him carry it.")}},
              {{.voice = {CHARACTER_POPIEL, MOOD_SLY},
                .text = TR_STORY_LATER(
                    "Travellers! You must stay to supper. We are having mushrooms.")},
               {.voice = {CHARACTER_BEEKEEPER, MOOD_WORRIED},
                .text = TR_STORY_LATER("Say that you have eaten.")}},
              {{.voice = {CHARACTER_POPIEL, MOOD_ANGRY},
                .text = TR_STORY_LATER(
                    "Nobody passes my tower. And stop that scratching! Is that you scratching?")},
               {.voice = {CHARACTER_BEEKEEPER, MOOD_SLY},
                .text = TR_STORY_LATER("It was not us.")}}},
         .closing =
             {{.voice = {CHARACTER_POPIEL, MOOD_WORRIED},
               .text = TR_STORY_LATER("Take the river, then. Only leave me the cat. What do you "
                                      "mean, it has gone over to them?")},
              {.voice = {CHARACTER_BEEKEEPER, MOOD_CALM},
               .text = TR_STORY_LATER(
                   "We did not stay to watch. It was very quiet, and then it was quieter.")}},
         .defeat =
             {{.voice = {CHARACTER_POPIEL, MOOD_GLAD},
               .text = TR_STORY_LATER(
                   "I have beaten somebody! Put them in the cellar. It may keep the mice busy.")}}},
    [CHARACTER_ULF] =
        {.openings =
             {{{.voice = {CHARACTER_ULF, MOOD_CALM},
                .text = TR_STORY_LATER(
                    "Nothing personal. I have been paid to see that nobody reaches the sea.")},
               {.voice = {CHARACTER_BEEKEEPER, MOOD_CALM},
                .text = TR_STORY_LATER("He had brought every ship that he owned, and several that "
                                       "he was only looking after.")}},
              {{.voice = {CHARACTER_ULF, MOOD_SLY},
                .text = TR_STORY_LATER(
                    "All the way from the mountains, in that? I shall try not to scratch it.")},
               {.voice = {CHARACTER_BEEKEEPER, MOOD_WORRIED},
                .text = TR_STORY_LATER(
                    "You could smell the salt from there. It would have been a pity to stop.")}},
              {{.voice = {CHARACTER_ULF, MOOD_CALM},
                .text = TR_STORY_LATER("I charge by the day, so please do not hurry.")},
               {.voice = {CHARACTER_BEEKEEPER, MOOD_SLY},
                .text = TR_STORY_LATER("Hurry. He had more ships coming.")}}},
         .closing =
             {{.voice = {CHARACTER_ULF, MOOD_CALM},
               .text = TR_STORY_LATER(
                   "That is as much as I was paid for. The sea is behind me. You cannot miss it.")},
              {.voice = {CHARACTER_BEEKEEPER, MOOD_GLAD},
               .text = TR_STORY_LATER("And it was, too: all of it, right up to the edge.")}},
         .defeat = {{.voice = {CHARACTER_ULF, MOOD_GLAD},
                     .text = TR_STORY_LATER("Come again. I am paid each time.")}}},
};

/* A common chief concedes. A great foe has just spoken, so the beekeeper has the last word. */
static const Taunt LAST_WORDS[CHARACTER_COUNT] = {
    [CHARACTER_GNIEWOSZ] = {.voice = {CHARACTER_GNIEWOSZ, MOOD_ANGRY},
                            .text = TR_STORY_LATER(
                                "Go on, then. I shall be howling about this all night.")},
    [CHARACTER_LUBOMIR] = {.voice = {CHARACTER_LUBOMIR, MOOD_WORRIED},
                           .text = TR_STORY_LATER(
                               "I do not like to fuss, so let us say that I invited you.")},
    [CHARACTER_BOGNA] = {.voice = {CHARACTER_BOGNA, MOOD_SLY},
                         .text = TR_STORY_LATER("The gods foretold all this. They only mumbled.")},
    [CHARACTER_SKARBEK] =
        {.voice = {CHARACTER_SKARBEK, MOOD_WORRIED},
         .text = TR_STORY_LATER(
             "I shall enter you in the book as driftwood. There is no toll on driftwood.")},
    [CHARACTER_SROKA] = {.voice = {CHARACTER_SROKA, MOOD_SLY},
                         .text = TR_STORY_LATER(
                             "Robbed! Me! You must show me some time how you did it.")},
    [CHARACTER_MASLAW] =
        {.voice = {CHARACTER_MASLAW, MOOD_GLAD},
         .text = TR_STORY_LATER(
             "Well fought! Take a fish for the journey. Take it downwind, if you would.")},
    [CHARACTER_RYTYGIER] = {.voice = {CHARACTER_RYTYGIER, MOOD_WORRIED},
                            .text = TR_STORY_LATER(
                                "If you should meet my bride, tell her that I was winning.")},
    [CHARACTER_SVATOPLUK] =
        {.voice = {CHARACTER_SVATOPLUK, MOOD_CALM},
         .text = TR_STORY_LATER(
             "I have decided to let you pass. My scribes will explain that I always meant to.")},
    [CHARACTER_DRAGON] =
        {.voice = {CHARACTER_BEEKEEPER, MOOD_GLAD},
         .text = TR_STORY_LATER(
             "So we passed under Wawel, uneaten, and the whole town came out to count its sheep.")},
    [CHARACTER_POPIEL] = {.voice = {CHARACTER_BEEKEEPER, MOOD_SLY},
                          .text = TR_STORY_LATER("So we passed the Mouse Tower. I shook out every "
                                                 "sack on the boat, and then I shook them again.")},
    [CHARACTER_ULF] =
        {.voice = {CHARACTER_BEEKEEPER, MOOD_GLAD},
         .text = TR_STORY_LATER(
             "So the longships drew aside, and there was no more river left to fight over.")},
};

static void add_lines(ClauseList *section, const Taunt taunts[MOST_LINES])
{
    for (int i = 0; i < MOST_LINES && taunts[i].text; i++) {
        Clause line = clause_create(SPOKEN_LINE);
        line.voice = taunts[i].voice;
        line.text = text_copy(taunts[i].text);
        LIST_PUSH(section, line);
    }
}

void taunts_add(Level *level, Character foe, int variant)
{
    const Taunts *taunts = &TAUNTS[foe];
    add_lines(&level->opening, taunts->openings[(unsigned)variant % TAUNT_OPENINGS]);
    add_lines(&level->closing, taunts->closing);
    add_lines(&level->defeat, taunts->defeat);
    text_replace(&level->ending, LAST_WORDS[foe].text);
    level->ending_voice = LAST_WORDS[foe].voice;
}
