// Offline play, updates, installing and lasting storage: the page's end of the service worker.

/** @import { Device as DeviceState } from "../types.js" */

export class Device {
  /** @type {DeviceState} */
  #state = { offline: "no", hasUpdate: false, isPersistent: false, canInstall: false };
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** @type {(Event & { prompt?: () => void }) | null} */
  #installOffer = null;
  #hasAskedToPersist = false;
  #openedWithUpdate = false;
  #isUntouched = true;
  #onChange;

  /** @param {(state: DeviceState) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    window.addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#installOffer = event;
      this.#set({ canInstall: true });
    });
    for (const kind of ["pointerdown", "keydown", "click"])
      window.addEventListener(kind, () => (this.#isUntouched = false), true);
    window.addEventListener("online", () => this.lookForUpdate());
  }

  /** Call this once the engine has its files. They are in the cache, so none downloads twice. */
  async prepareOffline() {
    if (!navigator.serviceWorker || ["saving", "ready"].includes(this.#state.offline)) return;
    try {
      if (!navigator.serviceWorker.controller) this.#set({ offline: "saving" });
      const existing = await navigator.serviceWorker.getRegistration();
      const isOurs = existing?.active && existing.scope === new URL(".", location.href).href;
      const registration = isOurs ? existing : await navigator.serviceWorker.register("sw.js");
      this.#registration = registration;
      const follow = () => {
        this.#set({ hasUpdate: Boolean(registration.waiting && registration.active) });
        registration.installing?.addEventListener("statechange", follow);
        registration.waiting?.addEventListener("statechange", follow);
      };
      registration.onupdatefound = follow;
      follow();
      if (isOurs) this.lookForUpdate();
      this.#set({ offline: (await isComplete(registration)) ? "ready" : "failed" });
      // No sooner: Chromium stalls a takeover while requests still go through the old worker.
      if (isOurs && this.#openedWithUpdate && this.#isUntouched)
        this.applyUpdate(() => this.#isUntouched);
      this.#set({ isPersistent: await navigator.storage.persisted() });
      // Firefox asks the player, so there it waits until there is a result worth keeping.
      if (!("MozAppearance" in document.documentElement.style)) await this.askToPersist();
    } catch {
      if (this.#state.offline !== "ready") this.#set({ offline: "failed" });
    }
  }

  /** If saving for offline play has failed, this also tries it again. */
  lookForUpdate() {
    if (this.#state.offline === "failed") void this.prepareOffline();
    this.#registration?.update().catch(() => {}); // Offline, there is nothing to find.
  }

  /** An update that waits as the page opens is applied, unless the player has begun by then. */
  async noteWaitingUpdate() {
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
    this.#openedWithUpdate = Boolean(registration?.waiting);
  }

  /** @param {() => boolean} [mayReload] Asked once the new version has taken over. */
  applyUpdate(mayReload = () => true) {
    const waiting = this.#registration?.waiting;
    if (!waiting) return void (mayReload() && location.reload());
    waiting.addEventListener("statechange", () => {
      if (waiting.state === "activated" && mayReload()) location.reload();
    });
    waiting.postMessage("activate");
  }

  install() {
    this.#installOffer?.prompt?.();
    this.#set({ canInstall: false });
  }

  async askToPersist() {
    if (this.#hasAskedToPersist || !navigator.storage?.persist) return;
    this.#hasAskedToPersist = true;
    this.#set({ isPersistent: await navigator.storage.persist().catch(() => false) });
  }

  /** @param {Partial<DeviceState>} change */
  #set(change) {
    this.#onChange((this.#state = { ...this.#state, ...change }));
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<boolean>} Whether every file is in the cache.
 */
function isComplete(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    const ask = () => {
      if (!worker || worker.state === "redundant") resolve(false);
      else if (worker.state === "activated") worker.postMessage("complete", [port2]);
      else worker.addEventListener("statechange", ask, { once: true });
    };
    ask();
  });
}
