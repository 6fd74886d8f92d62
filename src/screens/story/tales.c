#include "screens/story/tales.h"

/* clang-format off */
const TaleScript TALES[TALE_COUNT] = {
    [TALE_OPENING] = {.scene = "opening", .title = TR_LATER("Telling the Bees"), .lines = {
        {.mood = MOOD_CALM,
         .text = TR_STORY_LATER("Sit down, and mind the hives. When something great has "
                                "happened, somebody must tell the bees, or they take offence "
                                "and leave.")},
        {.mood = MOOD_SLY,
         .text = TR_STORY_LATER("I have cut out everyone who comes into it. There is one face "
                                "for each people, so if a chief seems to live two hundred "
                                "years, that is his grandson.")},
        {.mood = MOOD_CALM,
         .text = TR_STORY_LATER("There are six gods in it too, and not one of them was on our "
                                "side to begin with.")},
        {.mood = MOOD_GLAD,
         .text = TR_STORY_LATER("And at the end there is a prince whose name nobody knows but "
                                "me. You shall have it if you stay. Here, you move the "
                                "warriors.")},
    }},
    [TALE_FOREST] = {.scene = "forest", .title = TR_LATER("The Forest"), .lines = {
        {.mood = MOOD_CALM,
         .text = TR_STORY_LATER("First there was the forest. A squirrel could go from the "
                                "mountains to the sea and never touch the ground, and had "
                                "nothing better to do.")},
        {.mood = MOOD_GLAD,
         .text = TR_STORY_LATER("Then Dobrava came down a stream with forty families, three "
                                "cows and no patience.")},
        {.mood = MOOD_SLY,
         .text = TR_STORY_LATER("She thought that the land was empty. It was being watched from"
                                " behind the trees, and from a good deal higher up.")},
    }},
    [TALE_NEIGHBOURS] = {.scene = "neighbours", .title = TR_LATER("The Neighbours"), .lines = {
        {.mood = MOOD_GLAD,
         .text = TR_STORY_LATER("So we had a hill, a wall and a full barn. Nothing in the world"
                                " brings visitors faster.")},
        {.mood = MOOD_SLY,
         .text = TR_STORY_LATER("One wanted his toll, one wanted her coal, one wanted a drink, "
                                "and one had been paid to want whatever we had.")},
        {.mood = MOOD_WORRIED,
         .text = TR_STORY_LATER("And with all that stamping about, nobody gave a thought to who"
                                " might be asleep underneath.")},
    }},
    [TALE_DRAGON] = {.scene = "dragon", .title = TR_LATER("Krak and the Dragon"), .lines = {
        {.mood = MOOD_CALM,
         .text = TR_STORY_LATER("Dobrava's grandchildren had beaten every neighbour, and were "
                                "reduced to quarrelling with each other. It was a happy time.")},
        {.mood = MOOD_WORRIED,
         .text = TR_STORY_LATER("You remember the warm cave under Wawel, where they dried the "
                                "washing? It was not the cave that was warm.")},
        {.mood = MOOD_SLY,
         .text = TR_STORY_LATER("They needed a hero. What they had was Krak, who was good at "
                                "laws. I have given him a horse, out of kindness.")},
    }},
    [TALE_WANDA] = {.scene = "wanda", .title = TR_LATER("Wanda"), .lines = {
        {.mood = MOOD_CALM,
         .text = TR_STORY_LATER("Krak left one son dead, one son banished, and a daughter who "
                                "had been listening all along.")},
        {.mood = MOOD_GLAD,
         .text = TR_STORY_LATER("Wanda said that she would not rule a river that she had not "
                                "seen. She took one boat, and the river's own daughters came up"
                                " to look at her.")},
        {.mood = MOOD_SLY,
         .text = TR_STORY_LATER("Three gods had still not made up their minds about us. They "
                                "came to look too.")},
    }},
    [TALE_MORAVIA] = {.scene = "moravia", .title = TR_LATER("Great Moravia"), .lines = {
        {.mood = MOOD_CALM,
         .text = TR_STORY_LATER("Here the legends stop. The rest I did not get from my "
                                "grandmother.")},
        {.mood = MOOD_WORRIED,
         .text = TR_STORY_LATER("Svatopluk of Moravia looked over the mountains, and saw "
                                "something that was not yet his. He was very polite about it.")},
        {.mood = MOOD_CALM,
         .text = TR_STORY_LATER("We had six gods, some old friends, and a young prince whom "
                                "nobody had heard of. I was seven years old, and I had a hive "
                                "to carry.")},
    }},
    [TALE_ENDING] = {.scene = "ending", .title = TR_LATER("The Prince on the Vistula"), .lines = {
        {.mood = MOOD_GLAD,
         .text = TR_STORY_LATER("He ruled for thirty years, and nothing happened in any of "
                                "them. It is the best that can be said of a prince.")},
        {.mood = MOOD_CALM,
         .text = TR_STORY_LATER("The gods went back to the oak, the earth and the weather. They"
                                " are not called on now, but they still come. The cup is on my "
                                "shelf.")},
        {.mood = MOOD_SLY,
         .text = TR_STORY_LATER("His name? I promised, didn't I. Well, who held Stradów? Who "
                                "lit the beacons? I only talked. You know the name better than "
                                "I do.")},
        {.mood = MOOD_GLAD,
         .text = TR_STORY_LATER("There. The bees have been told, and they are staying. Take "
                                "some honey for the road.")},
    }},
};
/* clang-format on */

int tale_line_count(Tale tale)
{
    int count = 0;
    while (count < MOST_TALE_LINES && TALES[tale].lines[count].text)
        count++;
    return count;
}
