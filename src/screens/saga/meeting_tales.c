#include "screens/saga/meeting_tales.h"

#include "base/language.h"

static const MeetingTale ROW(MEETING_RAFTSMEN) = {
    .title = TR_STORY_LATER("The Raftsmen"),
    .sky = SKY_DAY,
    .tale = TR_STORY_LATER(
        "Forty logs come round the bend, with a hut on them, a cockerel and Masław. He is going "
        "your way. There is only the one way, he explains. It is a river."),
    .options =
        {{.label = TR_STORY_LATER("Take his crew aboard"),
          .sequel = TR_STORY_LATER("They are large, they are willing, and they know one song.")},
         {.label = TR_STORY_LATER("Race him through the rapids"),
          .sequel = TR_STORY_LATER(
              "You win by the length of a cockerel. He pays up, and says that the river cheated."),
          .mishap = TR_STORY_LATER(
              "The boat comes second. Some of your warriors come third, a good while later.")},
         {.label = TR_STORY_LATER("Ask about the backwaters"),
          .sequel = TR_STORY_LATER(
              "He shows you a place where the river runs backwards. It is worth remembering.")}},
};

static const MeetingTale ROW(MEETING_RUSALKA) = {
    .title = TR_STORY_LATER("The Rusalka"),
    .sky = SKY_NIGHT,
    .tale = TR_STORY_LATER(
        "Somebody is combing her hair in the middle of the river, where it is nine feet deep. She "
        "has a great many nice things. People keep leaving them with her."),
    .options = {{.label = TR_STORY_LATER("Dance with her"),
                 .sequel = TR_STORY_LATER("It is a lovely dance, and most of you comes up again.")},
                {.label = TR_STORY_LATER("Give her a present"),
                 .sequel = TR_STORY_LATER("Nobody has ever given her anything on purpose. She "
                                          "gives you a breath that she was keeping.")},
                {.label = TR_STORY_LATER("Stop your ears and row"),
                 .sequel = TR_STORY_LATER("You are the first to get past her. She calls something "
                                          "after you, and the wax is a mercy.")}},
};

static const MeetingTale ROW(MEETING_TRADER) = {
    .title = TR_STORY_LATER("The Amber Trader"),
    .sky = SKY_DAWN,
    .tale = TR_STORY_LATER(
        "She has come up from the sea, and has sold something to everyone on the "
        "way, including the man who robbed her. She has already priced your boat."),
    .options = {{.label = TR_STORY_LATER("Swap"),
                 .sequel = TR_STORY_LATER("You both feel that you have had the better of it. Only "
                                          "one of you is used to the feeling.")},
                {.label = TR_STORY_LATER("Buy on your good name"),
                 .sequel = TR_STORY_LATER("She takes your good name and wraps it in a cloth. There "
                                          "is a man in Truso who collects them.")},
                {.label = TR_STORY_LATER("Tell her your story"),
                 .sequel = TR_STORY_LATER("She will tell it in every market from here to the "
                                          "mountains, with the numbers doubled.")}},
};

static const MeetingTale ROW(MEETING_LESHY) = {
    .title = TR_STORY_LATER("The Leshy"),
    .sky = SKY_FOREST,
    .tale = TR_STORY_LATER("You go ashore for firewood, and pass the same oak three times. The "
                           "third time, it asks whether you are looking for anyone."),
    .options =
        {{.label = TR_STORY_LATER("Follow him into the wood"),
          .sequel = TR_STORY_LATER("He shows you where lost things go. On counting heads, you find "
                                   "that you have added to them.")},
         {.label = TR_STORY_LATER("Send him to your enemy"),
          .sequel = TR_STORY_LATER(
              "It takes a whole day to explain. Downriver, an army sets out to fetch firewood.")},
         {.label = TR_STORY_LATER("Turn your coat inside out"),
          .sequel = TR_STORY_LATER(
              "It is the old remedy. You come out of the wood a little before you went in.")}},
};

