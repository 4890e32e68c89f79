// The moments at which an open page is hidden or shown, or its date may have changed.

/** Timers stand still while a device sleeps, and its clock or time zone may be set at any time. */
const LONGEST_WAIT_MS = 60_000;
const AFTER_MIDNIGHT_MS = 1000;

/** @param {() => void} wake */
export function listenForWaking(wake) {
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("focus", wake);
  window.addEventListener("pageshow", ({ persisted }) => persisted && wake());
  watchDate(wake);
}

/** @param {() => void} onNewDate */
function watchDate(onNewDate) {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const wait = Math.min(midnight.getTime() - now.getTime() + AFTER_MIDNIGHT_MS, LONGEST_WAIT_MS);
  const today = now.toDateString();
  setTimeout(() => {
    watchDate(onNewDate);
    if (new Date().toDateString() !== today) onNewDate();
  }, wait);
}
