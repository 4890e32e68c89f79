// The parts of lit-html that the page uses.

export { html, nothing, render, svg } from "lit-html";
export { guard } from "lit-html/directives/guard.js";
export { keyed } from "lit-html/directives/keyed.js";