static const MeetingTale ROW(MEETING_BEES) = {
    .title = TR_STORY_LATER("The Beekeeper"),
    .sky = SKY_DUSK,
    .tale = TR_STORY_LATER("Yes, it is me. I have put myself in, as it is my story and you looked "
                           "hungry. Wipe your feet, and do not wave your arms about."),
    .options =
        {{.label = TR_STORY_LATER("Be put to bed with honey"),
          .sequel = TR_STORY_LATER(
              "You get up as good as new. I shall have to mention the nightcap when I tell this.")},
         {.label = TR_STORY_LATER("Borrow a swarm"),
          .sequel = TR_STORY_LATER(
              "They will go on ahead. You will know the enemy's camp by the dancing.")},
         {.label = TR_STORY_LATER("Tell the bees your deeds"),
          .sequel = TR_STORY_LATER("They listen to all of it. By autumn there is not a hive on the "
                                   "river that has not heard.")}},
};

static const MeetingTale ROW(MEETING_OAK) = {
    .title = TR_STORY_LATER("Perun's Oak"),
    .sky = SKY_STORM,
    .tale = TR_STORY_LATER(
        "Something is glinting at the top of the tallest oak on the river. There is one cloud in "
        "the sky, and it is directly overhead, pretending to be weather."),
    .options = {{.label = TR_STORY_LATER("Ask for it, and swear to earn it"),
                 .sequel = TR_STORY_LATER(
                     "Perun is delighted. He goes off to tell your enemy to bring more men.")},
                {.label = TR_STORY_LATER("Climb up and take it"),
                 .sequel = TR_STORY_LATER(
                     "He misses. He says afterwards that he was aiming at the squirrel."),
                 .mishap = TR_STORY_LATER(
                     "You come down much faster than you went up, and smoking slightly.")},
                {.label = TR_STORY_LATER("Bow, and gather acorns"),
                 .sequel = TR_STORY_LATER(
                     "By morning each acorn has a beard, and wants to know whom to hit.")}},
};

static const MeetingTale ROW(MEETING_HERD) = {
    .title = TR_STORY_LATER("The Herd of Veles"),
    .sky = SKY_FOREST,
    .tale = TR_STORY_LATER("Cattle are coming out of a hole in the bank, and they cast no shadows. "
                           "Their owner is counting them. He counts you too, out of habit."),
    .options = {{.label = TR_STORY_LATER("Sell him some of your years"),
                 .sequel = TR_STORY_LATER(
                     "He takes them from the far end, where he says that you will hardly notice.")},
                {.label = TR_STORY_LATER("Buy back one of the dead"),
                 .sequel = TR_STORY_LATER(
                     "Your steersman climbs out of the hole, and asks who has had his blanket.")},
                {.label = TR_STORY_LATER("Drive off a cow"),
                 .sequel = TR_STORY_LATER("Veles, who began that way himself, looks elsewhere. "
                                          "Half the valley enlists for the milk."),
                 .mishap = TR_STORY_LATER(
                     "The cow goes straight to your enemy, and tells him everything.")}},
};

static const MeetingTale ROW(MEETING_SPINNER) = {
    .title = TR_STORY_LATER("The Spinner"),
    .sky = SKY_DUSK,
    .tale = TR_STORY_LATER(
        "At a wayside shrine, Mokosh is spinning with her eyes shut. The thread is yours. She says "
        "that there is only so much wool, but she can put it where you like."),
    .options = {{.label = TR_STORY_LATER("Have it made longer"),
                 .sequel = TR_STORY_LATER("She pulls out the slack. It is a good long thread now, "
                                          "with no room for second thoughts.")},
                {.label = TR_STORY_LATER("Have it tied in loops"),
                 .sequel = TR_STORY_LATER("It is shorter, but it goes past the same places twice. "
                                          "She says that most people's do.")},
                {.label = TR_STORY_LATER("Hold the wool for her"),
                 .sequel = TR_STORY_LATER(
                     "It takes all afternoon. She gives you the afternoon back, to use later.")}},
};

