// One square of the board. It is drawn again only when it changes, and has no listeners of its own.

import { guard, html, nothing } from "../lit.js";

/**
 * @typedef {object} Square All that is drawn of a port, a cell or a corner, in plain values.
 * @property {string} place A corner has none.
 * @property {number} row
 * @property {number} column
 * @property {string | undefined} side Only a port has one.
 * @property {string | undefined} coordinate
 * @property {string} classes
 * @property {string} style
 * @property {string} text
 * @property {string} speech
 * @property {string | undefined} result
 * @property {string | undefined} mark
 * @property {string | undefined} flag
 * @property {boolean} isTabStop
 * @property {boolean} isPending
 */

/** @param {Square} own */
export function square(own) {
  return guard(
    Object.values(own),
    () =>
      html`<div role="gridcell" data-side=${own.side ?? nothing}>
        ${own.place ? button(own) : nothing}
        ${own.side ? html`<small aria-hidden="true" .textContent=${own.coordinate}></small>` : nothing}
      </div>`,
  );
}

/** @param {Square} own */
function button(own) {
  return html`<button
    type="button"
    class=${own.classes}
    tabindex=${own.isTabStop ? 0 : -1}
    aria-label=${own.speech}
    data-port=${own.side ? own.place : nothing}
    data-cell=${own.side ? nothing : own.place}
    data-result=${own.result ?? nothing}
    data-mark=${own.mark ?? nothing}
    data-flag=${own.flag ?? nothing}
    data-row=${own.row}
    data-column=${own.column}
    ?data-pending=${own.isPending}
    .style=${own.style}
  >
    <b .textContent=${own.text}></b>
  </button>`;
}
