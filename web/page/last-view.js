// The game as it was last on screen, to paint before the engine is ready. It is only a picture of
// what is saved elsewhere, so losing it loses nothing.

/** @import { View } from "../protocol.js" */

export const VIEW = "raybox:view";

const WRITE_DELAY_MS = 200;

export class LastView {
  /** @type {View | null} */
  game = null;
  /** @type {Partial<Pick<View, "theme" | "aim" | "sound" | "vibration">>} */
  settings = {};
  #buildId;
  #timer = 0;

  /** @param {string} buildId A view from another build may have another shape. */
  constructor(buildId) {
    this.#buildId = buildId;
    window.addEventListener("pagehide", () => this.#write());
    try {
      const { build, game, settings } = JSON.parse(localStorage.getItem(VIEW) ?? "");
      const { theme, aim, sound = "on", vibration = "on" } = settings;
      this.settings = { theme, aim, sound, vibration };
      if (build === buildId) this.game = game;
    } catch {
      // A first visit, or storage is refused.
    }
  }

  /** @param {() => void} paint If it throws, the picture is damaged: start again without it. */
  tryOut(paint) {
    try {
      paint();
    } catch (error) {
      if (!this.game) throw error;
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
    // Writing is slow, so it waits until a tap and its count are on screen.
    this.#timer ||= window.setTimeout(() => this.#write(), WRITE_DELAY_MS);
  }

  #write() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    try {
      const kept = { build: this.#buildId, game: this.game, settings: this.settings };
      localStorage.setItem(VIEW, JSON.stringify(kept));
    } catch {
      // Storage is full or refused, which `Saves` reports.
    }
  }
}