static const MeetingTale ROW(MEETING_SMITHY) = {
    .title = TR_STORY_LATER("The Smithy"),
    .sky = SKY_FIRE,
    .tale = TR_STORY_LATER(
        "The river is warm here, and the fish come ready cooked. Svarog has finished the sun for "
        "today, and has an hour free. He looks at your things and sighs."),
    .options = {{.label = TR_STORY_LATER("Have a copy made"),
                 .sequel = TR_STORY_LATER("It is better than the first. He has used a quarter of "
                                          "your spears, as they were lying about.")},
                {.label = TR_STORY_LATER("Have something melted down"),
                 .sequel = TR_STORY_LATER("It takes him days, and comes out as two quite different "
                                          "things. He says that they were in there all along.")},
                {.label = TR_STORY_LATER("Ask for spearheads"),
                 .sequel = TR_STORY_LATER("He makes them without looking, as one shells peas.")}},
};

static const MeetingTale ROW(MEETING_EFFIGY) = {
    .title = TR_STORY_LATER("The Straw Woman"),
    .sky = SKY_WINTER,
    .tale = TR_STORY_LATER(
        "A village has drowned its winter, as it does each year, and she has fetched up against "
        "your boat. Marzanna asks, with great dignity, whether you are going far."),
    .options =
        {{.label = TR_STORY_LATER("Dry her by your fire"),
          .sequel = TR_STORY_LATER("She crosses you off a list. Spring is late, though, and the "
                                   "whole shore knows whom to blame.")},
         {.label = TR_STORY_LATER("Push her on towards the enemy"),
          .sequel = TR_STORY_LATER(
              "It is not a thing that songs are made about. Downriver, an army begins to sneeze.")},
         {.label = TR_STORY_LATER("Search the straw"),
          .sequel = TR_STORY_LATER("There is something in it. She watches you the whole time, and "
                                   "your fingers are numb for a day.")}},
};

static const MeetingTale ROW(MEETING_CALM) = {
    .title = TR_STORY_LATER("The Bag of Winds"),
    .sky = SKY_DAWN,
    .tale = TR_STORY_LATER("The sail hangs like washing. Stribog has put all his grandchildren in "
                           "a bag, to get some peace, and the bag is kicking."),
    .options =
        {{.label = TR_STORY_LATER("Untie the bag"),
          .sequel = TR_STORY_LATER(
              "They all go downriver at once. Later you pass the enemy's tents, in a tree."),
          .mishap = TR_STORY_LATER(
              "They all want to play with the boat. You are still collecting warriors at dusk.")},
         {.label = TR_STORY_LATER("Ask for yesterday's wind"),
          .sequel = TR_STORY_LATER("It blows towards yesterday, which is useful. Finding it gives "
                                   "the enemy time to call his cousins.")},
         {.label = TR_STORY_LATER("Row, and let him sleep"),
          .sequel = TR_STORY_LATER(
              "Nobody has ever been quiet for him before. He tells everyone, and he gets about.")}},
};

static const MeetingTale ROW(MEETING_TOLL) = {
    .title = TR_STORY_LATER("The Chain"),
    .sky = SKY_DAY,
    .tale = TR_STORY_LATER(
        "Skarbek has hung a chain across the Vistula. There is a charge for passing it, a charge "
        "for turning back, and a small charge for having the charges explained."),
    .options = {{.label = TR_STORY_LATER("Pay in full"),
                 .sequel = TR_STORY_LATER("He has to sit down. You are given a season's pass, and "
                                          "he doubles your enemy's toll.")},
                {.label = TR_STORY_LATER("Ram the chain"),
                 .sequel = TR_STORY_LATER(
                     "Both banks cheer. Skarbek sends his guards ahead, with the bill.")},
                {.label = TR_STORY_LATER("Check his sums"),
                 .sequel = TR_STORY_LATER(
                     "It turns out that he owes you. He asks you not to tell anyone."),
                 .mishap = TR_STORY_LATER("They are perfect. He has your own working nailed up by "
                                          "the gate, for people to enjoy.")}},
};

