// The campaign's map: one dark slab, and a ray that winds through each chapter's levels.

/** @import { CampaignMap, MapStop, Wall } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";
import { actions } from "./actions.js";
import { icon } from "./icons.js";
import { seal } from "./result.js";
import { thumbnail } from "./thumbnail.js";

const IN_A_ROW = 4;

/**
 * Rows run to the right and to the left in turn.
 * @param {MapStop} stop
 * @param {number} index
 * @param {MapStop[]} stops
 * @param {Page} page
 */
function mapStop(stop, index, stops, page) {
  const [row, along] = [Math.floor(index / IN_A_ROW), index % IN_A_ROW];
  const place = `grid-area: ${row + 1} / ${row % 2 ? IN_A_ROW - along : along + 1}`;
  const turns = along === IN_A_ROW - 1 && index < stops.length - 1;
  const face = html`${thumbnail(stop.picture)}${icon(stop.icon)}${stop.medal ? seal(stop.medal) : nothing}
    <b>${index + 1}</b> <span>${stop.label}</span>`;
  const label = `${index + 1} ${stop.speech}`;
  const explain = () =>
    page.update({
      alert: {
        title: stop.label,
        blocks: [{ type: "text", text: stop.status ?? "", style: "plain" }],
      },
    });
  return html`<li
    class="${stop.state} ${row % 2 ? "leftward" : ""} ${turns ? "turning" : ""}"
    .style=${place}
  >
    ${
      stop.route
        ? html`<a
            href="#/${stop.route}"
            aria-label=${label}
            aria-current=${stop.state === "next" ? "step" : nothing}
            data-medal=${stop.medal ?? nothing}
            >${face}${stop.status ? html`<em>${stop.status}</em>` : nothing}</a
          >`
        : html`<button type="button" aria-label=${label} @click=${explain}>${face}</button>`
    }
  </li>`;
}

/**
 * @param {CampaignMap} block
 * @param {Page} page
 */
export function campaignMap(block, page) {
  return html`<div class="map">
    ${block.chapters.map(
      ({ label, title, hue, emblem, lessons, stops, remark }) =>
        html`<section .style=${`--hue: ${hue}`}>
          <div class="heading">
            ${thumbnail(emblem)}
            <h2><small>${label}</small> ${title}</h2>
          </div>
          <div class="lessons">${actions(lessons, page)}</div>
          <ol>
            ${stops.map((stop, index) => mapStop(stop, index, stops, page))}
          </ol>
          ${remark ? html`<p>${remark}</p>` : nothing}
        </section>`,
    )}
  </div>`;
}

/** @param {Wall} block The boxes light up one after another. */
export function wall({ title, text, items }) {
  return html`<div class="wall">
    <h2>${title}</h2>
    <p>${text}</p>
    <div>
      ${items.map(
        ([picture, hue, medal], index) =>
          html`<i class=${medal ?? "closed"} .style=${`--hue: ${hue}; --nth: ${index}`}
            >${thumbnail(picture)}</i
          >`,
      )}
    </div>
  </div>`;
}
