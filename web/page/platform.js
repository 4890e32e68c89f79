// What kind of device this is, where no test of a feature can tell.

const { userAgent, maxTouchPoints } = navigator;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos =
  /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);

/** An app installed from these browsers shares no storage with them. */
export const isApple = isIos || /Macintosh.*Version\/.*Safari/.test(userAgent);

export const isInstalled =
  Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;

/** A desktop browser may have the call, but nothing to shake. Firefox has it, and does nothing. */
export const canVibrate =
  "vibrate" in navigator &&
  matchMedia("(any-pointer: coarse)").matches &&
  !userAgent.includes("Firefox/");

/** A Mac's share sheet may have no Copy, so where there is a mouse, text is copied instead. */
export const canShareText = "share" in navigator && !matchMedia("(pointer: fine)").matches;
