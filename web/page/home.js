// Today, to paint before the engine is ready. The engine makes a view for each of the coming days.
// One is shown only in its own hours and time zone, and with the very saves that it was made from.

/** @import { HomeDay, Intent, View } from "../protocol.js" */
/** @import { LastView } from "./last-view.js" */
/** @import { Saves } from "./storage.js" */

const ROUTES = ["", "today"];
const NO_TAPS = ["open", "wake", "keep_home"];
const LULL_MS = 1000;
/** In a game, the next move would soon outdate the views again. */
const LULL_IN_PLAY_MS = 5000;

export class Home {
  #isDue = true;
  #isStyled = false;
  #timer = 0;
  #saves;
  #kept;
  #ask;

  /**
   * @param {Saves} saves
   * @param {LastView} kept
   * @param {{ ask: () => void, onStyled: () => void }} listeners `ask` has new views made.
   */
  constructor(saves, kept, { ask, onStyled }) {
    this.#saves = saves;
    this.#kept = kept;
    this.#ask = ask;
    /** @param {Event} event */
    const noteSheet = ({ target }) => {
      if (!(target instanceof HTMLLinkElement) || !target.href.endsWith("later.css")) return;
      this.#isStyled = true;
      onStyled();
    };
    for (const type of ["load", "error"]) document.addEventListener(type, noteSheet, true);
  }

  /** @param {string} route */
  isAt(route) {
    return ROUTES.includes(route);
  }

  /**
   * @param {Intent[]} pending Taps that still wait for the engine will change the saves.
   * @returns {View | undefined} Its tiles are held back until the sheet that styles them is in.
   */
  view(pending) {
    if (pending.some((intent) => !NO_TAPS.includes(intent.do))) return undefined;
    const { days = [], saves } = this.#kept.home ?? {};
    const view = days.find(isNow)?.view;
    if (view && !this.#isStyled) return { ...view, blocks: [] };
    return view && saves === fingerprint(this.#saves.everything()) ? view : undefined;
  }

  /** @param {HomeDay[]} days They are true of the saves as they are now. */
  keep(days) {
    this.#isDue = false;
    this.#kept.keepHome({ days, saves: fingerprint(this.#saves.everything()) });
  }

  /** The saves have changed. */
  outdate() {
    this.#isDue = true;
    this.#kept.home = null;
  }

  /** @param {View} view What an intent led to. New views wait until no other has come for a while. */
  renewInALull(view) {
    clearTimeout(this.#timer);
    const wait = view.game?.status === "playing" ? LULL_IN_PLAY_MS : LULL_MS;
    if (this.#isDue) this.#timer = window.setTimeout(() => this.#renew(), wait);
  }

  /** The date or the zone may have changed, and a page that is hidden may never come back. */
  wake() {
    const first = this.#kept.home?.days[0];
    if (!first || !isNow(first)) this.#isDue = true;
    if (document.hidden) this.#renew();
  }

  #renew() {
    if (!this.#isDue || !Object.keys(this.#saves.everything()).length) return;
    this.#isDue = false;
    this.#ask();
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
