// What the page's scripts take from elsewhere, for the type checker that tools/check-web runs.

/** It comes from tools/web_site.py. */
declare const SITE: {
    version: string;
    packs: { url: string; size: number; first: boolean; files: [string, number][] }[];
    words: Record<string, Record<string, string>>;
};

/** It comes from the script that Emscripten writes. */
declare function createGame(settings: object): Promise<any>;

/** This one is the browser's, but newer than the checker. */
declare const DecompressionStream: any;
