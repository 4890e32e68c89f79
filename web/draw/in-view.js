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
/** @type {Map<number, number>} How far each entry of the history was scrolled, by its `state`. */
const scrolled = new Map();
let entry = 0;
/** @type {number | undefined} The scroll position of the page that Back is about to bring. */
let comingTo;
/** @type {number | undefined} That position, held while the page fills in and until the player acts. */
let returnedTo;
let pageHeight = 0;
/** It calls back once the page is laid out, so measuring the tools costs nothing. */
const layouts = new ResizeObserver(clearTools);

/** Follow the history, and the room that the tools have. */
export function watchPlace() {
  // The browser would scroll the page that is being left, since the next one comes later.
  history.scrollRestoration = "manual";
  enterHistory();
  addEventListener("popstate", enterHistory);
  for (const type of ["pointerdown", "wheel", "keydown"])
    addEventListener(type, () => (returnedTo = undefined), { capture: true, passive: true });
  addEventListener("resize", clearTools);
}

/** Note how far the last entry of the history was scrolled, and look up the present one. */
export function enterHistory() {
  scrolled.set(entry, comingTo ?? scrollY);
  entry = history.state ?? Math.random();
  history.replaceState(entry, "");
  [comingTo, returnedTo] = [scrolled.get(entry), undefined];
}

/** Where the tab bar would cover a board's tools, it gives way and goes to the foot of the page. */
function clearTools() {
  const [tools, tabs] = [".tools", "nav"].map((own) => document.querySelector(own));
  const root = document.documentElement;
  const end =
    tools && !tools.querySelector(".result") ? tools.getBoundingClientRect().bottom + scrollY : 0;
  root.classList.toggle("crowded", end > root.clientHeight - (tabs?.clientHeight ?? 0));
}

/**
 * @param {Page} page
 * @param {Element | null} focused What had the focus before the render.
 * @param {string | null | undefined} action The id of the action that it then stood for.
 */
export function keepPlace({ events, view }, focused, action) {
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
  returnToPlace(events.some(({ event }) => event === "opened"));

  layouts.disconnect();
  layouts.observe(document.querySelector(".controls") ?? document.body);

  const suggested = document.querySelector(
    '.zoomed [data-flag="suggested"], .zoomed [data-flag="needed"]',
  );
  if (suggested !== pointedAt) suggested?.scrollIntoView({ block: "nearest", inline: "center" });
  pointedAt = suggested;

  const hasLostFocus = focused?.isConnected === false && document.activeElement === document.body;
  const hasChanged =
    focused === document.activeElement && focused?.getAttribute("data-action") !== action;
  let next = isNew || hasLostFocus ? document.querySelector("main") : null;
  if (!isNew && (hasLostFocus || hasChanged)) {
    // The focus follows a control that has moved, as Pause does when it becomes Resume.
    const moved = [...document.querySelectorAll("button")].find(
      (own) => action && own.dataset.action === action,
    );
    next = (hasLostFocus && document.querySelector(".result h2")) || moved || next;
  }
  next?.focus({ preventScroll: true });
}

/**
 * Back and Forward return to where the page was left. Parts of it may come late, so it is scrolled
 * again whenever its height changes.
 * @param {boolean} hasOpened
 */
function returnToPlace(hasOpened) {
  if (hasOpened) [returnedTo, comingTo, pageHeight] = [comingTo, undefined, 0];
  if (returnedTo === undefined || pageHeight === document.body.clientHeight) return;
  pageHeight = document.body.clientHeight;
  scrollTo(0, returnedTo);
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
