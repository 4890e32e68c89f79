// Whatever a tap opens or reports comes into view, and the focus is never left on what is gone.

/** @import { Page } from "../types.js" */

/** The events after which the board, or the result, must be in view. */
const BRINGS_TO_TOP = ["replaced", "won", "lost", "revealed", "shown"];
const REPORTS = "[role=alert], .message:is(.warning, .error)";

/** @type {(string | null)[]} What the reports said after the last render. */
let told = [];
/** @type {Element | null} */
let pointedAt = null;
/** The last two routes that were on screen, and the map's height when it was last scrolled. */
let [route, routeBefore, mapHeight] = ["", "", 0];

/**
 * @param {Page} page
 * @param {Element | null} focused What had the focus before the render.
 */
export function keepPlace({ events, view }, focused) {
  const isNew = events.some((own) => own.event === "opened" && !own.keepsPlace);
  const reports = [...document.querySelectorAll(REPORTS)].filter((own) => own.textContent);
  const news = reports.find((own) => !told.includes(own.textContent));
  told = reports.map((own) => own.textContent);
  if (isNew || events.some(({ event }) => BRINGS_TO_TOP.includes(event))) {
    scrollTo(0, 0);
    // A long closing line must not push the way on under the tabs.
    const result = !isNew && document.querySelector(".result");
    if (result) bringIntoView(result);
  } else if (news) bringIntoView(news);

  if (view.route !== route) [routeBefore, route] = [route, view.route];
  showPlaceOnMap(isNew);

  const suggested = document.querySelector(
    '.zoomed [data-flag="suggested"], .zoomed [data-flag="needed"]',
  );
  if (suggested !== pointedAt) suggested?.scrollIntoView({ block: "nearest", inline: "center" });
  pointedAt = suggested;

  const hasLostFocus = focused?.isConnected === false && document.activeElement === document.body;
  if (!isNew && !hasLostFocus) return;
  const start = (!isNew && document.querySelector(".result h2")) || document.querySelector("main");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
}

/**
 * The map opens at the level that the player has just left, or else at the next one. Its styles
 * may come late and change its height, which moves that place.
 * @param {boolean} isNew
 */
function showPlaceOnMap(isNew) {
  const map = document.querySelector(".map");
  const height = map?.clientHeight ?? 0;
  if (map && (isNew || height !== mapHeight)) {
    const left = [...map.querySelectorAll("a")].find((own) => own.hash === `#/${routeBefore}`);
    const place = left ?? map.querySelector("[aria-current]");
    if (place && place.getBoundingClientRect().bottom > 0.7 * innerHeight - scrollY)
      place.scrollIntoView({ block: "center" });
  }
  mapHeight = height;
}

/** @param {Element} element It stops clear of the tabs, by the page's scroll padding. */
export const bringIntoView = (element) => element.scrollIntoView({ block: "nearest" });
