// A small picture of a board. It only decorates what the words beside it say.

/** @import { Thumbnail } from "../protocol.js" */

import { html, nothing, svg } from "../lit.js";
import { trail } from "./picture.js";

/** @param {[number, number]} atoms More atoms are warmer, from green to red and purple, and fog is blue. */
const tierHue = ([fewest, most]) =>
  fewest < most ? 215 : ([150, 32, 345][Math.max(most - 3, 0)] ?? 290);

/**
 * The atoms that a box hides, in a ring. Those that fog may or may not hide are hollow.
 * @param {[number, number]} atoms
 * @param {number} width
 * @param {number} height
 */
function pips([fewest, most], width, height) {
  const side = Math.min(width, height);
  const ring = most > 1 ? side * (most > 4 ? 0.3 : 0.25) : 0;
  const radius = Math.min(0.14 * side, (2.5 * ring) / most || side);
  return Array.from({ length: most }, (_, index) => {
    const angle = (2 * Math.PI * index) / most;
    const [x, y] = [
      (width - 1) / 2 + ring * Math.sin(angle),
      (height - 1) / 2 - ring * Math.cos(angle),
    ];
    return svg`<circle class="pip ${index < fewest ? "" : "maybe"}" cx=${x} cy=${y} r=${radius} />`;
  });
}

/** @param {Thumbnail | undefined} board */
export function thumbnail(board) {
  if (!board) return nothing;
  const { width, height } = board;
  // Each row is one dashed line, and each dash is a cell. So is each side, with a dot for a port.
  const rows = Array.from({ length: height }, (_, y) => `M-.43 ${y}h${width - 0.14}`);
  const ports = [
    ...[-1, height].map((y) => `M0 ${y}h${width - 0.9}`),
    ...[-1, width].map((x) => `M${x} 0v${height - 0.9}`),
  ];
  return html`<svg
    class="thumbnail ${board.pips ? "unplayed" : ""}"
    .style=${board.pips ? `--tier: ${tierHue(board.pips)}` : ""}
    viewBox="-1.7 -1.7 ${width + 2.4} ${height + 2.4}"
    aria-hidden="true"
  >
    <path d=${rows.join("")} />
    ${board.isCalendar ? svg`<path class="bar" d="M-.1 -1.3h${width - 0.8}" />` : svg`<path class="ports" d=${ports.join("")} />`}
    ${board.paths.map((path) => trail(path, "still", 0))}
    ${board.atoms.map(([y, x]) => svg`<circle cx=${x} cy=${y} r=".4" />`)}
    ${board.markers.map(([y, x, kind]) => svg`<circle class=${kind} cx=${x} cy=${y} r=".36" />`)}
    ${board.pips ? pips(board.pips, width, height) : nothing}
  </svg>`;
}
