// What the page has to say about itself: the engine, storage, offline play and updates.

/** @import { BackupAdvice, Notice } from "../protocol.js" */
/** @import { Page } from "../types.js" */

import { html, nothing } from "../lit.js";
import { isApple, isInstalled } from "../page/platform.js";
import { action, actions, button, pageButton } from "./actions.js";
import { say } from "./words.js";

const install = () => pageButton(say("Install Raybox"), "install");

function storageRisk() {
  if (isInstalled) return say("This browser may clear your progress. Keep a backup.");
  return isApple
    ? say(
        "This browser may clear your progress. An installed Raybox keeps it longer, but starts " +
          "empty. Save a backup first, then restore it in the app.",
      )
    : say("This browser may clear your progress. Install Raybox, or keep a backup.");
}

const appleInstalling = () =>
  say(
    "Safari clears a site’s storage after a week without a visit. To install Raybox, choose Share, " +
      "then Add to Home Screen or Add to Dock. Your progress moves there only through a backup.",
  );

/** @param {Page} page */
export function notices(page) {
  const { engine, storageFault, view } = page;
  const items = [...view.notices];
  if (storageFault) {
    const text =
      storageFault === "full"
        ? say("Storage is full: you can play on, but progress is not saved.")
        : say("This browser refuses storage: you can play on, but progress is not saved.");
    items.unshift({
      id: "storage",
      text,
      actions: [button(say("Save a backup file"), { do: "backup" })],
    });
  }
  if (engine.status === "failed") {
    items.unshift({ id: "engine", text: engine.why, actions: [pageButton(say("Retry"), "retry")] });
  }
  return [...items.map((item) => notice(item, "alert", page)), appOffer(page)];
}

/**
 * iOS opens every link in the browser, which shares no progress with the installed app.
 * @param {Page} page
 */
function appOffer(page) {
  if (!page.linkForApp) return nothing;
  const text = say("Raybox on your Home Screen? Paste this link there: Play, Friends.");
  /** @type {Notice["actions"]} */
  const ways = [
    { type: "copy", id: "copy", label: say("Copy it"), text: "", route: page.linkForApp },
    { ...pageButton(say("Stay here"), "stay"), style: "icon", icon: "empty" },
  ];
  return notice({ id: "app", text, actions: ways }, "status", page);
}

/**
 * The offer of an update is not urgent, so it goes below the game and never moves it.
 * @param {Page} page
 */
export function updateOffer(page) {
  if (!page.device.hasUpdate) return nothing;
  const text = say("A new version is ready. It starts on your next visit, and your game is kept.");
  return notice(
    { id: "update", text, actions: [pageButton(say("Update now"), "update")] },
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
  const ways = page.device.canInstall ? [install(), ...block.actions] : block.actions;
  return notice({ id: "evict", text: storageRisk(), actions: ways }, "status", page);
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
export const offlineWords = (page) =>
  ({
    no: "",
    saving: say("Saving for offline play…"),
    ready: say("Ready to play offline"),
    failed: say("Not saved for offline play yet"),
  })[page.device.offline];

/** @param {Page} page */
export function deviceFacts(page) {
  const { device } = page;
  const unsaved = navigator.serviceWorker
    ? say("Not saved for offline play yet")
    : say("Offline play needs a secure (https) address");
  const cause = offlineWords(page) || unsaved;
  return html`<p>${say("{cause}.", { cause })}</p>
    <p>
      ${
        device.isPersistent
          ? say("This browser has promised to keep your progress.")
          : storageRisk()
      }
    </p>
    ${isApple && !isInstalled ? html`<p>${appleInstalling()}</p>` : nothing}
    <div class="actions">
      ${device.canInstall ? action(install(), page) : nothing}
      <a class="action" href="licences.txt">${say("Third-party licences")}</a>
    </div>`;
}
