// What the page says while the engine is on its way.

/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";
import { TUTORIAL } from "../page/early.js";
import { engineBytes } from "../page/engine.js";
import { action, link } from "./actions.js";
import { placeTapped } from "./places.js";
import { decimal, say } from "./words.js";

/** @param {number} share */
const megabytes = (share) => decimal((share * engineBytes) / 1e6);

/** @param {Page} page */
const isInTutorial = ({ view }) => view.route.startsWith(TUTORIAL);

/**
 * The figures stand outside the status, or a screen reader would read out each change.
 * @param {Page} page
 * @returns {unknown} Null unless the screen is waiting for the engine.
 */
export function loading(page) {
  const { early, engine, pending, view } = page;
  const awaitsStyles = !view.stage && view.title; // A saved Today, whose tiles are about to come.
  if (engine.status !== "loading" || early.isPlaying || awaitsStyles) return null;
  const isKept = Boolean(navigator.serviceWorker?.controller); // An earlier visit got every file.
  const isDownloaded = isKept || engine.done >= 1;
  const sizes = { done: megabytes(engine.done), all: megabytes(1) };
  const words = pending.some(placeTapped)
    ? say("Your taps will apply in order.")
    : isInTutorial(page)
      ? say("This step needs the rest of the game.")
      : say("Getting ready.");
  return html`<div class="message loading">
    <p role="status">
      ${words}
      ${isKept || isInTutorial(page) ? nothing : action(link(say("Learn to play meanwhile"), TUTORIAL), page)}
    </p>
    <progress
      aria-label=${say("Download")}
      value=${isDownloaded ? nothing : engine.done}
    ></progress>
    <small>${isDownloaded ? say("Starting…") : say("{done} of {all} MB", sizes)}</small>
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
  const label = isReady ? say("Play it now") : say("Back to it");
  const back = { ...link(label, early.board), id: "way_back" };
  return html`<p class="way-back ${isReady ? "ready" : ""}" role="status">
    ${isReady ? say("Your board is ready.") : say("Your board is on its way.")}
    ${action(back, page)}
  </p>`;
}
