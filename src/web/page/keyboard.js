// The keys that SDL would get wrong in a page, and the clipboard.

/** Reloading, the address bar, the tabs and the developer's tools stay the browser's. */
const BROWSER_SHORTCUTS = new Set(["KeyR", "KeyL", "Tab", "F5", "PageUp", "PageDown"]);

const CONTROL = { code: "ControlLeft", keyCode: 17 };
const V = { code: "KeyV", keyCode: 86 };

export class Keyboard {
    /** A page may read the clipboard only as the player pastes, so this is what it last saw. */
    clipboard = "";

    #controlIsHeld = false;

    /** It must be made before SDL starts, to hear each key first. */
    constructor() {
        addEventListener("keydown", (event) => this.#filter(event), { capture: true });
        addEventListener("keyup", (event) => {
            if (event.isTrusted) this.#controlIsHeld = event.ctrlKey;
        });
        addEventListener("paste", (/** @type {ClipboardEvent} */ event) => {
            this.clipboard = event.clipboardData.getData("text/plain");
            this.#pressWithControl(V);
        });
    }

    /** Unlike navigator.clipboard, this works in any iframe and without HTTPS. */
    copy(text) {
        this.clipboard = text;
        const fill = (event) => {
            event.clipboardData.setData("text/plain", text);
            event.preventDefault();
        };
        document.addEventListener("copy", fill);
        document.execCommand("copy");
        document.removeEventListener("copy", fill);
    }

    /**
     * Reads the clipboard with no paste event. A browser may refuse, and always does without HTTPS,
     * so then the player is given a box to paste in. Returns null if they cancel that.
     */
    async read(request) {
        try {
            return await navigator.clipboard.readText();
        } catch {
            return prompt(request);
        }
    }

    /** SDL cancels every key that it hears with Control, and pasting with them. */
    #filter(event) {
        if (!event.isTrusted) return;
        this.#controlIsHeld = event.ctrlKey;
        const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
        const leftToBrowser = event.keyCode === V.keyCode || BROWSER_SHORTCUTS.has(event.code);
        if (event.code === "F12" || (shortcut && leftToBrowser)) {
            event.stopImmediatePropagation();
        } else if (shortcut && event.metaKey && event.code.startsWith("Key")) {
            // On a Mac, Command does what Control does elsewhere.
            event.stopImmediatePropagation();
            event.preventDefault();
            this.#pressWithControl(event);
        }
    }

    #pressWithControl({ code, keyCode }) {
        const keys = this.#controlIsHeld ? [{ code, keyCode }] : [CONTROL, { code, keyCode }];
        for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", key));
        for (const key of keys.reverse()) dispatchEvent(new KeyboardEvent("keyup", key));
    }
}
