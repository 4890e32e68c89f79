// What leaves the page: shared text, the clipboard and files.

/** @import { Dialog, Download, Sender } from "../protocol.js" */

import { say } from "../draw/words.js";
import { canShareText, isApple, isInstalled } from "./platform.js";

/**
 * @param {Sender} action
 * @param {(text: string) => void} toast
 * @param {(dialog: Dialog) => void} show For a browser that neither shares nor copies.
 */
export async function sendText(action, toast, show) {
  const link = action.route && `${location.origin}${location.pathname}#/${action.route}`;
  const text = [action.text, link].filter(Boolean).join("\n");
  try {
    if (action.type === "share" && canShareText) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    toast(say("Copied, ready to paste"));
  } catch {
    show({ title: say("Copy this"), blocks: [{ type: "text", text, style: "code" }] });
  }
}

/**
 * In an app installed on an Apple device a download may fail in silence, so there it is shared.
 * @param {Download} download
 * @returns {Promise<"sent" | "cancelled" | "refused">} A share is refused if it comes too long
 *   after the tap that asked for it.
 */
export async function sendFile({ name, text }) {
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const files = [new File([text], name, { type })];
  if (isApple && isInstalled && navigator.canShare?.({ files })) {
    return navigator.share({ files }).then(
      () => "sent",
      (error) => (error.name === "AbortError" ? "cancelled" : "refused"),
    );
  }
  const href = URL.createObjectURL(files[0]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "sent";
}
