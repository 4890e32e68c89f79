// The game as it was last on screen, and Today, to paint before the engine is ready. They are only
// pictures of what is saved elsewhere, so losing them loses nothing.

/** @import { HomeDay, View } from "../protocol.js" */

export const VIEW = "raybox:view";

const WRITE_DELAY_MS = 200;

export class LastView {
  /** @type {View | null} */
  game = null;
  /** @type {{ days: HomeDay[], saves: number } | null} */
  home = null;
  /** @type {Partial<Pick<View, "theme" | "aim" | "sound" | "vibration">>} */
  settings = {};
  #buildId;
  #timer = 0;

  /** @param {string} buildId A view from another build may have another shape. */
  constructor(buildId) {
    this.#buildId = buildId;
    window.addEventListener("pagehide", () => this.#write());
    try {
      const { build, game, home, settings } = JSON.parse(localStorage.getItem(VIEW) ?? "");
      const { theme, aim, sound = "on", vibration = "on" } = settings;
      this.settings = { theme, aim, sound, vibration };
      if (build !== buildId) return;
      this.game = game;
      if (home?.days.every((/** @type {HomeDay} */ day) => day.view)) this.home = home;
    } catch {
      // A first visit, or storage is refused.
    }
  }

  /** @param {() => void} paint If it throws, the picture is damaged: start again without it. */
  tryOut(paint) {
    try {
      paint();
    } catch (error) {
      if (!this.game && !this.home) throw error;
      localStorage.removeItem(VIEW);
      location.reload();
    }
  }

  /** @param {View} view */
  keep(view) {
    if (view.game?.boardId)
      this.game = { ...view, dialog: null, notices: [], speech: "", waiting: undefined };
    this.settings = {
      theme: view.theme,
      aim: view.aim,
      sound: view.sound,
      vibration: view.vibration,
    };
    this.#writeSoon();
  }

  /** @param {LastView["home"]} home */
  keepHome(home) {
    this.home = home;
    this.#writeSoon();
    if (document.hidden) this.#write(); // A hidden page's timers may never run.
  }

  /** Writing is slow, so it waits until a tap and its count are on screen. */
  #writeSoon() {
    this.#timer ||= window.setTimeout(() => this.#write(), WRITE_DELAY_MS);
  }

  #write() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    try {
      const { game, home, settings } = this;
      localStorage.setItem(VIEW, JSON.stringify({ build: this.#buildId, game, home, settings }));
    } catch {
      // Storage is full or refused, which `Saves` reports.
    }
  }
}
