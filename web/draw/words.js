// The page's own few words. Babel finds them by the names `say` and `sayAs`, and they share one
// catalogue with the engine's. They must be there before the engine is, so they come in the page.

/** @type {Record<string, string>} By gettext's keys. A message that is missing stays English. */
const catalogue = JSON.parse(document.getElementById("words")?.textContent ?? "");

/**
 * One whole message, with a value for each `{name}` in it.
 * @param {string} text
 * @param {Record<string, string | number>} [fields]
 */
export function say(text, fields) {
  const own = catalogue[text] ?? text;
  return fields ? own.replace(/\{(\w+)\}/g, (_, name) => `${fields[name]}`) : own;
}

/**
 * A message whose English has several meanings.
 * @param {string} context It tells a translator which.
 * @param {string} text
 */
export const sayAs = (context, text) => catalogue[`${context}\x04${text}`] ?? text;
