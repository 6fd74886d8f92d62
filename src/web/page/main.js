// Loads the game and starts it. tools/web_site.py defines SITE, which lists this version's files.

import { canvas } from "./display.js";
import { Downloads } from "./downloads.js";
import { hideLoading, showFailure, showLoading, showStatus } from "./loading.js";
import * as offline from "./offline.js";
import { Page } from "./page.js";
import { PlayerFolder } from "./player_folder.js";
import { setLanguage, tr, TR_LATER } from "./words.js";

/** The menu has the network and the processor to itself for this long. */
const SETTLING_MS = 1500;

function noticeOfStorage(error) {
    return error?.name === "QuotaExceededError"
        ? TR_LATER("The browser's storage is full, so what you play now is not being saved.")
        : TR_LATER("The browser refuses to store anything, so what you play now is not being saved.");
}

function noticeOfDownloads(trouble) {
    return trouble === "replaced"
        ? TR_LATER("There is a new version of the game. Reload the page to get the rest of it.")
        : TR_LATER("Part of the game could not be downloaded. Trying again…");
}

function languageSetting(playerFolder) {
    try {
        return JSON.parse(new TextDecoder().decode(playerFolder.peek("settings.json"))).language;
    } catch {
        return "system"; // The game itself reports a damaged file.
    }
}

function showLoadingStatus(trouble) {
    if (trouble === "replaced") location.reload();
    else if (trouble) showStatus(tr("The download failed. Trying again…"), { trouble: true });
    else showStatus(tr("Villages, honey and the old gods"));
}

/** With ?report-controls in the address, the console lists the controls of each screen. */
function setEnvironment(game) {
    if (new URLSearchParams(location.search).has("report-controls")) {
        game.ENV.VISTULANS_REPORT_CONTROLS = "1";
    }
}

async function compileGame(downloads, page) {
    const glue = new Blob([await downloads.file("/vistulans.js")], { type: "text/javascript" });
    await new Promise((onload, onerror) => {
        const src = URL.createObjectURL(glue);
        document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    const wasmBinary = await downloads.file("/vistulans.wasm");
    return createGame({ wasmBinary, canvas, page, preRun: [setEnvironment] });
}

async function play() {
    setLanguage("system");
    showLoadingStatus(null);
    const downloads = new Downloads();
    const firstFiles = SITE.packs.filter((pack) => pack.first).map((pack) => pack.files[0][0]);
    let trouble = null;
    downloads.onProgress = () => showLoading(downloads.progress(firstFiles));
    downloads.onTrouble = (latest) => showLoadingStatus((trouble = latest));
    const arrived = Promise.all(firstFiles.map((name) => downloads.file(name)));

    const playerFolder = new PlayerFolder();
    const page = new Page(downloads, playerFolder);
    playerFolder.onTrouble = (error) => page.tell(noticeOfStorage(error));
    await playerFolder.open();
    setLanguage(languageSetting(playerFolder));
    showLoadingStatus(trouble);

    const [game] = await Promise.all([compileGame(downloads, page), arrived]);
    downloads.onTrouble = (latest) => latest && page.tell(noticeOfDownloads(latest));
    page.start(game);
    hideLoading();
    canvas.focus({ preventScroll: true });

    await new Promise((resume) => setTimeout(resume, SETTLING_MS));
    await offline.keepPage();
    await downloads.bringTheRest();
    await offline.keepPage();
    await offline.dropOlderVersions();
}

function giveUp(error) {
    console.error(error);
    showFailure(tr("This browser cannot run the game. Try a newer version, or another browser."));
}

if ("DecompressionStream" in window) play().catch(giveUp);
else setLanguage("system"), giveUp("there is no DecompressionStream");
