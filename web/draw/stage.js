// A board with its count above, and a line of words and the tools below.

/** @import { Note, Stage, TallyLine } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";
import { actions, pageButton } from "./actions.js";
import { blocks } from "./blocks.js";
import { boardGrid } from "./board.js";
import { loading, wayBack } from "./loading.js";
import { placeTapped, portWords } from "./places.js";
import { resultCard, resultSpeech, seal } from "./result.js";
import { say } from "./words.js";
import { zoomControl } from "./zoom.js";

/**
 * @param {Stage} parts
 * @param {Page} page
 */
export function stage(parts, page) {
  const words = ownMessage(page) ?? parts.note;
  const { result, hint } = parts;
  // The last row is drawn apart, so that Hint keeps the focus as its card comes and goes.
  const tools = [blocks(parts.tools.slice(0, -1), page), blocks(parts.tools.slice(-1), page)];
  return html`
    <p class="printed" hidden>${parts.printed}</p>
    ${meter(parts, page)} ${boardGrid(parts.board, page)}
    <div
      class="controls ${hint ? "hinting" : ""} ${parts.isWordy ? "wordy" : ""} ${parts.caution ? "cautious" : ""}"
    >
      ${
        hint
          ? html`<div class="headline">
              <h2>${hint.title}</h2>
              <small>${hint.place}</small>${actions(hint.actions, page)}
            </div>`
          : nothing
      }
      ${loading(page) ?? message(result ? null : words, page)} ${wayBack(page)}
      <div class="tools">${result ? resultCard(result, page) : tools}</div>
      ${parts.caution ? html`<small class="caution">${parts.caution}</small>` : nothing}
    </div>
    <div class="unseen" aria-live="polite">
      <p>${result || parts.meter.type !== "count" ? nothing : parts.meter.speech}</p>
      <p>${result ? resultSpeech(result) : page.view.speech}</p>
    </div>
  `;
}

/**
 * @param {Page} page
 * @returns {boolean} Whether the screen still shows the route before the present one.
 */
export function isLeaving({ engine, pending }) {
  return engine.status === "ready" && pending.some((intent) => intent.do === "open");
}

/**
 * @param {Page} page
 * @returns {Note | null} What only the page can know.
 */
function ownMessage({ aimed, isAimSmall }) {
  if (aimed) {
    const links = [pageButton(say("Fire"), "shoot")];
    if (isAimSmall) links.push(pageButton(say("Zoom in"), "zoom"));
    const text = say("Aiming at {port}. Tap it again, or:", { port: portWords(aimed) });
    return { text, tone: "hint", links };
  }
  return null;
}

/**
 * @param {Note | null} words
 * @param {Page} page
 */
function message(words, page) {
  const hasProgress = words?.progress !== undefined;
  return html`<p class="message ${words?.tone ?? "none"}" role="status">
    <span>
      ${unbroken(words?.text ?? "")} ${actions(words?.links ?? [], page)}
      ${
        hasProgress
          ? html`<progress
              aria-label=${say("Progress")}
              value=${words?.progress || nothing}
            ></progress>`
          : nothing
      }
    </span>
  </p>`;
}

/**
 * Keep each word with a hyphen, such as a port's name, on one line.
 * @param {string} text
 */
function unbroken(text) {
  const parts = text.split(/(\w+-\w+)/);
  return parts.map((part, n) => (n % 2 ? html`<span class="unbroken">${part}</span>` : part));
}

/**
 * A result keeps the room of the tally, so that the board stays where it was.
 * Words that change are set as `textContent`, which outlives a browser's page translation.
 * @param {Stage} parts
 * @param {Page} page
 */
function meter({ meter: figures, tally, board, result }, page) {
  const isCount = figures.type === "count";
  const reading = isCount
    ? html`<div
        class="reading"
        data-count=${figures.count}
        data-at-least=${figures.atLeast}
        data-exact=${figures.exact}
        aria-busy=${figures.busy || isLeaving(page) || awaitsRay(page)}
      >
        <button
          type="button"
          aria-haspopup="dialog"
          @click=${() => page.update({ alert: figures.about })}
        >
          <strong translate="no" .textContent=${figures.figure}></strong>
          <span .textContent=${figures.unit}></span>
        </button>
        <small .textContent=${figures.note}></small>
        <i .style=${`--left: ${figures.left}`}></i>
      </div>`
    : html`<div class="reading">
        <strong class="title" .textContent=${figures.title}></strong>
        <small .textContent=${figures.note}></small>
      </div>`;
  return html`<div class="meter ${isCount && figures.proven ? "proven" : ""}">
    ${reading}${zoomControl(board, page)}${actions(figures.tools, page)}${tally ? tallyLine(tally, page) : result ? html`<p class="tally"></p>` : nothing}
  </div>`;
}

/**
 * The seal is the way to the rules of scoring. A match has none.
 * @param {TallyLine} tally
 * @param {Page} page
 */
function tallyLine({ score, aim, par, stake, marked, hidden }, page) {
  const atStake = {
    gold: say("Gold is still possible"),
    silver: say("Silver at best"),
    none: say("No medal this time"),
  }[stake ?? "none"];
  const figure = html`<strong translate="no" .textContent=${score.value}></strong>`;
  const unit = html`<span .textContent=${score.unit}></span>`;
  const showRules = () => page.send({ do: "scoring" });
  return html`<p class="tally" data-seal=${stake ?? "none"}>
    <span class="score"
      >${score.isOrdinal ? html`${unit} ${figure}` : html`${figure} ${unit}`}</span
    >
    <span class="aim" data-par=${par ?? nothing} .textContent=${aim}></span>
    ${stake ? html`<button type="button" class="stake" data-action="scoring" aria-haspopup="dialog" title=${atStake} @click=${showRules}>${seal(stake, atStake)}<u>${say("Medals")}</u></button>` : nothing}
    <span class="marked"
      ><strong .textContent=${marked}></strong> <span .textContent=${hidden}></span
    ></span>
  </p>`;
}

/**
 * A ray that waits for the engine makes the count out of date already.
 * @param {Page} page
 */
function awaitsRay({ pending, view }) {
  const taps = pending.map(placeTapped);
  return taps.some((place) => place.includes("-") && !view.stage?.board.known[place]);
}
