// The loading picture, and the line that shows later downloads.

const picture = document.getElementById("loading");
const band = document.getElementById("band");
const status = document.getElementById("status");
const line = document.getElementById("fetching");

/** The share is from 0 to 1. */
export function showLoading(share) {
    band.style.setProperty("--share", share);
    band.setAttribute("aria-valuenow", (100 * share).toFixed());
}

export function showStatus(text, { trouble = false } = {}) {
    status.textContent = text;
    status.classList.toggle("trouble", trouble);
}

export function hideLoading() {
    picture.classList.add("done");
}

/** Brings the picture back over a game that cannot go on. */
export function showFailure(text) {
    picture.classList.remove("done");
    band.hidden = true;
    showStatus(text, { trouble: true });
}

/** A share of 1 hides the line. */
export function showFetching(share) {
    line.style.setProperty("--share", share);
    line.classList.toggle("busy", share < 1);
}
