// The service worker. The page fetches and keeps its own packs, so this only has to supply the page
// when the host does not.

import { cachePrefix, PAGE } from "./caches.js";

const PATIENCE_MS = 4000;

/** The oldest version that is still kept is the most complete. */
async function keptPage() {
    for (const cacheName of await caches.keys()) {
        const page = cacheName.startsWith(cachePrefix(location.href))
            && (await caches.match(PAGE, { cacheName }));
        if (page) return new Response(page.body, { headers: { "Content-Type": "text/html" } });
    }
    return undefined;
}

async function openPage(request) {
    const fresh = fetch(request, { cache: "no-cache" });
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const answer = await Promise.race([fresh, late]).catch(() => undefined);
    return answer?.status < 400 ? answer : ((await keptPage()) ?? fresh);
}

addEventListener("fetch", (/** @type {any} */ event) => {
    const name = new URL(event.request.url).pathname.slice(new URL(".", location.href).pathname.length);
    if (event.request.mode === "navigate" && (name === "" || name === PAGE)) {
        event.respondWith(openPage(event.request));
    }
});
