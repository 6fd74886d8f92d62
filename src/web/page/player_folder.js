// The game reads and writes the player's folder in memory, as it would on a disk. This keeps that
// folder in step with the database, and so with the game's other tabs.

import * as database from "./database.js";
import * as journal from "./journal.js";
import { filesUnder, putFile } from "./memory_files.js";

const PLAYER_FOLDER = "/vistulans";

const RETRY_MS = 10000;

export class PlayerFolder {
    /** Called with the error when storing begins to fail. */
    onTrouble = (_error) => {};
    /** Called when another tab's change has taken the place of one made here. */
    onClash = () => {};

    path = PLAYER_FOLDER;
    /** It stands in for a process's id. */
    tab = crypto.getRandomValues(new Uint32Array(1))[0] >>> 1;

    #fs;
    #channel = new BroadcastChannel("vistulans files");
    #serial = 0;
    #stamps = new Map(); // For each path, the stored entry that the file here derives from.
    #nodes = new Map(); // A file that has been replaced has another node.
    #pending = new Map();
    #working = Promise.resolve();
    #failing = false;
    #retry;
    #early = new Map(); // What has been read before the game has a file system.

    /** Reads the folder. If it cannot, the folder starts empty. */
    open() {
        this.#channel.onmessage = ({ data: paths }) => this.#queue(() => this.#refresh(paths));
        return this.#queue(async () => {
            const journalled = journal.readAll();
            for (const change of journalled) this.#pending.set(change.path, change);
            for (const change of journalled) this.#early.set(change.path, change);
            this.#adopt(await database.readAll());
            await this.#store(journalled);
        });
    }

    /** A file's bytes, before attach. */
    peek(path) {
        return this.#early.get(path)?.bytes;
    }

    attach(fs) {
        this.#fs = fs;
        fs.mkdir(PLAYER_FOLDER);
        for (const entry of this.#early.values()) this.#place(entry);
        this.#early.clear();
    }

    /** Stores what the game has changed, once its turn is over. */
    commit() {
        this.#queue(() => {
            this.#collect();
            return this.#store([...this.#pending.values()]);
        });
    }

    /** Call this when the tab may be about to end. */
    writeJournal() {
        this.#collect();
        for (const change of this.#pending.values()) journal.add(change);
    }

    /** One task runs at a time, so that none acts on what another has made stale. */
    #queue(task) {
        return (this.#working = this.#working.then(task).catch((error) => {
            console.warn(`The player's files: ${error}`);
            if (!this.#failing) this.onTrouble(error);
            this.#failing = true;
            clearTimeout(this.#retry);
            this.#retry = setTimeout(() => this.commit(), RETRY_MS);
        }));
    }

    #collect() {
        if (!this.#fs) return;
        const nodes = filesUnder(this.#fs, PLAYER_FOLDER);
        for (const path of new Set([...nodes.keys(), ...this.#nodes.keys()])) {
            const node = nodes.get(path);
            if (node?.ino === this.#nodes.get(path)?.ino) continue;
            this.#pending.set(path, {
                path,
                bytes: node && this.#fs.readFile(`${PLAYER_FOLDER}/${path}`),
                time: node?.mtime.getTime() ?? Date.now(),
                tab: this.tab,
                serial: ++this.#serial,
                base: this.#stamps.get(path) ?? "",
            });
        }
        this.#nodes = nodes;
    }

    async #store(changes) {
        if (changes.length === 0) return;
        const written = await database.write(changes);
        this.#failing = false;
        this.#channel.postMessage(written);
        for (const change of changes) {
            if (written.includes(change.path)) this.#stamps.set(change.path, database.stampOf(change));
            const latest = this.#pending.get(change.path);
            if (latest === change) this.#pending.delete(change.path);
            if (latest === change || latest?.tab !== change.tab) journal.remove(change);
        }
        const clashed = changes.map(({ path }) => path).filter((path) => !written.includes(path));
        if (clashed.length === 0) return;
        await this.#refresh([...clashed, ...written]);
        this.onClash();
    }

    async #refresh(paths) {
        this.#adopt(await database.read(paths));
    }

    #adopt(entries) {
        this.#collect();
        for (const entry of entries) {
            const stamp = database.stampOf(entry);
            if (this.#pending.has(entry.path) || this.#stamps.get(entry.path) === stamp) continue;
            this.#stamps.set(entry.path, stamp);
            if (this.#fs) this.#place(entry);
            else this.#early.set(entry.path, entry);
        }
    }

    #place({ path, bytes, time }) {
        const whole = `${PLAYER_FOLDER}/${path}`;
        if (this.#nodes.delete(path)) this.#fs.unlink(whole);
        if (!bytes) return;
        putFile(this.#fs, whole, bytes);
        this.#fs.utime(whole, time, time);
        this.#nodes.set(path, this.#fs.stat(whole));
    }
}
