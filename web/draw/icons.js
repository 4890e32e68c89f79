import { html, nothing } from "../lit.js";

const ring = (/** @type {number} */ r, x = 12, y = 12) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const EYE = "M2.5 12Q12 0 21.5 12Q12 24 2.5 12z";

/** @type {Record<string, string>} Strokes on a square of 24. */
const STROKES = {
  again: "M19 12a7 7 0 1 1-3-5.7L19 9M19 4v5h-5",
  aim: `${ring(6)}M12 2v6M12 16v6M2 12h6M16 12h6`,
  atom: ring(6) + ring(4) + ring(2) + ring(0.5),
  sealed: "M5 5h14v14H5zM5 12l7 7M5 5l14 14M12 5l7 7",
  chart: "M4 4v16h16M8 15l4-5 3 2 4-6",
  classic: `M4 4h16v16H4z${ring(2.5)}`,
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  daily: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  empty: "M7 7l10 10M17 7L7 17",
  eye: EYE + ring(2),
  flag: "M6 21V4h12l-3 4 3 4H6",
  globe: `${ring(9)}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  left: "M19 12H5M11 6l-6 6 6 6",
  lens: `${ring(6.5, 10.5, 10.5)}M15.5 15.5L20 20`,
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  map: `M3 6h16v7H6v6h9${ring(2, 19, 19)}`,
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M7 10l5 5 5-5",
  new: "M12 5v14M5 12h14",
  pause: "M8 5v14M16 5v14",
  pin: "M9 4h6l-1 6 4 4H6l4-4zM12 14v7",
  play: "M8 5v14l11-7z",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  right: "M5 12h14M13 6l6 6-6 6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  shut: `${EYE}M4 20L20 4`,
  tick: "M5 13l5 5 9-11",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  unsure: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2.3M12 18.5v.1",
  up: "M12 19V5M6 11l6-6 6 6",
  zoom: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

/** @param {string | undefined} name */
export function icon(name) {
  if (!name) return nothing;
  return html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${STROKES[name]} />
  </svg>`;
}
