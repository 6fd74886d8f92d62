// A closing tab may not live to finish a write to IndexedDB, but localStorage is written at once.
// Changes wait there until some tab has stored them.

const PREFIX = "vistulans journal ";

const keyOf = (change) => `${PREFIX}${change.tab} ${change.path}`;

/** A browser may refuse localStorage, or have no room in it. */
function attempt(action) {
    try {
        return action();
    } catch (error) {
        console.info(`The journal is not available: ${error}`);
        return undefined;
    }
}

export function add(change) {
    const bytes = change.bytes && Array.from(change.bytes, (byte) => String.fromCharCode(byte));
    const text = JSON.stringify({ ...change, bytes: bytes?.join("") });
    attempt(() => localStorage.setItem(keyOf(change), text));
}

export function remove(change) {
    attempt(() => localStorage.removeItem(keyOf(change)));
}

/** Returns the oldest change first. */
export function readAll() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys
        .flatMap((key) => (key.startsWith(PREFIX) && attempt(() => JSON.parse(localStorage[key]))) || [])
        .map((change) => ({
            ...change,
            bytes: change.bytes === undefined
                ? undefined
                : Uint8Array.from(change.bytes, (_, at) => change.bytes.charCodeAt(at)),
        }))
        .sort((a, b) => a.time - b.time);
}
