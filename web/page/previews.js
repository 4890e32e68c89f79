// The one store of what to paint before the engine is ready. Python made each view: the build made
// those that fit everyone, and the engine made the last game and Today. They are only pictures of
// what is saved elsewhere, so losing them loses nothing.

/** @import { HomeDay, View } from "../protocol.js" */

import { parseViews, withRegionalFigures } from "../draw/words.js";
import firstViews from "../first-views.js";

/**
 * @typedef {Partial<HomeDay> & { view: View, saves?: number }} Preview A view of Today is true only
 *   in its own hours and time zone, and with the saves whose fingerprint it has.
 */

export const VIEW = "raybox:view";

/** The first view for any route that has none of its own. */
const BLANK = "*";
const WRITE_DELAY_MS = 200;

export class Previews {
  /** @type {Preview[]} */
  kept = [];
  /** @type {Partial<Pick<View, "theme" | "aim" | "sound" | "vibration" | "languageChoice">>} */
  settings = {};
  /** @type {((preview: Preview) => boolean) | undefined} Set once Today can be painted in full. */
  isTodayTrue;
  #madeFor;
  #timer = 0;
  #isErased = false;

  /**
   * @param {string} madeFor The build and the browser's locale. A view from another build may have
   *   another shape, and one from another locale has the wrong separators.
   * @param {string} language Nor is one in another language shown.
   */
  constructor(madeFor, language) {
    this.#madeFor = madeFor;
    window.addEventListener("pagehide", () => this.#timer && this.write());
    try {
      const { build, kept, settings } = JSON.parse(localStorage.getItem(VIEW) ?? "");
      const { theme, aim, sound = "on", vibration = "on", languageChoice } = settings;
      this.settings = { theme, aim, sound, vibration, languageChoice };
      if (build === madeFor)
        this.kept = kept.filter((/** @type {Preview} */ own) => own.view.language === language);
    } catch {
      // A first visit, or storage is refused.
    }
  }

  /**
   * @param {string} route
   * @param {boolean} hasSaves The build's welcome and first board are only for those who have none.
   * @returns {View}
   */
  find(route, hasSaves) {
    for (const preview of this.kept) {
      const view = { ...preview.view, ...this.settings };
      if (![view.route, view.game ? "continue" : ""].includes(route)) continue;
      if (view.game || this.isTodayTrue?.(preview)) return view;
      if (!this.isTodayTrue) return { ...view, subtitle: "", blocks: [] }; // This fits any date.
    }
    // A mode's own route has the view of its first variant.
    const name = Object.keys(firstViews).find((own) => `${own}/`.startsWith(`${route}/`));
    const fits = !hasSaves || !["", "continue"].includes(route);
    const view = withRegionalFigures(parseViews(firstViews[(fits ? name : BLANK) ?? BLANK]));
    return { ...view, route, ...this.settings };
  }

  /** @param {View} view The one on screen. A game's is kept, without its hint. */
  keep(view) {
    if (view.game?.boardId && !view.stage?.hint) {
      const game = { ...view, dialog: null, notices: [], speech: "", waiting: undefined };
      this.kept = [{ view: game }, ...this.kept.filter((own) => !own.view.game)];
    }
    const { theme, aim, sound, vibration } = view;
    // guard.js starts the next visit in this choice, so it waits until its language has come.
    const isInForce = ["system", view.language].includes(view.languageChoice);
    const { languageChoice } = isInForce ? view : this.settings;
    this.settings = { theme, aim, sound, vibration, languageChoice };
    // Writing is slow, so it waits until a tap and its count are on screen.
    this.#timer ||= window.setTimeout(() => this.write(), WRITE_DELAY_MS);
  }

  /** For when a view is damaged, or another tab has started afresh: no old view may come back. */
  eraseForGood() {
    [this.kept, this.settings] = [[], {}];
    this.write();
    this.#isErased = true;
  }

  write() {
    if (this.#isErased) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    try {
      const { kept, settings } = this;
      localStorage.setItem(VIEW, JSON.stringify({ build: this.#madeFor, kept, settings }));
    } catch {
      // Storage is full or refused, which `Saves` reports.
    }
  }
}
