// Files that pass between the game and the player's own disk.

const SECONDS_TO_SAVE = 60;

/** Hands the bytes to the browser as a download. */
export function offerFile(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 1000 * SECONDS_TO_SAVE);
}

/** It is held here, as a browser may collect it while the player is still choosing. */
let chooser;

/** Opens the browser's file chooser. Nothing is received if the player cancels. */
export function pickFile(receive) {
    chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.onchange = () => chooser.files[0] && receive(chooser.files[0]);
    chooser.click();
}

export function acceptDrops(receive) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        if (event.dataTransfer.files[0]) receive(event.dataTransfer.files[0]);
    });
}
