// The page as the game sees it. imports.js passes on the calls of page.h, and this calls driver.c.

import { Claims } from "./claims.js";
import { canvas, Fullscreen, hasGraphicsCard, present } from "./display.js";
import { Keyboard } from "./keyboard.js";
import { showFailure, showFetching } from "./loading.js";
import { putFile } from "./memory_files.js";
import { linkInAddress, serverAddress, showLinkInAddress, Sockets } from "./sockets.js";
import { Sound } from "./sound.js";
import { acceptDrops, offerFile, pickFile } from "./transfer.js";
import { tr, TR_LATER, wantedLanguages } from "./words.js";

/** No file that the game can open is as large, so the rest of one need not be read. */
const MOST_RECEIVED_BYTES = 256 << 20;

/** This is the game's working folder, so that its messages call a received file by name alone. */
const RECEIVED = "/received";

/** Browsers run the timers of a hidden tab no more often than this. */
const HIDDEN_TURN_MS = 1000;

export class Page {
    claims = new Claims();
    fullscreen = new Fullscreen();
    keyboard = new Keyboard();
    languages = wantedLanguages();
    hasGraphicsCard = hasGraphicsCard();
    offerFile = offerFile;
    present = present;
    sockets = new Sockets();
    serverAddress = serverAddress();
    showLink = showLinkInAddress;

    #downloads;
    #game;
    #session;
    #notices = [];
    #awaited = new Set();

    constructor(downloads, playerFolder) {
        this.#downloads = downloads;
        this.playerFolder = playerFolder;
        this.sound = new Sound(downloads);
        playerFolder.onClash = () => this.#call("driver_save_again");
        this.fullscreen.onLeft = () => this.#call("driver_leave_fullscreen");
    }

    /** Runs the game's main, which must call run. */
    start(game) {
        this.#game = game;
        // The game checks at its start that every file exists, so an empty one stands in for each.
        for (const [name] of SITE.packs.flatMap((pack) => pack.files)) {
            putFile(game.FS, name, this.#downloads.files.get(name) ?? new Uint8Array());
        }
        this.#downloads.onFile = (name, bytes) => putFile(game.FS, name, bytes);
        this.#downloads.onProgress = () => this.#showAwaited();
        this.playerFolder.attach(game.FS);
        game.callMain([]);
        if (!this.#session) throw new Error("the game did not start");
        game.FS.mkdir(RECEIVED);
        game.FS.chdir(RECEIVED);
    }

    run(session) {
        this.#session = session;
        this.#listen();
        this.#follow(linkInAddress());
        const turn = () => {
            if (this.#notices.length > 0 && this.#call("driver_tell", this.#notices[0])) {
                this.#notices.shift();
            }
            if (this.#call("driver_turn")) requestAnimationFrame(turn);
        };
        turn();
    }

    /** Has the game show a notice, given in English. */
    tell(english) {
        if (!this.#notices.includes(english)) this.#notices.push(english);
    }

    hasArrived(name) {
        if (this.#downloads.files.has(name)) return true;
        if (!this.#awaited.has(name)) {
            this.#awaited.add(name);
            this.#downloads.file(name);
            this.#showAwaited();
        }
        return false;
    }

    pickFile() {
        pickFile((file) => this.#receive(file, "driver_load"));
    }

    async askForClipboard() {
        const text = await this.keyboard.read(tr("Paste the level's code here"));
        if (text !== null) this.#call("driver_load_code", text);
    }

    #follow(link) {
        if (link) this.#call("driver_follow", link);
    }

    #showAwaited() {
        const share = this.#downloads.progress(this.#awaited);
        if (share === 1) this.#awaited.clear();
        showFetching(share);
    }

    async #receive(file, taker) {
        try {
            const bytes = new Uint8Array(await file.slice(0, MOST_RECEIVED_BYTES).arrayBuffer());
            putFile(this.#game.FS, `${RECEIVED}/${file.name}`, bytes);
            this.#call(taker, file.name);
        } catch (error) {
            console.warn(`${file.name}: ${error}`);
            this.tell(TR_LATER("That file cannot be opened"));
        }
    }

    #listen() {
        acceptDrops((file) => this.#receive(file, "driver_receive"));
        canvas.addEventListener("contextmenu", (event) => event.preventDefault());
        // SDL cancels the click, which would have given an iframe the keyboard.
        canvas.addEventListener("pointerdown", () => canvas.focus());
        // SDL has just set the canvas's size, which clears it even if the size is the same.
        addEventListener("resize", () => this.#call("driver_repaint"));
        canvas.addEventListener("contextrestored", () => this.#call("driver_repaint"));
        // SDL cannot rebuild its renderer, but a new page finds everything saved.
        canvas.addEventListener("webglcontextlost", () => location.reload());
        // A phone may end a hidden tab with no more warning.
        document.addEventListener("visibilitychange", () => {
            if (document.hidden) this.#saveBy("driver_pause");
        });
        setInterval(() => document.hidden && this.#call("driver_keep_place"), HIDDEN_TURN_MS);
        // A turn may have put the address back before this is heard.
        addEventListener("hashchange", (event) => this.#follow(linkInAddress(event.newURL)));
        addEventListener("pagehide", () => {
            this.#saveBy("driver_close");
            this.#session = undefined;
        });
        addEventListener("pageshow", (event) => event.persisted && location.reload());
    }

    #saveBy(name) {
        this.#call(name);
        this.playerFolder.writeJournal();
    }

    /** Calls a function of driver.c. A game that has crashed is not called again. */
    #call(name, ...texts) {
        if (!this.#session) return false;
        try {
            // Emscripten's ccall would put the texts on the stack, which a long one overflows.
            const pointers = texts.map((text) => this.#game.allocateUTF8(text));
            const result = this.#game[`_${name}`](this.#session, ...pointers);
            pointers.forEach((pointer) => this.#game._free(pointer));
            return result;
        } catch (error) {
            this.#session = undefined;
            showFailure(tr("The game has stopped. Reload the page to go on from its last save."));
            throw error;
        }
    }
}
