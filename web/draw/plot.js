// A plot fills any width. Its places are percentages, so its words and dots keep their size.

/** @import { Plot } from "../protocol.js" */

import { html, svg } from "../lit.js";

const x = (/** @type {number} */ share) => `${100 * share}%`;
const y = (/** @type {number} */ share) => x(1 - share);

/** @param {Plot} block Its points and ticks are shares of each axis. */
export function plot(block) {
  const named = block.series.filter(({ style }) => style !== "area"); // An area stands alone.
  return html`<figure class="plot">
    <svg role="img" aria-label=${block.label}>
      ${block.y.map(
        ([at, label]) => svg`<line x2="100%" y1=${y(at)} y2=${y(at)} />
          <text x="-8" y=${y(at)} dy="4" text-anchor="end">${label}</text>`,
      )}
      ${block.x.map(([at, label]) => svg`<text x=${x(at)} y="100%" dy="18">${label}</text>`)}
      <text x="50%" y="100%" dy="36">${block.xLabel}</text>
      ${[...block.series].reverse().map(({ style, points }) => {
        const line = points.map(([across, up]) => [across, 1 - up]).join(" ");
        const area = style === "area" ? svg`<polygon points="${line} 1,1 0,1" />` : "";
        return svg`<g class=${style}>
          <svg viewBox="0 0 1 1" preserveAspectRatio="none">${area}<polyline points=${line} /></svg>
          ${points.map(([across, up]) => svg`<circle cx=${x(across)} cy=${y(up)} r="3" />`)}</g>`;
      })}
    </svg>
    <figcaption>
      ${named.map(
        ({ name, style }) =>
          html`<span>
            <svg viewBox="0 0 28 10" aria-hidden="true">
              <g class=${style}>
                <polyline points="0,5 28,5" />
                <circle cx="14" cy="5" r="3" />
              </g>
            </svg>
            ${name}
          </span>`,
      )}
    </figcaption>
  </figure>`;
}
