// How a game ended: a seal, the verdict, a few figures, and the ways on.

/** @import { ResultCard } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";
import { actions } from "./actions.js";
import { say } from "./words.js";

/** @param {string} verdict */
const verdictWord = (verdict) => (verdict === "proven" ? say("Proven") : say("Guessed"));

/** @param {ResultCard} result */
export function resultSpeech({ title, verdict, text }) {
  return verdict ? `${title} ${verdictWord(verdict)}. ${text}` : `${title} ${text}`;
}

/**
 * @param {ResultCard} result
 * @param {Page} page
 */
export function resultCard(result, page) {
  const { status, verdict } = result;
  return html`<section class="result ${status}" data-verdict=${verdict ?? nothing}>
    <div class="headline">
      ${
        status === "solved"
          ? html`<svg class="seal" viewBox="0 0 40 40" aria-hidden="true">
              <circle cx="20" cy="20" r="17" pathLength="32" />
              <path d="M13 21l5 5 9-11" />
            </svg>`
          : nothing
      }
      <div>
        <h2 tabindex="-1">${result.title}</h2>
        ${verdict ? html`<strong>${verdictWord(verdict)}</strong>` : nothing}
      </div>
      <dl>
        ${result.figures.map(
          ({ label, value }) =>
            html`<div>
              <dt>${label}</dt>
              <dd .textContent=${value}></dd>
            </div>`,
        )}
      </dl>
    </div>
    <p .textContent=${result.text}></p>
    <div class="actions fill">${actions(result.actions, page)}</div>
  </section>`;
}
