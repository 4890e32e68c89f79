// The one place that writes to the document.

/** @import { Page } from "../types.js" */

import { html, nothing, render as patch } from "../lit.js";
import { action, actions, button, link, pageButton } from "./actions.js";
import { blocks } from "./blocks.js";
import { dialog, dialogShown } from "./dialogs.js";
import { icon } from "./icons.js";
import { loading } from "./loading.js";
import { notices, offlineWords, suggestions } from "./notices.js";
import { isLeaving, stage } from "./stage.js";

const LOGO = new URL("../icon.svg", import.meta.url).href;

/** The events after which the board, or the result, must be in view. */
const BRINGS_TO_TOP = ["replaced", "won", "lost", "revealed", "shown"];

/** @param {Page} page */
export function render(page) {
  const { view, engine } = page;
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = view.theme === "dark" || (view.theme !== "light" && prefersDark);
  const focused = document.activeElement;

  patch(frame(page), /** @type {HTMLElement} */ (document.getElementById("app")));
  setData(root, "engine", engine.status);
  setData(root, "offline", page.device.offline);
  setData(root, "theme", isDark ? "dark" : "light");
  document.title = view.title ? `${view.title} · Raybox` : "Raybox";

  const box = document.querySelector("dialog");
  if (!dialogShown(page)) box?.close();
  else if (!box?.open) box?.showModal();
  keepPlace(page, focused);
}

/**
 * Setting an attribute to the value that it has would still restyle the whole page.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} value
 */
function setData(element, name, value) {
  if (element.dataset[name] !== value) element.dataset[name] = value;
}

/**
 * Start a new screen or a result at the top, and never leave the focus on something that is gone.
 * @param {Page} page
 * @param {Element | null} focused
 */
function keepPlace({ events }, focused) {
  const isNew = events.some((own) => own.event === "opened" && !own.keepsPlace);
  if (isNew || events.some(({ event }) => BRINGS_TO_TOP.includes(event))) scrollTo(0, 0);
  const hasLostFocus = focused?.isConnected === false && document.activeElement === document.body;
  if (!isNew && !hasLostFocus) return;
  const start = (!isNew && document.querySelector(".result h2")) || document.querySelector("main");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
}

/** @param {Page} page */
function frame(page) {
  const { view, engine } = page;
  const isLoading = engine.status === "loading";
  return html`
    <header>
      <img src=${LOGO} alt="Raybox" width="32" height="32" />
      ${heading(page)}
      ${
        view.game
          ? html`<p class="score">
              <strong>${view.game.score.value}</strong> ${view.game.score.unit}
            </p>`
          : nothing
      }
      <nav aria-label="Modes">${actions(view.tabs, page)}</nav>
      ${action({ ...pageButton("Menu", "menu"), style: "icon", icon: "menu" }, page)}
      ${
        isLoading
          ? html`<progress aria-label="Loading the engine" value=${0.9 * engine.done}></progress>`
          : nothing
      }
    </header>
    <main
      tabindex="-1"
      aria-label=${view.title || nothing}
      class=${isLeaving(page) ? "leaving" : nothing}
    >
      ${notices(page)}
      <div class=${view.stage ? "stage" : "page"} data-status=${view.game?.status ?? nothing}>
        ${view.stage ? stage(view.stage, page) : nothing}
        <div class="panel">
          ${view.stage || view.blocks.length ? nothing : loading(page)}
          ${suggestions(page)}${blocks(view.blocks, page)}
        </div>
      </div>
    </main>
    <footer>
      ${action(link("Rules", "rules"), page)}
      ${view.offersBackup ? nothing : action(button("Download backup", { do: "backup" }), page)}
      <span>${offlineWords(page)}</span>
      <p class="toast" role="status">${page.toast || nothing}</p>
    </footer>
    ${dialog(page)}
  `;
}

/** @param {Page} page */
function heading({ view }) {
  const words = html`<span>${view.title || "Raybox"}${view.picker ? icon("more") : nothing}</span>
    <small>${view.subtitle}</small>`;
  return html`<h1>
    ${view.picker ? html`<a href="#/${view.picker}" title="Choose a board">${words}</a>` : words}
  </h1>`;
}
