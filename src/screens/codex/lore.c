#include "screens/codex/lore.h"

#include "base/language.h"

/* clang-format off */
const Article ARTICLES[ARTICLE_COUNT] = {
    {.title = TR_LATER("The Vistulans"), .icon = "house", .basic = BASIC_PLACES, .place = 2,
     .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "They were a real people, who lived on the upper Vistula in the ninth century. They "
            "left no writing. Three foreign texts name them: a list of tribes known as the Bavarian "
            "Geographer, King Alfred's English version of Orosius, and the Life of Methodius.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "Those few lines give no battle and no ruler's name. The wars in this campaign are "
            "invented, and the legends are set among them as if all had happened in one age.")}}},
    {.title = TR_LATER("The neighbours"), .icon = "allies", .basic = BASIC_WINNING, .place = 2,
     .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "The Bavarian Geographer measures each people by its strongholds. It gives 400 to a "
            "tribe usually read as the Goplans, 98 to the Lendians and 15 to the Ślężans. The "
            "Polans, after whom Poland is named, are not on the list at all.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "The list does not say who was whose friend. The tribes' colours, tempers and "
            "quarrels are made up.")}}},
    {.title = TR_LATER("Strongholds"), .icon = "palisade",
     .feature = {.kind = FEATURE_BUILDING, .building = KIND_GORD}, .place = 1, .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "A gord was no stone castle. It was a ring of earth and timber, and the timber is long "
            "gone, but the banks can still be walked. Those at Stradów enclose some 25 hectares.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "Our gords are drawn far smaller than that, and the lone watchtowers and forges are "
            "there for the sake of the game.")}}},
    {.title = TR_LATER("Honey"), .icon = "honey", .feature.kind = FEATURE_GATHER, .place = 1,
     .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "Bees were kept in the forest, in hollows cut into living trees. The keeper climbed to "
            "them, and took the combs in autumn. The craft is called bartnictwo in Polish.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "Here honey stands for all of a tribe's wealth, and the bees work even in the snow.")}}},
    {.title = TR_LATER("The gods"), .icon = "lightning",
     .basic = BASIC_SPELLS, .place = 0, .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "No one recorded which gods the Vistulans had. Perun, Veles, Mokosh and Stribog are "
            "known from Rus', far to the east, where Prince Vladimir set up idols to three of "
            "them in 980.")},
        {.source = SOURCE_FOLKLORE, .text = TR_LATER(
            "Marzanna belongs to Polish village custom: a straw figure of winter, drowned to let "
            "the spring in.")},
        {.source = SOURCE_GAME, .text = TR_LATER("We have borrowed six names, and made up the spells.")}}},
    {.title = TR_LATER("Perun"), .feature = {.kind = FEATURE_PATRON, .patron = PATRON_PERUN},
     .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "The warriors of Rus' swore by Perun when they made peace with Byzantium. His "
            "idol in Kyiv had a silver head and a golden moustache, and was thrown into the "
            "Dnieper in 988. In Polish a thunderbolt is still a piorun.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "No source describes his powers. We have given him whatever a storm can do.")}}},
    {.title = TR_LATER("Veles"), .feature = {.kind = FEATURE_PATRON, .patron = PATRON_VELES},
     .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "The same oaths call on Volos, the god of cattle, and cattle meant wealth. That "
            "he ruled under the earth, and was Perun's enemy, is what modern scholars have "
            "pieced together from songs and tales.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "His horns, his thorns and his road under the ground are ours.")}}},
    {.title = TR_LATER("Mokosh"), .feature = {.kind = FEATURE_PATRON, .patron = PATRON_MOKOSH},
     .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "She is the only goddess among the idols that Prince Vladimir set up in Kyiv. The "
            "chronicle gives her name and nothing more.")},
        {.source = SOURCE_FOLKLORE, .text = TR_LATER(
            "In the Russian north, a spirit of almost that name came by night to spin any "
            "flax that had been left out. From this we have made her the spinner of fate.")}}},
    {.title = TR_LATER("Stribog"), .feature = {.kind = FEATURE_PATRON, .patron = PATRON_STRIBOG},
     .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "He too stood among Vladimir's idols. One line of the Tale of Igor's Campaign "
            "speaks of winds as his grandsons, and all that is said of him rests on that "
            "line.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "We have taken the poet at his word.")}}},
    {.title = TR_LATER("Marzanna"), .feature = {.kind = FEATURE_PATRON, .patron = PATRON_MARZANNA},
     .passages = {
        {.source = SOURCE_FOLKLORE, .text = TR_LATER(
            "Each spring, Polish children still carry a straw Marzanna out of the village and "
            "drown her, so that winter may end.")},
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "Jan Długosz named her among the old Polish gods in the fifteenth century, but as "
            "a goddess of grain. Whether she was ever worshipped is disputed.")}}},
    {.title = TR_LATER("Svarog"), .feature = {.kind = FEATURE_PATRON, .patron = PATRON_SVAROG},
     .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "A chronicle of Rus', retelling a Greek one, puts his name in place of the smith "
            "Hephaestus, and calls the sun his son. A sermon complains that people pray to "
            "the fire as Svarozhich, his child.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "His hammer and his burning beard are ours.")}}},
    {.title = TR_LATER("Leshy and rusalka"), .icon = "leshy", .feature.kind = FEATURE_RUSALKA,
     .place = 0, .passages = {
        {.source = SOURCE_FOLKLORE, .text = TR_LATER(
            "The leshy is master of the forest, and leads travellers astray. The rusalka haunts "
            "the water, and draws people into it. Both come from village tales that were written "
            "down many centuries after the Vistulans, who may never have heard of either.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "No tale has the one keep to a timetable, or the other take an exact share.")}}},
    {.title = TR_LATER("Krak and the dragon"), .icon = "dragon", .feature.kind = FEATURE_DRAGON,
     .place = 1, .passages = {
        {.source = SOURCE_LEGEND, .text = TR_LATER(
            "In King Krak's day a monster had to be fed with cattle every week. His two sons gave "
            "it hides stuffed with sulphur, and it died of the meal. Then the younger killed the "
            "elder, to have the glory alone, and was banished for it.")},
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "Nothing shows that Krak lived. Wincenty Kadłubek first wrote the tale down, some three "
            "hundred years after the Vistulans. The clever cobbler of today's version joined it "
            "only in 1597.")}}},
    {.title = TR_LATER("Wanda"), .icon = "river", .feature.kind = FEATURE_RIVER, .place = 0,
     .passages = {
        {.source = SOURCE_LEGEND, .text = TR_LATER(
            "Krak's daughter ruled after him. When a foreign tyrant invaded, she led her people "
            "out to meet him, and at the sight of her his army would not fight. In the oldest "
            "telling she lives on, unmarried. Later writers have her throw herself into the "
            "Vistula.")},
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "She too first appears in Kadłubek, and many historians think that he made her up. A "
            "mound at Mogiła, by Kraków, bears her name.")}}},
    {.title = TR_LATER("Popiel"), .icon = "watchtower",
     .feature = {.kind = FEATURE_BUILDING, .building = KIND_WATCHTOWER}, .place = 1, .passages = {
        {.source = SOURCE_LEGEND, .text = TR_LATER(
            "Popiel was a wicked prince on Lake Gopło. Mice came for him in such numbers that he "
            "fled to a tower, and there they ate him.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "His story belongs to the country far north of the Vistulans, and they have no part "
            "in it. The campaign takes them there because it is too good to leave out.")}}},
    {.title = TR_LATER("Methodius and Moravia"), .icon = "book", .feature.kind = FEATURE_SURVIVE,
     .place = 1, .passages = {
        {.source = SOURCE_HISTORY, .text = TR_LATER(
            "Methodius was a missionary in Great Moravia, south of the mountains. His Life tells "
            "of a mighty pagan prince on the Vistula, whom he warned to be baptised at home, or "
            "else he would be baptised by force in a foreign land. From this, some infer that "
            "Moravia conquered the Vistulans. No source says so outright.")},
        {.source = SOURCE_GAME, .text = TR_LATER(
            "The last chapter is played in that gap, and its battles are our own.")}}},
};
/* clang-format on */
