// Which language the engine speaks: the one chosen in Settings, or else the browser's, which
// guard.js has worked out. Until a language has come, the one before it stays.

/** @import { Intent } from "../protocol.js" */

import { catalogues, firstLanguage } from "../draw/words.js";
import { build } from "./launch.js";

export class Speaking {
  /** For the engine. It is empty for English. */
  catalogue = "";
  #asked = firstLanguage;
  #send;
  #onFault;

  /**
   * @param {(intent: Intent) => void} send
   * @param {() => void} onFault A language did not download.
   */
  constructor(send, onFault) {
    this.#send = send;
    this.#onFault = onFault;
  }

  /** @param {string} code Any but English. */
  async fetch(code) {
    const file = await (await import("./language.js")).fetchLanguage(code);
    Object.assign((catalogues[code] ??= {}), file.words);
    if (code === this.#asked) this.catalogue = file.catalogue;
  }

  /**
   * @param {import("../protocol.js").View} view The engine's latest.
   * @param {boolean} mayRetry Whether to ask again for a language that did not come.
   */
  async follow({ language, languageChoice }, mayRetry) {
    const { systemLanguage = "en" } = document.documentElement.dataset;
    const code = Object.hasOwn(build.languages, languageChoice) ? languageChoice : systemLanguage;
    if (code === this.#asked && !(mayRetry && code !== language)) return;
    this.#asked = code;
    try {
      if (code === "en") this.catalogue = "";
      else await this.fetch(code);
      if (code === this.#asked) this.#send({ do: "speak", catalogue: this.catalogue });
    } catch {
      this.#onFault();
    }
  }
}
