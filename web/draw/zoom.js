// A big box is seen whole, or zoomed in on. Then it scrolls, and shows where there is more of it.

/** @import { BoardView } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";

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
export function zoomControl(board, page) {
  if (!board.zoom) return nothing;
  const isIn = isZoomed(board, page);
  const words = isIn ? board.zoom.zoomed : board.zoom.whole;
  const toggle = () => {
    page.update({ zoom: isIn ? undefined : { box: boxName(board), more: "" } });
    requestAnimationFrame(() => findMore(board, page));
  };
  return html`<p class="zoom">
    <span .textContent=${words.note}></span>
    <button
      type="button"
      class="action"
      data-action="zoom"
      .textContent=${words.button}
      @click=${toggle}
    ></button>
  </p>`;
}
