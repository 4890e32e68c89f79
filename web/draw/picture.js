// Boards as pictures, and rays' paths. One unit is one cell, and x and y are column and row.

/** @import { BoardView, PathView } from "../protocol.js" */

import { html, nothing, svg } from "../lit.js";
import { placeAt, withPorts } from "./places.js";

/** @param {BoardView} board */
const frame = (board) => `-1.5 -1.5 ${board.columns.length + 2} ${board.height + 2}`;

/**
 * Text is set large and scaled down, since browsers round the metrics of very small type.
 * @param {number} x
 * @param {number} y
 * @param {string} text
 */
const letters = (x, y, text) =>
  svg`<text transform="translate(${x} ${y}) scale(.01)">${text}</text>`;

/**
 * @param {PathView} path
 * @param {string} emphasis
 * @param {number} index
 */
function trail(path, emphasis, index) {
  const points = path.points.map(([row, column]) => [column, row]);
  const [[x, y], last] = [points[0], points.length - 1];
  /** Lines stop at the rim of a marker or an atom, and not at its centre. */
  const shorten = (/** @type {number} */ end, /** @type {number} */ next) =>
    points[end].map((at, axis) => at + 0.4 * Math.sign(points[next][axis] - at));
  const line = [...points];
  if (last && !path.startsInside) line[0] = shorten(0, 1);
  if (last && path.kind !== "loop") line[last] = shorten(last, last - 1);
  return svg`<g class="trail ${path.kind} ${path.style} ${emphasis}" .style=${`--nth: ${index}`}>
    <polyline points=${line.join(" ")} pathLength="1" />
    ${path.startsInside ? svg`<circle cx=${x} cy=${y} r=".3" />` : nothing}
    ${path.kind === "loop" ? letters(x, y, "L") : nothing}
  </g>`;
}

/**
 * The paths over a board that is played on. That of the `lit` port stands out.
 * @param {BoardView} board
 * @param {string} lit
 */
export function pathLayer(board, lit) {
  if (!board.paths.length) return nothing;
  const isLit = (/** @type {PathView} */ path) => path.ends.includes(lit);
  const others = board.paths.some(isLit) ? "dim" : "";
  return html`<svg class="paths" viewBox=${frame(board)} aria-hidden="true">
    ${board.paths.map((path, index) => trail(path, isLit(path) ? "lit" : others, index))}
    ${board.paths.map(({ label }) => label && letters(label.at[1], label.at[0], label.text))}
  </svg>`;
}

/** @param {BoardView} board */
export function picture(board) {
  const width = board.columns.length;
  const shapes = withPorts(board.height).flatMap((y) =>
    withPorts(width).map((x) => {
      const place = placeAt(board, y, x);
      const known = board.known[place];
      if (known) {
        return svg`<g class="marker ${known.kind}">
          <circle cx=${x} cy=${y} r=".4" />${letters(x, y, known.label)}
        </g>`;
      }
      if (place.includes("-")) return letters(x, y, place.split("-")[1]);
      if (!place) return nothing;
      return svg`<rect x=${x - 0.46} y=${y - 0.46} width=".92" height=".92" rx=".14" />
        ${board.atoms?.includes(place) ? svg`<circle class="atom" cx=${x} cy=${y} r=".33" />` : nothing}`;
    }),
  );
  const results = Object.entries(board.known).map(
    ([port, { kind, to }]) => `${port}: ${kind}${kind === "detour" ? ` to ${to}` : ""}`,
  );
  const atoms = board.atoms ? `Atoms at ${board.atoms.join(", ")}` : "A closed box";
  const label = [atoms, ...results].join(". ");
  return html`<svg class="picture" viewBox=${frame(board)} role="img" aria-label=${label}>
    ${shapes}${board.paths.map((path) => trail(path, "still", 0))}
  </svg>`;
}