static const MeetingTale ROW(MEETING_DICE) = {
    .title = TR_STORY_LATER("Sroka's Dice"),
    .sky = SKY_NIGHT,
    .tale = TR_STORY_LATER("It is the robbers' night off, so Sroka is only playing dice. She "
                           "swears that they are honest. She stole them from a very honest man."),
    .options =
        {{.label = TR_STORY_LATER("Stake a keepsake"),
          .sequel = TR_STORY_LATER(
              "Two sixes. She gives the dice a look, and they will be hearing more about it."),
          .mishap =
              TR_STORY_LATER("Two ones. The magpie had picked it up before they stopped rolling.")},
         {.label = TR_STORY_LATER("Stake your boots"),
          .sequel = TR_STORY_LATER("You leave in the hat of the queen of the robbers. People will "
                                   "come a long way to see it."),
          .mishap = TR_STORY_LATER("It is hard to look like a legend in your socks.")},
         {.label = TR_STORY_LATER("Mention that your enemy is rich"),
          .sequel = TR_STORY_LATER(
              "When you look up, the table is empty and the stools are still rocking.")}},
};

static const MeetingTale ROW(MEETING_SPEARS) = {
    .title = TR_STORY_LATER("Spears for Hire"),
    .sky = SKY_STORM,
    .tale = TR_STORY_LATER(
        "A boatload of northerners is between wars. Their captain, one of the many Ulfs, has had "
        "an offer from your enemy, and wonders if you would care to comment."),
    .options = {{.label = TR_STORY_LATER("Hire them all"),
                 .sequel = TR_STORY_LATER(
                     "He bites it, and nods. You have their undying loyalty until Thursday.")},
                {.label = TR_STORY_LATER("Hire half, for the credit"),
                 .sequel = TR_STORY_LATER(
                     "It is agreed that in the song they will have done most of it.")},
                {.label = TR_STORY_LATER("Send him on, for a share"),
                 .sequel = TR_STORY_LATER(
                     "He pays your share at once, and looks forward to meeting you at work.")}},
};

static const MeetingTale ROW(MEETING_FEAST) = {
    .title = TR_STORY_LATER("Lubomir's Feast"),
    .sky = SKY_DUSK,
    .tale = TR_STORY_LATER("Lubomir is giving a feast, because it is nearly a week since the last. "
                           "He has laid places for your whole army, and he has hidden your oars."),
    .options = {{.label = TR_STORY_LATER("Stay all three days"),
                 .sequel = TR_STORY_LATER("You have never felt better. Many of your warriors have "
                                          "married, and will not be coming.")},
                {.label = TR_STORY_LATER("Match him cup for cup"),
                 .sequel = TR_STORY_LATER(
                     "He slides under the table, beaming, and hands your prize up from there."),
                 .mishap = TR_STORY_LATER(
                     "You wake in the boat. Some of your warriors wake in other boats.")},
                {.label = TR_STORY_LATER("Have your enemy invited instead"),
                 .sequel =
                     TR_STORY_LATER("They come, too. He has hidden their oars before the soup.")}},
};

static const MeetingTale ROW(MEETING_MIDSUMMER) = {
    .title = TR_STORY_LATER("Midsummer Night"),
    .sky = SKY_NIGHT,
    .tale = TR_STORY_LATER(
        "There are fires on both banks, and the river is full of garlands. Tonight the fern "
        "flowers, once, somewhere. Wanda says that it does not, and that she has looked."),
    .options =
        {{.label = TR_STORY_LATER("Search among the ferns"),
          .sequel = TR_STORY_LATER("There it is, with treasure under it. Wanda says that it is "
                                   "probably a kind of moss."),
          .mishap = TR_STORY_LATER("You find nettles. Some of your warriors went searching in "
                                   "pairs, and have not come back.")},
         {.label = TR_STORY_LATER("Leap the fire"),
          .sequel = TR_STORY_LATER(
              "You clear it by a yard, and every lad on the bank wants to come with you."),
          .mishap = TR_STORY_LATER(
              "You nearly clear it. Several warriors remember that they are wanted at home.")},
         {.label = TR_STORY_LATER("Float a garland"),
          .sequel = TR_STORY_LATER("It goes round an eddy and comes back to your hand. Wanda says "
                                   "that this means another chance.")}},
};

#define TALE_ADDRESS(id, name) &ROW(id),

const MeetingTale *const MEETING_TALES[MEETING_COUNT] = {MEETING_ROWS(TALE_ADDRESS)};
