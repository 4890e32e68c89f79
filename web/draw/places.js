/** @import { BoardView, Intent, Side } from "../protocol.js" */

import { say } from "./words.js";

/**
 * The name of the cell or port at a row and column. Corners, and places beyond, have none.
 * @param {BoardView} board
 * @param {number} row
 * @param {number} column
 */
export function placeAt(board, row, column) {
  const letter = board.columns[column];
  const isRow = row >= 0 && row < board.height;
  if (letter && isRow) return `${letter}${row + 1}`;
  if (letter && row === -1) return `top-${letter}`;
  if (letter && row === board.height) return `bottom-${letter}`;
  if (isRow && column === -1) return `left-${row + 1}`;
  if (isRow && column === board.columns.length) return `right-${row + 1}`;
  return "";
}

/**
 * A port's name in the player's language.
 * @param {string} port
 */
export function portWords(port) {
  const [side, at] = port.split("-");
  if (side === "top") return say("top-{column}", { column: at });
  if (side === "bottom") return say("bottom-{column}", { column: at });
  return side === "left" ? say("left-{row}", { row: at }) : say("right-{row}", { row: at });
}

/**
 * The side that a port is on, and the coordinate that is printed beside it.
 * @param {BoardView} board
 * @param {number} row
 * @param {number} column
 */
export function portAt(board, row, column) {
  const side = /** @type {Side} */ (placeAt(board, row, column).split("-")[0]);
  return { side, coordinate: board.coordinates[side][board.columns[column] ? column : row] };
}

/**
 * The indexes along one side, with a port's at each end.
 * @param {number} cells
 */
export function withPorts(cells) {
  return Array.from({ length: cells + 2 }, (_, index) => index - 1);
}

/**
 * The port or cell that an intent is a tap on, if it is one.
 * @param {Intent} intent
 */
export function placeTapped(intent) {
  if (intent.do === "fire") return intent.port;
  if (intent.do === "paint") return intent.cells.at(-1) ?? "";
  return intent.do === "mark" ? intent.cell : "";
}

/** @param {Event} event */
export function buttonOf({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

/**
 * The port or cell that an event happened on, if any.
 * @param {Event} event
 */
export function placeOf(event) {
  const button = buttonOf(event);
  return button?.dataset.port ?? button?.dataset.cell ?? "";
}
