// The names on which offline.js and worker.js agree.

/** Two copies of the game may share a host, so each folder has its own caches. */
export const cachePrefix = (address) => `vistulans ${new URL(".", address).pathname} `;

export const PAGE = "index.html";
