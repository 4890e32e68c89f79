// One template for each type of block that `raybox.app.protocol.blocks` defines.

/** @import { Block, TileView } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";
import { canVibrate } from "../page/platform.js";
import { action, actions } from "./actions.js";
import { filePicker, form } from "./forms.js";
import { bringIntoView } from "./in-view.js";
import { campaignMap, wall } from "./map.js";
import { backupAdvice, deviceFacts } from "./notices.js";
import { picture } from "./picture.js";
import { plot } from "./plot.js";
import { seal } from "./result.js";
import { thumbnail } from "./thumbnail.js";

/**
 * @param {Block[]} items
 * @param {Page} page
 * @returns {unknown[]}
 */
export function blocks(items, page) {
  return items.map((block) => {
    const template = /** @type {Template<Block>} */ (TEMPLATES[block.type]);
    return template(block, page);
  });
}

/** @param {Event} event */
function showUnfolded({ target }) {
  if (target instanceof HTMLDetailsElement && target.open) bringIntoView(target);
}

/** @param {TileView} item */
function tile(item) {
  return html`<a class="tile ${item.state}" href="#/${item.route}">
    ${thumbnail(item.picture)}${item.medal ? seal(item.medal) : nothing}
    <div>
      <strong>${item.label}</strong> <span>${item.about}</span>
      <em>${item.status}</em>
      ${item.done === undefined ? nothing : html`<progress aria-hidden="true" value=${item.done}></progress>`}
    </div>
  </a>`;
}

/**
 * @template {Block} Own
 * @typedef {(block: Own, page: Page) => unknown} Template
 */

/** @type {{ [Type in Block["type"]]: Template<Extract<Block, { type: Type }>> }} */
const TEMPLATES = {
  plot,
  form,
  file: filePicker,
  map: campaignMap,
  wall,
  backup_advice: backupAdvice,
  device: (_, page) => deviceFacts(page),
  if_vibrates: (block, page) => (canVibrate ? blocks(block.blocks, page) : nothing),

  section: (block, page) =>
    block.style === "folded"
      ? html`<details class="card folded" @toggle=${showUnfolded}>
          <summary>${block.title}</summary>
          ${blocks(block.blocks, page)}
        </details>`
      : html`<section class="card ${block.style}">
          <h2 tabindex="-1">${block.title}</h2>
          ${blocks(block.blocks, page)}
        </section>`,

  text: ({ text, style }) => {
    const role = { status: "status", good: "status", error: "alert" }[String(style)];
    const translate = style === "code" ? "no" : nothing;
    return html`<p class=${style ?? ""} role=${role ?? nothing} translate=${translate}>${text}</p>`;
  },

  actions: (block, page) =>
    block.items.length
      ? html`<div
          class="actions ${block.style} ${block.items[0].style === "keyboard" ? "keyboard" : ""}"
        >
          ${actions(block.items, page)}
        </div>`
      : nothing,

  choice: (block, page) =>
    html`<div class="choice" role="group" aria-label=${block.label}>
      ${actions(block.items, page)}
    </div>`,

  progress: ({ label, done }) =>
    html`<label class="progress">${label}<progress value=${done ?? nothing}></progress></label>`,

  facts: (block) =>
    html`<dl class="facts">
      ${block.items.map(
        ({ label, value, streak, par }) =>
          html`<div>
            <dt>${label}</dt>
            <dd data-streak=${streak ?? nothing} data-par=${par ?? nothing}>${value}</dd>
          </div>`,
      )}
    </dl>`,

  tiles: (block) => html`<div class="tiles ${block.style}">${block.items.map(tile)}</div>`,

  welcome: ({ name, text, board, start, others }, page) =>
    html`<div class="welcome ${board.atoms ? "" : "invitation"}">
      ${picture(board)}
      <div>
        ${page.view.title ? html`<h2>${name}</h2>` : html`<h1>${name}</h1>`}
        <p>${text}</p>
        ${action(start, page)}
        ${others ? html`<p class="other-ways">${actions(others, page)}</p>` : nothing}
      </div>
    </div>`,

  calendar: (block) =>
    html`<div class="calendar">
      ${block.weekdays.map((name) => html`<b aria-hidden="true">${name}</b>`)}
      ${block.items.map(({ label, speech, route, solved, current }, index) => {
        const place = index ? "" : `grid-column: ${block.firstColumn + 1}`;
        if (!route) return html`<span .style=${place}>${label}</span>`;
        return html`<a
          href="#/${route}"
          .style=${place}
          aria-label=${speech}
          aria-current=${current ? "date" : nothing}
          >${label}<i>${Array.from({ length: solved }, () => html`<i></i>`)}</i></a
        >`;
      })}
    </div>`,

  figures: (block) =>
    html`<div class="figures ${block.isSmall ? "small" : ""}">
      ${block.items.map(
        ({ board, caption }) =>
          html`<figure>
            ${picture(board)}
            <figcaption>${caption}</figcaption>
          </figure>`,
      )}
    </div>`,

  table: (block, page) =>
    html`<div class="table">
      <table aria-label=${block.label}>
        <thead>
          <tr>
            ${block.head.map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${block.rows.map(
            (row) =>
              html`<tr>
                ${row.map((cell) => (typeof cell === "string" ? html`<td class="text">${cell}</td>` : html`<td>${action(cell, page)}</td>`))}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`,

  rays: (block, page) =>
    html`<ol class="rays">
      ${block.items.map((ray) => {
        const light = () => page.update({ lit: ray.port });
        const choose = () => (ray.intent ? page.send(ray.intent) : light());
        const isLit = [page.lit, page.view.stage?.board.known[page.lit]?.to].includes(ray.port);
        return html`<li class="${isLit ? "lit" : ""}">
          <button type="button" class="ray" @click=${choose} @pointerenter=${light}>
            <b class=${ray.kind} translate="no" aria-hidden="true">${ray.label}</b>
            <span>${ray.text}<small>${ray.detail}</small></span>
            <em>${ray.note}</em>
          </button>
          ${actions(ray.actions, page)}
        </li>`;
      })}
    </ol>`,
};
