// The one dialog: the menu, the list of keys, or a question from the page or the engine.

/** @import { Action, Dialog } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";
import { action, button, link, pageButton } from "./actions.js";
import { blocks } from "./blocks.js";

const KEYS = [
  ["Arrows, Home, End", "Move over cells and ports"],
  ["Enter, Space", "Fire from a port, follow a fired ray, or mark a cell"],
  ["A, E, U", "Mark as atom, empty or unsure"],
  ["P", "Make unsure marks atoms"],
  ["T", "Tick off a ray"],
  ["Z, Y", "Undo, redo"],
  ["L", "Lens"],
  ["H", "Hint, or its next slide"],
  ["M, Escape", "Do as the hint says, close it"],
  ["C", "Check"],
  ["?", "This list"],
];

/** @type {Record<string, Dialog>} */
const PANELS = {
  menu: {
    title: "Raybox",
    blocks: [
      {
        type: "actions",
        items: [link("Rules", "rules"), link("Settings", "settings")],
        style: "fill",
      },
      {
        type: "actions",
        items: [{ ...pageButton("Keyboard keys", "keys"), style: "keyboard" }],
        style: "fill",
      },
    ],
  },
  keys: {
    title: "Keys",
    blocks: [
      { type: "text", text: "Tab to the board first.", style: "quiet" },
      { type: "table", label: "Keys", head: ["Key", "What it does"], rows: KEYS },
    ],
  },
};

/** @type {(title: string, text: string, ...items: Action[]) => Dialog} */
const question = (title, text, ...items) => ({
  title,
  blocks: [
    { type: "text", text, style: "plain" },
    { type: "actions", items, style: "fill" },
  ],
});

export const RESTORE_OFFER = question(
  "Played before?",
  "This app has no progress yet. To bring yours, download a backup in the browser where you " +
    "played, and restore it here in Settings.",
  pageButton("Not now", "close"),
  { ...link("Restore a backup", "settings"), style: "primary" },
);

/** @param {string} name */
export const fileOffer = (name) =>
  question("Not saved yet", `Share ${name}, and choose “Save to Files” to keep it.`, {
    ...pageButton("Share the file", "share_file"),
    style: "primary",
  });

/** @param {string} why */
export const faultReport = (why) =>
  question(
    "That did not work",
    `It stopped the game’s engine, so it was left out. Your progress is safe. The cause: ${why}.`,
    pageButton("Go on", "close"),
  );

/** @param {Page} page */
export const dialogShown = (page) => page.alert ?? PANELS[page.panel] ?? page.view.dialog;

/** @param {Page} page */
export function dialog(page) {
  const shown = dialogShown(page);
  const close =
    page.alert || page.panel ? pageButton("Close", "close") : button("Close", { do: "dismiss" });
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
