// Names that one tab holds against the others, as the editor holds its draft. A Web Lock ends with
// its tab, but the game cannot wait for one, so each tab keeps a list of those that are held.

const PREFIX = "vistulans claim ";

export class Claims {
    #channel = new BroadcastChannel("vistulans claims");
    #held = new Set();
    #releases = new Map();

    constructor() {
        this.#channel.onmessage = () => this.#survey();
        // A tab that is closed announces nothing.
        for (const type of ["focus", "pointerdown", "keydown"]) {
            addEventListener(type, () => this.#survey());
        }
        this.#survey();
    }

    /** Returns false if the name is held already. */
    take(name) {
        if (this.#held.has(PREFIX + name) || this.#releases.has(name)) return false;
        const released = new Promise((release) => this.#releases.set(name, release));
        const announce = () => this.#channel.postMessage(name);
        navigator.locks?.request(PREFIX + name, () => (announce(), released))
            .then(announce, console.info);
        return true;
    }

    release(name) {
        this.#releases.get(name)();
        this.#releases.delete(name);
    }

    async #survey() {
        const own = [...this.#releases.keys()].map((name) => PREFIX + name);
        const locks = await navigator.locks?.query().catch(console.info);
        const names = locks ? locks.held.map((lock) => lock.name) : [];
        this.#held = new Set(names.filter((name) => !own.includes(name)));
    }
}
