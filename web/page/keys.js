// The keyboard. Keys act only on a board or its result, so they never catch anyone's typing.

/** @import { BoardView, Command, Mark } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { placeAt } from "../draw/places.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };
/** @type {Record<string, Mark>} */
const MARKS = { a: "atom", e: "empty", u: "unsure" };
/** @type {Record<string, Command>} */
const INTENTS = {
  z: "undo",
  y: "redo",
  p: "promote",
  l: "lens",
  h: "hint",
  m: "follow",
  c: "check",
  escape: "dismiss",
};

/**
 * @param {KeyboardEvent} event
 * @param {BoardView} board
 * @param {Page} page
 */
export function boardKeys(event, board, page) {
  const key = keyName(event);
  const isCommand = event.ctrlKey || event.metaKey;
  if (!(event.target instanceof HTMLElement) || event.altKey) return;
  if (isCommand && key !== "z" && key !== "y") return;
  const { cell, row, column } = event.target.dataset;

  if (key in ARROWS || key === "home" || key === "end") {
    const place = neighbour(board, Number(row), Number(column), key);
    const button = document.querySelector(`[data-port="${place}"], [data-cell="${place}"]`);
    if (button instanceof HTMLElement) button.focus();
  } else if (event.repeat && key !== "tab") {
    // A held key must not fire, mark or check again and again.
  } else if (key in MARKS && cell) page.send({ do: "mark", cell, mark: MARKS[key] });
  else if (["?", "؟"].includes(event.key)) page.update({ panel: "keys" });
  else if (key in INTENTS) page.send({ do: INTENTS[key === "z" && event.shiftKey ? "y" : key] });
  else return;
  event.preventDefault();
}

/** An Enter that follows the last move, or another Enter, sooner than this is not meant for a result. */
const READING_MS = 700;
let enterHeldAt = -Infinity;

/** Make a result ignore Enter until it could have been read. */
export function holdEnter() {
  enterHeldAt = performance.now();
}

/**
 * N leads on from a result, to the next puzzle, level or board. Enter presses its main button,
 * unless the focus is on something that takes Enter itself.
 * @param {KeyboardEvent} event
 */
export function resultKeys(event) {
  const { target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(target instanceof Element) || target.closest("dialog")) return;
  let way = keyName(event) === "n" && '[data-action="onward"]';
  if (event.key === "Enter" && !target.closest("a, button, input, textarea, summary")) {
    if (performance.now() - enterHeldAt > READING_MS) way = ".primary";
    else holdEnter();
  }
  const button = way && !event.repeat && document.querySelector(`.result ${way}`);
  if (button instanceof HTMLElement) button.click();
}

/**
 * A Latin letter is itself, wherever the keyboard has it. A letter of another alphabet stands for
 * the Latin one that shares its key.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  const isOtherAlphabet = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$|^Process$/u.test(key);
  return (isOtherAlphabet ? code.replace(/^Key/, "") : key).toLowerCase();
}

/**
 * @param {BoardView} board
 * @param {number} row
 * @param {number} column
 * @param {string} key
 */
function neighbour(board, row, column, key) {
  const width = board.columns.length;
  if (key === "home") return placeAt(board, row, -1) || placeAt(board, row, 0);
  if (key === "end") return placeAt(board, row, width) || placeAt(board, row, width - 1);
  const [down, right] = ARROWS[key];
  // The corners are empty, so a step along the ports goes on round them.
  const [inDown, inRight] = down ? [0, column < 0 ? 1 : -1] : [row < 0 ? 1 : -1, 0];
  return (
    placeAt(board, row + down, column + right) ||
    placeAt(board, row + down + inDown, column + right + inRight)
  );
}
