// The moments at which an open page is hidden or shown, its date may have changed, or a
// timed game is a second older.

/** Timers stand still while a device sleeps, and its clock or time zone may be set at any time. */
const LONGEST_WAIT_MS = 60_000;
const AFTER_MIDNIGHT_MS = 1000;
const TICK_MS = 1000;

/** @param {() => void} wake */
export function listenForWaking(wake) {
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("focus", wake);
  window.addEventListener("pageshow", ({ persisted }) => persisted && wake());
  watchDate(wake);
}

/** @type {number | undefined} */
let ticker;

/**
 * Call `wake` every second for as long as the game is timed and the page can be seen.
 * @param {boolean} isTicking
 * @param {() => void} wake
 */
export function keepTicking(isTicking, wake) {
  if (isTicking) {
    ticker ??= window.setInterval(() => document.hidden || wake(), TICK_MS);
  } else {
    clearInterval(ticker);
    ticker = undefined;
  }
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
