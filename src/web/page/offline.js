// Keeps a copy of the site in the browser, for worker.js to open when there is no network. Each
// version has a cache of its own. A browser may refuse all of this, and the game then runs without.

import { cachePrefix, PAGE } from "./caches.js";

const PREFIX = cachePrefix(location.href);
const OWN = PREFIX + SITE.version;

const optional = (action) => async (...values) => {
    try {
        return await action(...values);
    } catch (error) {
        console.info(`Not kept for playing offline: ${error}`);
    }
};

/** Looks in every version's cache, as most packs do not change. */
export const find = optional(async (url) => (await caches.match(url))?.blob());

export const keep = optional(async (url, blob, { replace }) => {
    const cache = await caches.open(OWN);
    if (replace || !(await cache.match(url))) await cache.put(url, new Response(blob));
});

/** Call this once the packs that the game starts with are kept. */
export const keepPage = optional(async () => {
    const cache = await caches.open(OWN);
    if (!(await cache.match(PAGE))) {
        // The host's index.html may be a newer version's by now, but this copy cannot be.
        const page = await fetch(`files/${SITE.version}.html`);
        if (!page.ok) throw new Error(`the host answered ${page.status}`);
        await cache.put(PAGE, new Response(await page.blob()));
    }
    await navigator.serviceWorker.register("worker.js");
});

/** Older versions go only when this one is whole. */
export const dropOlderVersions = optional(async () => {
    const kept = await (await caches.open(OWN)).keys();
    // Packs of the same content share an address.
    if (kept.length <= new Set(SITE.packs.map((pack) => pack.url)).size) return;
    const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
    await Promise.all(names.slice(0, names.indexOf(OWN)).map((name) => caches.delete(name)));
});
