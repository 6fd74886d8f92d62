// Words in the player's language, from the same catalogues as the game's.

/** The languages that the browser asks for, best first, as in "de:pl". */
export const wantedLanguages = () => navigator.languages.map((tag) => tag.split("-")[0]).join(":");

let catalogue = {};

/** Takes the game's own setting, which may be "system". */
export function setLanguage(setting) {
    const language =
        [setting, ...wantedLanguages().split(":")].find((name) => name in SITE.words) ?? "en";
    catalogue = SITE.words[language];
    document.documentElement.lang = language;
}

/** Translates what the page itself shows. */
export const tr = (english) => catalogue[english] ?? english;

/** Marks a notice for translators. The game translates it when it shows it. */
export const TR_LATER = (english) => english;
