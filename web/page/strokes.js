// Marking cells by dragging over them or with the right button, and sketching a ray by dragging
// from its marker. A stroke is drawn as it goes,
// and sent when it ends, so one that turns out to be a pinch leaves nothing behind.

/** @import { Intent, Mark, View } from "../protocol.js" */
/** @import { Controls, State } from "../types.js" */
/** @import { Taps } from "./taps.js" */

import { placeAt } from "../draw/places.js";
import { distance } from "./taps.js";

/** A press that moves less than this is still a tap. */
const DRAG_PIXELS = 12;
/** To leave its row or column, a stroke must stray this many cells from the middle of it. */
const TURN_CELLS = 1;
/** A sketch often steps aside by just one cell. */
const SKETCH_TURN_CELLS = 0.7;
const RIGHT_BUTTON = 2;

/**
 * @typedef {object} Drag
 * @property {PointerEvent} at Where it began.
 * @property {number[]} head The row and column that it has reached.
 * @property {number} [axis] 0 while it runs along a column, and 1 along a row.
 *
 * @typedef {Drag & { cell: string, tool: Mark, boardId: string | null }} Press One on a cell.
 */

/**
 * @param {State} state
 * @param {Controls} controls
 * @param {Taps} taps
 */
export function listenForStrokes(state, { send, update }, taps) {
  /** @type {Press | undefined} */
  let press;
  /** @type {(Drag & { port: string, cells: string[] }) | undefined} */
  let sketch;
  /** Whether the click or the menu that ends the latest press belongs to a stroke. */
  let isTaken = false;

  const abandon = () => {
    press = sketch = undefined;
    if (state.stroke) update({ stroke: null });
  };

  /** @param {PointerEvent} event */
  const begin = (event) => {
    abandon();
    isTaken = false;
    const { game, stage } = state.view;
    const {
      cell,
      port = "",
      result,
      row,
      column,
    } = event.target instanceof HTMLElement ? event.target.dataset : {};
    if (!event.isPrimary || event.ctrlKey) return;
    if (event.pointerType !== "mouse" && document.querySelector(".zoomed, [data-pinched]")) return;
    const head = [Number(row), Number(column)];
    if (result && stage?.board.canSketch && !event.button)
      sketch = { at: event, head, port, cells: [] };
    if (!cell || game?.status !== "playing") return;
    isTaken = event.button === RIGHT_BUTTON;
    const chosen = state.pending.filter((intent) => intent.do === "tool").pop() ?? game.resume;
    if (isTaken || !event.button)
      press = {
        at: event,
        cell,
        head,
        tool: isTaken ? "empty" : chosen.mark,
        boardId: game.boardId,
      };
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    if (press?.at.pointerId !== event.pointerId) return;
    if (taps.isSecond || !event.buttons) return abandon();
    if (!state.stroke && distance(event, press.at) < DRAG_PIXELS) return;
    const { cell, tool } = press;
    const board = withPaint(state.view, state.pending).stage?.board;
    if (!board) return abandon();
    const { marks } = board;
    const erases = marks[cell] === tool;
    // A stroke passes atoms and unsure marks by. An eraser takes only its own kind of mark.
    const takes = (/** @type {string} */ own) =>
      erases ? marks[own] === tool : !["atom", "unsure"].includes(marks[own]);
    const places = advance(press, event, TURN_CELLS).map((own) => placeAt(board, ...own));
    const crossed = [cell, ...places].filter((own) => isCell(own) && takes(own));
    const cells = [...new Set([...(state.stroke?.cells ?? []), ...crossed])];
    isTaken = true;
    if (cells.length !== state.stroke?.cells.length)
      update({ stroke: { do: "paint", cells, mark: erases ? null : tool } });
  };

  /** @param {PointerEvent} event The engine draws a sketch, so each new cell is sent at once. */
  const moveSketch = (event) => {
    const board = state.view.stage?.board;
    if (sketch?.at.pointerId !== event.pointerId || !board || !event.buttons) return;
    const crossed = advance(sketch, event, SKETCH_TURN_CELLS).map((own) => placeAt(board, ...own));
    if (!crossed.some(isCell)) return;
    [sketch.cells, isTaken] = [[...sketch.cells, ...crossed.filter(isCell)], true];
    send({ do: "sketch", port: sketch.port, cells: sketch.cells });
  };

  const end = () => {
    const { stroke, view } = state;
    if (press && isTaken && !taps.isSecond && press.boardId === view.game?.boardId)
      send(stroke ?? { do: "mark", cell: press.cell, mark: press.tool });
    abandon();
  };

  /** @param {MouseEvent} event */
  const swallow = (event) => {
    if (!isTaken || (event.type === "click" && !event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  window.addEventListener("pointerdown", begin);
  window.addEventListener("pointermove", move);
  window.addEventListener("pointermove", moveSketch);
  window.addEventListener("pointerup", end);
  window.addEventListener("pointercancel", abandon);
  window.addEventListener("click", swallow, true);
  window.addEventListener("contextmenu", swallow);
  window.addEventListener("keydown", () => (isTaken &&= Boolean(press)));
}

/**
 * The view, with the marks of strokes that the engine has not answered yet.
 * @param {View} view
 * @param {(Intent | null)[]} intents
 * @returns {View}
 */
export function withPaint(view, intents) {
  const strokes = intents.filter((intent) => intent?.do === "paint");
  if (!view.stage || !strokes.length) return view;
  const marks = { ...view.stage.board.marks };
  for (const { cells, mark } of strokes) {
    for (const cell of cells) {
      if (mark) marks[cell] = mark;
      else delete marks[cell];
    }
  }
  return { ...view, stage: { ...view.stage, board: { ...view.stage.board, marks } } };
}

/** @param {string} place A port's name has a hyphen, and a place off the board has none. */
const isCell = (place) => /^\w+$/.test(place);

/**
 * Move a stroke on, cell by cell, to where the pointer is. It keeps its line through a wobble.
 * @param {Drag} press
 * @param {PointerEvent} event
 * @param {number} turnCells
 * @returns {[row: number, column: number][]} The places that it crossed.
 */
function advance(press, event, turnCells) {
  const { at, head } = press;
  const corner = document.querySelector('[data-cell="A1"]')?.getBoundingClientRect();
  if (!corner) return [];
  const pointer = [event.y - corner.y, event.x - corner.x].map((own) => own / corner.width - 0.5);
  const away = (/** @type {number} */ axis) => pointer[axis] - head[axis];
  /** @type {[number, number][]} */
  const crossed = [];
  let axis = press.axis ?? Number(Math.abs(event.x - at.x) > Math.abs(event.y - at.y));
  while (Math.abs(away(axis)) > 0.51 || Math.abs(away(1 - axis)) > turnCells) {
    if (Math.abs(away(axis)) <= 0.51) axis = 1 - axis;
    head[axis] += Math.sign(away(axis));
    crossed.push([head[0], head[1]]);
    press.axis = axis;
  }
  return crossed;
}
