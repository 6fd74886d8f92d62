// Brings the game's files, which come in packs. A pack is its files joined and gzipped, so it is
// small on any host and carries a checksum. Its name is a hash of its content, so two versions of
// the game can never be given each other's files.

import * as offline from "./offline.js";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
const STALL_MS = 20000;

/** Returns a map from each file's name to its bytes. It throws if the pack is damaged. */
async function unpack(pack, blob) {
    const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    let end = 0;
    return new Map(pack.files.map(([name, size]) => [name, bytes.subarray(end, (end += size))]));
}

/** Waits, but not past the network's return. */
function pause(milliseconds) {
    return new Promise((resume) => {
        addEventListener("online", resume, { once: true });
        setTimeout(() => {
            removeEventListener("online", resume);
            resume();
        }, milliseconds);
    });
}

/** Whether the host now has another version of the game. */
async function isReplaced() {
    const own = await fetch(`files/${SITE.version}.html`, { cache: "no-store" });
    if (own.ok) return false;
    const page = await fetch(location.href, { cache: "reload" });
    return page.ok && !(await page.text()).includes(SITE.version);
}

export class Downloads {
    /** Each file that has arrived, by name. */
    files = new Map();

    onFile = (_name, _bytes) => {};
    onProgress = () => {};
    /** Called when downloads begin to fail, and with null when all are going well again. */
    onTrouble = (_trouble) => {};

    #packOf = new Map(SITE.packs.flatMap((pack) => pack.files.map(([name]) => [name, pack])));
    #arrivals = new Map();
    #received = new Map();
    #failing = new Set();
    #trouble = null;

    /** Starts the pack that holds a file, and resolves with the file. It never gives up. */
    async file(name) {
        await this.pack(this.#packOf.get(name));
        return this.files.get(name);
    }

    pack(pack) {
        if (!this.#arrivals.has(pack)) this.#arrivals.set(pack, this.#bring(pack));
        return this.#arrivals.get(pack);
    }

    /** The share, from 0 to 1, that has come of the packs that hold these files. */
    progress(names) {
        const packs = [...new Set([...names].map((name) => this.#packOf.get(name)))];
        const sum = (part) => packs.reduce((total, pack) => total + part(pack), 0);
        const whole = sum((pack) => pack.size);
        return whole ? sum((pack) => this.#received.get(pack) ?? 0) / whole : 1;
    }

    /** Brings every pack that nothing has asked for, while nothing else is coming. */
    async bringTheRest() {
        const rest = [...SITE.packs];
        while (rest.length > 0) {
            await Promise.all([...this.#arrivals].flatMap(
                ([pack, arrival]) => (this.#failing.has(pack) ? [] : arrival)));
            await Promise.all(rest.splice(0, 4).map((pack) => this.pack(pack)));
        }
    }

    async #bring(pack) {
        for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
            try {
                await this.#attempt(pack, wait > FIRST_RETRY_MS);
                this.#failing.delete(pack);
                if (this.#failing.size === 0) this.#report(null);
                return;
            } catch (error) {
                console.warn(`${pack.url}: ${error}`);
                this.#count(pack, 0);
                this.#failing.add(pack);
                this.#report((await isReplaced().catch(() => false)) ? "replaced" : "failed");
                await pause(wait);
            }
        }
    }

    /** A retry trusts no cache, as a damaged copy may be what failed. */
    async #attempt(pack, isRetry) {
        const kept = isRetry ? undefined : await offline.find(pack.url);
        const blob = kept ?? (await this.#fetch(pack, isRetry ? "reload" : "default"));
        const files = await unpack(pack, blob);
        await offline.keep(pack.url, blob, { replace: isRetry });
        for (const [name, bytes] of files) {
            this.files.set(name, bytes);
            this.onFile(name, bytes);
        }
        this.#count(pack, pack.size);
    }

    async #fetch(pack, cache) {
        const stall = new AbortController();
        let timer;
        const stillAlive = () => {
            clearTimeout(timer);
            timer = setTimeout(() => stall.abort(), STALL_MS);
        };
        stillAlive();
        const response = await fetch(pack.url, { cache, signal: stall.signal });
        if (!response.ok) throw new Error(`the host answered ${response.status}`);
        const reader = response.body.getReader();
        const parts = [];
        for (let size = 0, part; (part = (await reader.read()).value); stillAlive()) {
            parts.push(part);
            this.#count(pack, Math.min((size += part.length), pack.size - 1));
        }
        clearTimeout(timer);
        return new Blob(parts);
    }

    #count(pack, bytes) {
        this.#received.set(pack, bytes);
        this.onProgress();
    }

    #report(trouble) {
        if (trouble !== this.#trouble) this.onTrouble((this.#trouble = trouble));
    }
}
