// The build replaces this file with the views from `raybox.app.prebuilt`, by route.

/** @type {Record<string, string>} Each is JSON, so that only the one needed is parsed. */
export default {};

/** @type {string[]} A route that starts with one of these names leads to a board. */
export const modes = [];
