// The WebSockets that carry the game's lines, and the room in the page's address.

/** A hidden tab reads nothing. Past this many letters its socket is closed, to be dialled anew. */
const MOST_UNREAD = 4 << 20;

class Carrier {
    hasClosed = false;

    #socket;
    #unsent = [];
    #unread = [];
    #unreadLetters = 0;

    constructor(url) {
        try {
            this.#socket = new WebSocket(url);
        } catch (error) {
            // A page that came over HTTPS may not dial a plain address.
            console.warn(`${url}: ${error}`);
            this.hasClosed = true;
            return;
        }
        this.#socket.onopen = () => this.#unsent.splice(0).forEach((text) => this.send(text));
        this.#socket.onclose = () => (this.hasClosed = true);
        this.#socket.onmessage = ({ data }) => {
            const isText = typeof data === "string" && !data.includes("\0");
            if (!isText || this.#unreadLetters + data.length > MOST_UNREAD) return this.close();
            this.#unread.push(data);
            this.#unreadLetters += data.length;
        };
    }

    send(text) {
        if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
        else this.#unsent.push(text);
    }

    /** Returns undefined if nothing is unread. */
    receive() {
        const text = this.#unread.shift();
        this.#unreadLetters -= text?.length ?? 0;
        return text;
    }

    close() {
        this.hasClosed = true;
        this.#socket?.close();
    }
}

export class Sockets {
    #carriers = new Map();
    #opened = 0;

    open(url) {
        this.#carriers.set(++this.#opened, new Carrier(url));
        return this.#opened;
    }

    get(number) {
        return this.#carriers.get(number);
    }

    close(number) {
        this.get(number).close();
        this.#carriers.delete(number);
    }
}

/** The address of the folder that the page came from. */
export function serverAddress() {
    return new URL(".", location.href).href;
}

/**
 * After the # stands a level's code, the name of a room on the page's own server, or another
 * server's link.
 */
export function linkInAddress(address = location.href) {
    const room = new URL(address).hash.slice(1);
    return room === "" || room.includes("#") ? room : `${serverAddress()}#${room}`;
}

/** Keeps a room's link in the address, so that a reload leads back to it. It may be empty. */
export function showLinkInAddress(link) {
    if (link === linkInAddress()) return;
    const own = `${serverAddress()}#`;
    const room = link.startsWith(own) ? link.slice(own.length) : link;
    history.replaceState(null, "", location.pathname + location.search + (room && `#${room}`));
}
