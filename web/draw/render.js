// The one place that writes to the document.

/** @import { Page } from "../types.js" */

import { html, nothing, render as patch } from "../lit.js";
import { action, actions, pageButton } from "./actions.js";
import { blocks } from "./blocks.js";
import { dialog, dialogShown } from "./dialogs.js";
import { icon } from "./icons.js";
import { keepPlace } from "./in-view.js";
import { loading } from "./loading.js";
import { notices, offlineWords, updateOffer } from "./notices.js";
import { isLeaving, stage } from "./stage.js";
import { say } from "./words.js";

/** The style sheet for screens that need the engine. The first paint does not wait for it. */
const LATER_STYLES = new URL("../later.css", import.meta.url).href;
const LOGO = new URL("../icon.svg", import.meta.url).href;

/** @param {Page} page */
export function render(page) {
  const { view, engine } = page;
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = view.theme === "dark" || (view.theme !== "light" && prefersDark);
  const focused = document.activeElement;
  const focusedAction = focused?.getAttribute("data-action");

  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  if (root.lang !== view.language) root.lang = view.language; // `say` goes by it.
  patch(frame(page), app);
  app.classList.toggle("welcoming", isWelcoming(page));
  app.classList.toggle("staged", Boolean(view.stage));
  setData(root, "engine", engine.status);
  setData(root, "offline", page.device.offline);
  setData(root, "theme", isDark ? "dark" : "light");
  const bar = /** @type {HTMLMetaElement} */ (document.querySelector("[name=theme-color]"));
  bar.content = isDark ? "#12142b" : "#f2f0f9";
  document.title = view.title ? `${view.title} · Raybox` : "Raybox";

  const box = document.querySelector("dialog");
  if (!dialogShown(page)) box?.close();
  else if (!box?.open) box?.showModal();
  keepPlace(page, focused, focusedAction);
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

/** @param {Page} page */
const isWelcoming = ({ view }) => !view.title && view.blocks.some(({ type }) => type === "welcome");

/** @param {Page} page */
function pageClasses({ view: { stage } }) {
  if (!stage) return "page";
  return `stage ${stage.tally || stage.result ? "tallied" : ""} ${stage.board.isBig ? "wide" : ""} ${stage.printsClosed ? "making" : ""}`;
}

/** @param {Page} page */
function frame(page) {
  const { view, engine } = page;
  const isLoading = engine.status === "loading";
  const isWelcome = isWelcoming(page);
  return html`
    <link rel="stylesheet" href=${LATER_STYLES} />
    ${isWelcome ? nothing : header(page)}
    ${
      isLoading
        ? html`<progress
            aria-label=${say("Loading the engine")}
            value=${0.9 * engine.done}
          ></progress>`
        : nothing
    }
    <main
      tabindex="-1"
      aria-label=${view.title || nothing}
      class=${isLeaving(page) ? "leaving" : nothing}
      ?data-waiting=${page.pending.length > 0}
    >
      ${notices(page)}
      <div
        class=${pageClasses(page)}
        data-page=${view.route.split("/")[0]}
        data-status=${view.game?.status ?? nothing}
      >
        ${view.stage ? stage(view.stage, page) : nothing}
        <div class="panel">
          ${view.stage || view.blocks.length ? nothing : loading(page)}
          ${updateOffer(page)}${blocks(view.blocks, page)}
        </div>
      </div>
    </main>
    <footer>
      <span
        >${["", "today"].includes(view.route) || page.device.offline === "failed" ? offlineWords(page) : nothing}</span
      >
      <p class="toast" role="status">${page.toast || nothing}</p>
    </footer>
    ${view.waiting ? html`<div class="waiting" role="status">${blocks([view.waiting], page)}</div>` : nothing}
    ${dialog(page)}
  `;
}

/** @param {Page} page */
function header(page) {
  const { corner = [] } = page.view;
  return html`<header class=${corner.length ? "full" : nothing}>
    <a class="logo" href="#/today"
      ><img src=${LOGO} alt=${say("Raybox home")} width="32" height="32"
    /></a>
    ${heading(page)}
    <nav aria-label=${say("Main")}>${actions(page.view.tabs, page)}</nav>
    ${actions(corner, page)}
    ${action({ ...pageButton(say("Menu"), "menu"), style: "icon", icon: "menu" }, page)}
  </header>`;
}

/** @param {Page} page */
function heading({ view }) {
  const words = html`<span
      ><b>${view.title || "Raybox"}</b>${view.picker ? icon("more") : nothing}</span
    >
    <small data-rank=${view.rank ?? nothing}>${view.subtitle}</small>`;
  return html`<h1>
    ${view.picker ? html`<a href="#/${view.picker}" title=${say("Choose a board")}>${words}</a>` : words}
  </h1>`;
}
