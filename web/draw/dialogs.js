// The one dialog: the menu, the list of keys, or a question from the page or the engine.

/** @import { Action, Block, Dialog } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";
import { action, button, link, pageButton } from "./actions.js";
import { blocks } from "./blocks.js";
import { say, sayAs } from "./words.js";

const keys = () => [
  [sayAs("keys", "Arrows, Home, End"), say("Move over cells and ports")],
  [
    sayAs("keys", "Enter, Space"),
    say(
      "Fire from a port, or mark a cell. On a marker, start a sketch; then on a cell, turn there",
    ),
  ],
  ["A, E, U", say("Mark as atom, empty or unsure")],
  ["P", say("Make unsure marks atoms")],
  ["Z, Y", say("Undo, redo")],
  ["L", say("Lens")],
  ["H", say("Hint, or its next slide")],
  [sayAs("keys", "M, Escape"), say("Do as the hint says, or keep the sketch; close either")],
  ["C", say("Check")],
  [sayAs("keys", "N, Enter"), say("After a result, go on to the next")],
  ["?", say("This list")],
];

/** @type {(...items: Action[]) => Block} */
const row = (...items) => ({ type: "actions", items, style: "fill" });

/** @type {Record<string, () => Dialog>} */
const PANELS = {
  menu: () => ({
    title: "Raybox",
    blocks: [
      row(link(say("Rules"), "rules"), link(say("Settings"), "settings")),
      row(button(say("Download backup"), { do: "backup" })),
      row({ ...pageButton(say("Keyboard keys"), "keys"), style: "keyboard" }),
    ],
  }),
  keys: () => ({
    title: say("Keys"),
    blocks: [
      { type: "text", text: say("Tab to the board first."), style: "quiet" },
      {
        type: "table",
        label: say("Keys"),
        head: [sayAs("keys", "Key"), say("What it does")],
        rows: keys(),
      },
    ],
  }),
};

/** @type {(title: string, text: string, ...items: Action[]) => Dialog} */
const question = (title, text, ...items) => ({
  title,
  blocks: [{ type: "text", text, style: "plain" }, row(...items)],
});

export const restoreOffer = () =>
  question(
    say("Played before?"),
    say(
      "This app has no progress yet. To bring yours, download a backup in the browser where you " +
        "played, and restore it here.",
    ),
    pageButton(say("Not now"), "close"),
    { ...link(say("Restore a backup"), "settings/restore"), style: "primary" },
  );

/** @param {string} name */
export const fileOffer = (name) =>
  question(
    say("Not saved yet"),
    say("Share {name}, and choose “Save to Files” to keep it.", { name }),
    {
      ...pageButton(say("Share the file"), "share_file"),
      style: "primary",
    },
  );

/** @param {string} cause */
export const faultReport = (cause) =>
  question(
    say("That did not work"),
    say(
      "It stopped the game’s engine, so it was left out. Your progress is safe. The cause: {cause}.",
      { cause },
    ),
    pageButton(say("Go on"), "close"),
  );

/** @param {Page} page */
export const dialogShown = (page) => page.alert ?? PANELS[page.panel]?.() ?? page.view.dialog;

/** @param {Page} page */
export function dialog(page) {
  const shown = dialogShown(page);
  const close =
    page.alert || page.panel
      ? pageButton(say("Close"), "close")
      : button(say("Close"), { do: "dismiss" });
  /** @param {Event} event */
  const onCancel = (event) => {
    event.preventDefault();
    page.act(close);
  };
  /** @param {MouseEvent} event */
  const onClick = ({ target, currentTarget }) => {
    const isLink = target instanceof Element && target.closest("a");
    if (target === currentTarget || isLink) page.act(close);
  };
  return html`<dialog aria-label=${shown?.title ?? nothing} @cancel=${onCancel} @click=${onClick}>
    ${
      shown
        ? html`<div class="card">
            <div class="heading">
              <h2>${shown.title}</h2>
              ${action({ ...close, style: "icon", icon: "empty" }, page)}
            </div>
            ${blocks(shown.blocks, page)}
          </div>`
        : nothing
    }
  </dialog>`;
}
