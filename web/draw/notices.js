// What the page has to say about itself: the engine, storage, offline play and updates.

/** @import { BackupAdvice, Notice } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";
import { isApple, isInstalled } from "../page/platform.js";
import { action, actions, button, pageButton } from "./actions.js";

const OFFLINE = {
  no: "",
  saving: "Saving for offline play…",
  ready: "Ready to play offline",
  failed: "Not saved for offline play yet",
};
const STORAGE = { full: "Storage is full", refused: "This browser refuses storage" };
const SAVE = button("Save a backup file", { do: "backup" });
const INSTALL = pageButton("Install Raybox", "install");
const APPLE_ADVICE =
  "An installed Raybox keeps it longer, but starts empty. Save a backup first, then restore it in the app.";
const APPLE_INSTALLING =
  "Safari clears a site’s storage after a week without a visit. To install Raybox, choose Share, " +
  "then Add to Home Screen or Add to Dock. Your progress moves there only through a backup.";
const ADVICE = isInstalled
  ? "Keep a backup."
  : isApple
    ? APPLE_ADVICE
    : "Install Raybox, or keep a backup.";

/** @param {Page} page */
export function notices(page) {
  const { engine, storageFault, view } = page;
  const items = [...view.notices];
  if (storageFault) {
    const text = `${STORAGE[storageFault]}: you can play on, but progress is not saved.`;
    items.unshift({ id: "storage", text, actions: [SAVE] });
  }
  if (engine.status === "failed") {
    items.unshift({ id: "engine", text: engine.why, actions: [pageButton("Retry", "retry")] });
  }
  return [...items.map((item) => notice(item, "alert", page)), appOffer(page)];
}

/**
 * iOS opens every link in the browser, which shares no progress with the installed app.
 * @param {Page} page
 */
function appOffer(page) {
  if (!page.linkForApp) return nothing;
  const text = "Raybox on your Home Screen? Paste this link there: Play, Open a board.";
  /** @type {Notice["actions"]} */
  const ways = [
    { type: "copy", label: "Copy it", text: "", route: page.linkForApp },
    { ...pageButton("Stay here", "stay"), style: "icon", icon: "empty" },
  ];
  return notice({ id: "app", text, actions: ways }, "status", page);
}

/**
 * It can wait, so it stands below the game and never moves it.
 * @param {Page} page
 */
export function updateOffer(page) {
  if (!page.device.hasUpdate) return nothing;
  const text = "A new version is ready. It starts on your next visit, and your game is kept.";
  return notice(
    { id: "update", text, actions: [pageButton("Update now", "update")] },
    "status",
    page,
  );
}

/**
 * @param {BackupAdvice} block
 * @param {Page} page
 */
export function backupAdvice(block, page) {
  if (page.device.isPersistent) return nothing;
  const ways = page.device.canInstall ? [INSTALL, ...block.actions] : block.actions;
  const text = `This browser may clear your progress. ${ADVICE}`;
  return notice({ id: "evict", text, actions: ways }, "status", page);
}

/**
 * @param {Notice} item
 * @param {"alert" | "status"} role
 * @param {Page} page
 */
function notice(item, role, page) {
  return html`<div class="notice ${role}" role=${role} data-notice=${item.id}>
    <p>${item.text}</p>
    ${actions(item.actions, page)}
  </div>`;
}

/** @param {Page} page */
export const offlineWords = (page) => OFFLINE[page.device.offline];

/** @param {Page} page */
export function deviceFacts(page) {
  const { device } = page;
  return html`<p>${offlineWords(page) || "Offline play needs a secure (https) address"}.</p>
    <p>
      ${
        device.isPersistent
          ? "This browser has promised to keep your progress."
          : `This browser may clear your progress. ${ADVICE}`
      }
    </p>
    ${isApple && !isInstalled ? html`<p>${APPLE_INSTALLING}</p>` : nothing}
    <div class="actions">
      ${device.canInstall ? action(INSTALL, page) : nothing}
      <a class="action" href="licences.txt">Third-party licences</a>
    </div>`;
}
