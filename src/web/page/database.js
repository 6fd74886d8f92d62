// Where the player's files last: IndexedDB, which every tab of the game shares.
//
// An entry is { path, bytes, time, tab, serial }, and one with no bytes marks a deleted file. A
// change is an entry with a `base`, which is the stamp of the entry that its tab started from.

const STORE = "files";

export const stampOf = (entry) => (entry ? `${entry.tab} ${entry.serial}` : "");

const answerTo = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

/** Each use has its own connection, so one that the browser has dropped is never used again. */
async function transact(mode, use) {
    const opening = indexedDB.open("vistulans");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "path" });
    const database = await answerTo(opening);
    try {
        const transaction = database.transaction(STORE, mode, { durability: "strict" });
        const finished = new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
        });
        const work = use(transaction.objectStore(STORE)).catch((error) => {
            if (!transaction.error) transaction.abort();
            throw error;
        });
        return (await Promise.all([work, finished]))[0];
    } finally {
        database.close();
    }
}

export const readAll = () => transact("readonly", (store) => answerTo(store.getAll()));

export const read = (paths) => transact("readonly", async (store) =>
    (await Promise.all(paths.map((path) => answerTo(store.get(path))))).filter(Boolean));

/** Returns the entries to write for a change, given what is stored under its path. */
function entriesFor({ base, ...entry }, stored) {
    if (stored?.tab === entry.tab) return stored.serial < entry.serial ? [entry] : [];
    if (!stored || stampOf(stored) === base) return [entry];
    // Another tab has changed the file meanwhile. Its change stands, and this one goes beside it.
    if (!stored.bytes) return stored.time <= entry.time ? [entry] : [];
    const path = entry.path.replace(/(\.\w+)?$/, `-${entry.tab}$1`);
    return entry.bytes ? [{ ...entry, path }] : [];
}

/** Makes all of the changes or none, and returns the paths that were written. */
export const write = (changes) => transact("readwrite", async (store) => {
    const written = [];
    for (const change of changes) {
        for (const entry of entriesFor(change, await answerTo(store.get(change.path)))) {
            written.push(await answerTo(store.put(entry)));
        }
    }
    return written;
});
