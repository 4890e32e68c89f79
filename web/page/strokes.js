// Marking cells by dragging over them, and with the right button. A stroke is drawn as it goes,
// and sent when it ends, so one that turns out to be a pinch leaves nothing behind.

/** @import { Intent, Mark, View } from "../protocol.js" */
/** @import { Controls, State } from "../types.js" */
/** @import { Taps } from "./taps.js" */

import { distance } from "./taps.js";

/** A press that moves less than this is still a tap. */
const DRAG_PIXELS = 12;
/** A quick hand skips cells between two events, so the line between them is walked. */
const STEP_PIXELS = 6;
const RIGHT_BUTTON = 2;

/**
 * @typedef {object} Press
 * @property {PointerEvent} at Where it began, and once it is a stroke, how far that has come.
 * @property {string} cell Where it began.
 * @property {Mark} tool
 * @property {string | null} boardId
 */

/**
 * @param {State} state
 * @param {Controls} controls
 * @param {Taps} taps
 */
export function listenForStrokes(state, { send, update }, taps) {
  /** @type {Press | undefined} */
  let press;
  /** Whether the click or the menu that ends the latest press belongs to a stroke. */
  let isTaken = false;

  const abandon = () => {
    press = undefined;
    if (state.stroke) update({ stroke: null });
  };

  /** @param {PointerEvent} event */
  const begin = (event) => {
    abandon();
    isTaken = false;
    const [{ game }, cell] = [state.view, cellOf(event.target)];
    if (!cell || game?.status !== "playing" || !event.isPrimary || event.ctrlKey) return;
    if (event.pointerType !== "mouse" && document.querySelector(".box.zoomed")) return;
    isTaken = event.button === RIGHT_BUTTON;
    const chosen = state.pending.filter((intent) => intent.do === "tool").pop() ?? game.resume;
    if (isTaken || !event.button)
      press = { at: event, cell, tool: isTaken ? "empty" : chosen.mark, boardId: game.boardId };
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    if (press?.at.pointerId !== event.pointerId) return;
    if (taps.isSecond || !event.buttons) return abandon();
    if (!state.stroke && distance(event, press.at) < DRAG_PIXELS) return;
    const { at, cell, tool } = press;
    const marks = withPaint(state.view, state.pending).stage?.board.marks ?? {};
    const erases = marks[cell] === tool;
    // Atoms are hard won, so a stroke passes them by. An eraser takes only its own kind of mark.
    const takes = (/** @type {string} */ own) =>
      erases ? marks[own] === tool : marks[own] !== "atom";
    const crossed = [cell, ...cellsBetween(at, event)].filter(takes);
    const cells = [...new Set([...(state.stroke?.cells ?? []), ...crossed])];
    [press.at, isTaken] = [event, true];
    if (cells.length !== state.stroke?.cells.length)
      update({ stroke: { do: "paint", cells, mark: erases ? null : tool } });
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

/** @param {EventTarget | null} target */
const cellOf = (target) =>
  (target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell")) || "";

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function cellsBetween(from, to) {
  const steps = Math.ceil(distance(from, to) / STEP_PIXELS);
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    const [x, y] = [from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)];
    return cellOf(document.elementFromPoint(x, y));
  }).filter(Boolean);
}
