// What the page says while the engine is on its way.

/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";
import { TUTORIAL } from "../page/early.js";
import { engineBytes } from "../page/engine.js";
import { action, link } from "./actions.js";
import { placeTapped } from "./places.js";

/** @param {number} share */
const megabytes = (share) => ((share * engineBytes) / 1e6).toFixed(1);

/** @param {Page} page */
const isInTutorial = ({ view }) => view.route.startsWith(TUTORIAL);

/**
 * The figures stand outside the status, or a screen reader would read out each change.
 * @param {Page} page
 * @returns {unknown} Null unless the screen is waiting for the engine.
 */
export function loading(page) {
  const { early, engine, pending } = page;
  if (engine.status !== "loading" || early.isPlaying) return null;
  const isDownloaded = engine.done >= 1;
  const words = pending.some(placeTapped)
    ? "Your taps will apply in order."
    : isInTutorial(page)
      ? "This step needs the rest of the game."
      : "Getting ready.";
  return html`<div class="message loading">
    <p role="status">
      ${words}
      ${isInTutorial(page) ? nothing : action(link("Learn to play meanwhile", TUTORIAL), page)}
    </p>
    <progress aria-label="Download" value=${isDownloaded ? nothing : engine.done}></progress>
    <small>${isDownloaded ? "Starting…" : `${megabytes(engine.done)} of ${megabytes(1)} MB`}</small>
  </div>`;
}

/**
 * For someone who came for a board, and took the tutorial meanwhile.
 * @param {Page} page
 */
export function wayBack(page) {
  const { early, engine } = page;
  if (!early.board || !isInTutorial(page) || engine.status === "failed") return nothing;
  const isReady = engine.status === "ready";
  const back = link(isReady ? "Play it now" : "Back to it", early.board);
  return html`<p class="way-back ${isReady ? "ready" : ""}" role="status">
    ${isReady ? "Your board is ready." : "Your board is on its way."} ${action(back, page)}
  </p>`;
}
