// The build replaces this file with the views from `raybox.app.first_views`, by route.

/** @type {Record<string, import("./protocol.js").View>} */
export default {};
