// Today, to paint before the engine is ready. The engine makes a view for each of the coming days.
// One is shown only in its own hours and time zone, and with the very saves that it was made from.

/** @import { HomeDay, Intent, Reply, View } from "../protocol.js" */
/** @import { State } from "../types.js" */

/**
 * @typedef {object} Parts
 * @property {State} state
 * @property {import("./storage.js").Saves} saves
 * @property {import("./last-view.js").LastView} lastView
 * @property {import("./engine.js").Engine} engine
 * @property {() => void} repaint Paints what stands in for the engine's view.
 */

const ROUTES = ["", "today"];
const NO_TAPS = ["open", "wake", "keep_home"];
const LULL_MS = 1000;
/** In a game, the next move would soon outdate the views again. */
const LULL_IN_PLAY_MS = 5000;

export class Home {
  #isDue = true;
  #timer = 0;
  /** Tiles are styled by the later sheet, so they wait for it. */
  #sheet = /** @type {HTMLLinkElement} */ (document.querySelector('link[href$="later.css"]'));
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    const { lastView, state } = parts;
    const days = lastView.home?.days;
    if (!Array.isArray(days) || !days.every((day) => day?.view)) lastView.home = null;
    if (this.#sheet.sheet) queueMicrotask(() => this.#repaint());
    else this.#sheet.addEventListener("load", () => this.#repaint());
    if (state.engine.status === "ready") this.#renewInALull(state.view);
  }

  /** @returns {View | undefined} Nothing, unless it is known to be true. */
  view() {
    const { lastView, saves, engine } = this.#parts;
    if (!this.#sheet.sheet) return lastView.homeFrame;
    if (engine.pending.some((intent) => !NO_TAPS.includes(intent.do))) return undefined;
    const view = lastView.home?.days.find(isNow)?.view;
    return view && lastView.home?.saves === fingerprint(saves.everything()) ? view : undefined;
  }

  /**
   * @param {Reply} reply Its writes have been carried out.
   * @param {Intent | undefined} intent What it answers.
   */
  hear({ view, effects }, intent) {
    const { lastView, saves, engine } = this.#parts;
    const isOutdated = intent?.do === "speak" || effects.some(({ effect }) => effect === "write");
    if (isOutdated) [this.#isDue, lastView.home] = [true, null];
    if (isOutdated || intent) this.#renewInALull(view);
    const made = effects.find((own) => own.effect === "keep_home");
    if (!made || engine.pending.some((own) => own.do === "stored")) return;
    this.#isDue = false;
    lastView.home = { days: made.days, saves: fingerprint(saves.everything()) };
    lastView.write();
  }

  /** Another tab has changed the saves. */
  outdate() {
    [this.#isDue, this.#parts.lastView.home] = [true, null];
    this.#repaint();
  }

  /** The date or the zone may have changed, and a page that is hidden may never come back. */
  wake() {
    const first = this.#parts.lastView.home?.days[0];
    if (!first || !isNow(first)) this.#isDue = true;
    if (document.hidden) this.#renew();
    this.#repaint();
  }

  #repaint() {
    const { state, repaint } = this.#parts;
    if (state.engine.status !== "ready" && ROUTES.includes(state.view.route)) repaint();
  }

  /** @param {View} view */
  #renewInALull(view) {
    clearTimeout(this.#timer);
    const wait = view.game?.status === "playing" ? LULL_IN_PLAY_MS : LULL_MS;
    if (this.#isDue) this.#timer = window.setTimeout(() => this.#renew(), wait);
  }

  #renew() {
    const { saves, engine } = this.#parts;
    if (!this.#isDue || !Object.keys(saves.everything()).length) return;
    this.#isDue = false;
    engine.send({ do: "keep_home" });
  }
}

/** @param {HomeDay} day */
function isNow({ begins, ends, zone }) {
  const now = new Date();
  const seconds = now.getTime() / 1000;
  return begins <= seconds && seconds < ends && zone === -Math.round(now.getTimezoneOffset());
}

/**
 * The sum of each key's FNV-1a hash, since a browser lists its keys in any order.
 * @param {Record<string, string>} texts
 */
function fingerprint(texts) {
  let sum = 0;
  for (const [key, text] of Object.entries(texts)) sum += hashed(text, hashed(key, 0x811c9dc5));
  return sum;
}

/**
 * @param {string} text
 * @param {number} hash The hash of what comes before it.
 */
function hashed(text, hash) {
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
