// What leaves the page: shared text, the clipboard and downloads.

/** @import { Dialog, Sender } from "../protocol.js" */

/**
 * @param {Sender} action
 * @param {(text: string) => void} toast
 * @param {(dialog: Dialog) => void} show For a browser that neither shares nor copies.
 */
export async function sendText(action, toast, show) {
  const link = action.route && `${location.origin}${location.pathname}#/${action.route}`;
  const text = [action.text, link].filter(Boolean).join("\n");
  try {
    if (action.type === "share" && navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied");
  } catch {
    show({ title: "Copy this", blocks: [{ type: "text", text, style: "code" }] });
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
