// A small picture of a board. It only decorates what the words beside it say.

/** @import { Thumbnail } from "../protocol.js" */

import { html, nothing, svg } from "../lit.js";
import { trail } from "./picture.js";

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
    class="thumbnail"
    viewBox="-1.7 -1.7 ${width + 2.4} ${height + 2.4}"
    aria-hidden="true"
  >
    <path d=${rows.join("")} />
    ${board.isCalendar ? svg`<path class="bar" d="M-.1 -1.3h${width - 0.8}" />` : svg`<path class="ports" d=${ports.join("")} />`}
    ${board.paths.map((path) => trail(path, "still", 0))}
    ${board.atoms.map(([y, x]) => svg`<circle cx=${x} cy=${y} r=".4" />`)}
    ${board.markers.map(([y, x, kind]) => svg`<circle class=${kind} cx=${x} cy=${y} r=".36" />`)}
  </svg>`;
}
