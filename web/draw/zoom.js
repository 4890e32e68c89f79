// A big box is seen whole, or zoomed in on. Then it scrolls, and shows where there is more of it.

/** @import { BoardView } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { nothing } from "../lit.js";
import { action, pageButton } from "./actions.js";
import { say } from "./words.js";

/** @param {BoardView} board */
const boxName = (board) => `${board.columns.length}x${board.height}`;

/** @type {(board: BoardView, page: Page) => boolean} */
export const isZoomed = (board, page) => page.zoom?.box === boxName(board);

/**
 * Note the sides beyond which the box goes on.
 * @param {BoardView} board
 * @param {Page} page
 */
export function findMore(board, page) {
  const view = document.querySelector(".zoomed .scroller");
  if (!view) return;
  const beyond = {
    top: view.scrollTop,
    left: view.scrollLeft,
    bottom: view.scrollHeight - view.clientHeight - view.scrollTop,
    right: view.scrollWidth - view.clientWidth - view.scrollLeft,
  };
  const more = Object.entries(beyond)
    .flatMap(([side, pixels]) => (pixels > 2 ? side : []))
    .join(" ");
  if (more !== page.zoom?.more) page.update({ zoom: { box: boxName(board), more } });
}

/**
 * @param {BoardView} board
 * @param {Page} page
 */
export function toggleZoom(board, page) {
  const zoom = isZoomed(board, page) ? undefined : { box: boxName(board), more: "" };
  page.update({ zoom, aimed: "" });
  requestAnimationFrame(() => findMore(board, page));
}

/**
 * A smaller box is zoomed from the note that aiming brings up, and then needs a way back too.
 * @param {BoardView} board
 * @param {Page} page
 */
export function zoomControl(board, page) {
  const pressed = isZoomed(board, page);
  if (!board.isBig && !pressed) return nothing;
  return action({ ...pageButton(say("Zoom"), "zoom"), style: "icon", icon: "zoom", pressed }, page);
}
