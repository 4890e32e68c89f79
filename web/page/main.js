// Holds the page's one state, and connects the engine, storage, taps and the address bar to it.

/** @import { Action, Download, Intent, PageCommand, Reply, View } from "../protocol.js" */
/** @import { Controls, State } from "../types.js" */

import { dialogShown, faultReport, fileOffer, restoreOffer } from "../draw/dialogs.js";
import { enterHistory, watchPlace } from "../draw/in-view.js";
import { render } from "../draw/render.js";
import { firstLanguage, say, setRegion, withRegionalFigures } from "../draw/words.js";
import { toggleZoom } from "../draw/zoom.js";
import { Device } from "./device.js";
import { Early } from "./early.js";
import { Engine } from "./engine.js";
import { boardKeys, holdEnter, resultKeys } from "./keys.js";
import { build, canRun, locale } from "./launch.js";
import { isInstalled, isIos } from "./platform.js";
import { Previews } from "./previews.js";
import { sendFile, sendText } from "./sending.js";
import { LanguageChoice } from "./language-choice.js";
import { Saves } from "./storage.js";
import { listenForStrokes, withPaint } from "./strokes.js";
import { Taps } from "./taps.js";
import { drawUntranslated } from "./translation.js";
import { listenForWaking } from "./waking.js";

/** @type {Saves} */
const saves = new Saves(
  (key, text) => {
    engine.send({ do: "stored", key, text });
    todayAhead?.wake();
  },
  (key) => engine.isMerging(key),
);
/** Other tabs would write their own copies back, so they start afresh too. */
const erasing = new BroadcastChannel("raybox:erasing");
const previews = new Previews(`${build.id} ${locale}`, firstLanguage);
const currentRoute = () => location.hash.replace(/^#\/?/, "");

/** The route that the engine was last told of, so that a newer one is never written over. */
let knownRoute = currentRoute();
/** The route that the engine last answered for, where a restarted one begins. */
let answeredRoute = knownRoute;
/** Whether the engine holds a restore that storage refused. Nothing that it writes then is kept. */
let isEngineAhead = false;
let toastTimer = 0;
/** @type {Download | undefined} A file that needs another tap before it can be shared. */
let unsentFile;
/** @type {typeof import("./feedback.js") | undefined} */
let feedback;
/** @type {import("./today-ahead.js").TodayAhead | undefined} */
let todayAhead;

const startsEmpty = !saves.fault && !Object.keys(saves.everything()).length;

const [arrival] = performance.getEntriesByType("navigation");
const hasComeByLink = knownRoute.includes("/") && Reflect.get(arrival ?? {}, "type") === "navigate";
const playsHere = Object.keys(saves.everything()).some((key) => key.includes(":records"));
const early = new Early(knownRoute, (view, events, intent) => {
  engine.noteShown(intent);
  show({
    view: { ...view, ...previews.settings },
    events: [...state.events, ...events],
    effects: [],
  });
  update({ pending: engine.pending });
});

const device = new Device((next) => update({ device: next }));

/** @type {State} */
const state = {
  view: viewWhileLoading(),
  engine: { status: "loading", done: 0, why: "" },
  early,
  device: device.state,
  pending: [],
  stroke: null,
  lit: "",
  aimed: "",
  cursor: "",
  panel: "",
  storageFault: saves.fault,
  alert: isInstalled && startsEmpty ? restoreOffer() : null,
  toast: "",
  linkForApp: hasComeByLink && isIos && !isInstalled && !playsHere ? knownRoute : "",
  events: [],
};

const engine = new Engine({
  start: () => ({ ...startAt(answeredRoute), resume: state.view.game?.resume }),
  onReply,
  onRegion: (region) => {
    setRegion(region);
    update({ view: withRegionalFigures(state.view) });
  },
  onFault: (why) => update({ alert: faultReport(why) }),
  onSaved: () => build.hasServiceWorker && device.prepareOffline(),
  onDownloadFault: offerUpdateIfOutdated,
  onChange: update,
});

const languageChoice = new LanguageChoice(
  (intent) => engine.send(intent),
  async () =>
    toast(
      (await offerUpdateIfOutdated())
        ? say("That language needs the new version of Raybox.")
        : say("That language did not download. Check your connection."),
    ),
);

const taps = new Taps();

/** @type {Controls} */
const controls = {
  act,
  send,
  update,
  tap: activate,
  key: (event, board) => boardKeys(event, board, { ...state, ...controls }),
};

document.addEventListener("keydown", resultKeys);

/** @type {Record<PageCommand, () => void>} What the page does by itself, with no engine. */
const commands = {
  retry: () => engine.retry(),
  update: () => device.offline?.applyUpdate(),
  install: () => device.install(),
  print: () => window.print(),
  keys: () => update({ panel: "keys" }),
  menu: () => update({ panel: "menu" }),
  close: () => update({ panel: "", alert: null }),
  stay: () => update({ linkForApp: "" }),
  shoot: () => activate(state.aimed),
  zoom: () => state.view.stage && toggleZoom(state.view.stage.board, { ...state, ...controls }),
  share_file: () => {
    commands.close();
    if (unsentFile) void saveFile(unsentFile);
  },
};

/**
 * @param {string} route
 * @returns {import("../protocol.js").Start}
 */
function startAt(route) {
  const [{ languages }, { catalogue }] = [build, languageChoice];
  return { do: "start", route, store: saves.everything(), languages, catalogue };
}

/** @param {Partial<State>} change */
function update(change) {
  Object.assign(state, change);
  const view = withPaint(state.view, [...state.pending, state.stroke]);
  drawUntranslated(() => render({ ...state, ...controls, view }));
  taps.noteScene(scene());
  const { events } = state;
  state.events = [];
  feedback?.play({ view: state.view, events });
}

/** A name for what is on screen. It changes whenever something else has come up instead. */
function scene() {
  const { route, game, stage } = state.view;
  const dialog = dialogShown({ ...state, ...controls });
  return [route, game?.boardId, game?.status, dialog?.title, stage?.tools.length].join();
}

/** @param {string} text */
function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => update({ toast: "" }), 5000);
  update({ toast: text });
}

/** @returns {Promise<boolean | undefined>} Whether a newer build is why a download failed. */
async function offerUpdateIfOutdated() {
  return (await device.loadOffline())?.offerUpdateIfOutdated();
}

/** @param {Download} file */
async function saveFile(file) {
  const outcome = await sendFile(file);
  unsentFile = outcome === "refused" ? file : undefined;
  if (outcome === "refused") update({ alert: fileOffer(file.name) });
  if (outcome === "cancelled") toast(say("The file was not saved"));
  if (outcome === "sent" && file.onSaved) engine.send(file.onSaved);
}

/** @returns {View} */
function viewWhileLoading() {
  return previews.find(knownRoute, Object.keys(saves.everything()).length > 0);
}

/** @param {() => void} paint If it throws, a kept view is damaged: start again without them. */
function tryOut(paint) {
  try {
    paint();
  } catch (error) {
    if (!previews.kept.length) throw error;
    previews.eraseForGood();
    state.view = viewWhileLoading(); // The page may draw again before it reloads.
    location.reload();
  }
}

/** @param {Intent} intent */
function send(intent) {
  taps.note(intent);
  Object.assign(state, { panel: "", aimed: "", lit: intent.do === "fire" ? intent.port : "" });
  const own = { ...intent }; // A button sends one object each time, and each is followed apart.
  early.follow(own);
  engine.send(own, state.view.game?.boardId);
}

/** @param {Action} action */
function act(action) {
  if (action.disabled) return;
  if (action.type === "button") send(action.intent);
  else if (action.type === "page_button") commands[action.command]();
  else if (action.type !== "link") {
    void sendText(action, toast, (alert) => update({ alert }));
    if (action.onSent) engine.send({ ...action.onSent });
  }
}

/** @param {string} place A port's name or a cell's. */
function activate(place) {
  const board = state.view.stage?.board;
  if (!place.includes("-")) return send({ do: "mark", cell: place });
  const isAiming = state.view.aim === "on" || taps.isOnSmallTarget;
  const mustAim = isAiming && board?.raysCost && !board.known[place];
  if (mustAim && state.aimed !== place)
    update({ aimed: place, isAimSmall: taps.isOnSmallTarget && !state.zoom });
  else send({ do: "fire", port: place });
}

/**
 * @param {Reply} reply
 * @param {Intent | undefined} intent What it answers, unless it comes from background work.
 */
function onReply({ view, events, effects }, intent) {
  if (intent?.do === "start") isEngineAhead = false;
  if (isEngineAhead) return;
  const write = effects.find((own) => own.effect === "write");
  if (write && !saves.write(write.changes, write.allOrNothing)) {
    const text = say("This browser has no room for that backup. Nothing was changed.");
    isEngineAhead = true;
    engine.send(startAt(view.route));
    return update({
      alert: { title: say("Not restored"), blocks: [{ type: "text", text, style: "plain" }] },
    });
  }
  todayAhead?.hear({ view, events, effects }, intent);
  void languageChoice.follow(view, intent?.do);
  answeredRoute = view.route;
  early.stop();
  // In a match, the cell that was touched last is one of the hider's atoms.
  if (events.some((own) => own.event === "opened" && !own.keepsPlace))
    Object.assign(state, { lit: "", aimed: "", cursor: "" });
  if (events.some(({ event }) => ["won", "lost", "revealed"].includes(event))) {
    state.zoom = undefined;
    holdEnter();
  }
  if (events.some(({ event }) => event === "erased")) {
    previews.kept = [];
    erasing.postMessage("");
  }
  for (const effect of effects) {
    if (effect.effect === "download") void saveFile(effect);
    if (effect.effect === "send") act(effect.action);
  }
  if (!engine.isBehind) show({ view, events, effects });
}

/** @param {Reply} reply */
function show({ view, events, effects }) {
  if (currentRoute() !== knownRoute) return;
  if (view.route !== knownRoute) {
    const isNewPage = effects.some(({ effect }) => effect === "push_route");
    history[isNewPage ? "pushState" : "replaceState"](
      isNewPage ? null : history.state,
      "",
      `#/${view.route}`,
    );
    if (isNewPage) enterHistory();
    knownRoute = currentRoute();
  }
  previews.keep(view);
  if (events.some(({ event }) => event === "won")) device.askToPersist();
  Object.assign(state, { view, events, storageFault: saves.fault });
}

function onRouteChange() {
  knownRoute = currentRoute();
  Object.assign(state, { panel: "", lit: "", aimed: "", cursor: "", stroke: null, toast: "" });
  state.linkForApp = "";
  if (state.engine.status !== "ready")
    Object.assign(state, {
      view: viewWhileLoading(),
      events: [{ event: "opened", keepsPlace: false }],
    });
  send({ do: "open", route: knownRoute });
}

/** Load lights, sounds and vibration. They are optional, so a failed download is ignored. */
async function loadFeedback() {
  feedback = await import("./feedback.js").catch(() => undefined);
  feedback?.play(state);
}

/** Load the code that paints Today early. If that fails, Today waits for the engine. */
async function loadTodayAhead() {
  const repaint = () => tryOut(() => update({ view: viewWhileLoading() }));
  const own = await import("./today-ahead.js").catch(() => undefined);
  todayAhead = own && new own.TodayAhead({ state, saves, previews, engine, repaint });
}

/** The engine's first answer must be in the player's language, so it starts once that has come. */
async function start() {
  const words = firstLanguage === "en" ? undefined : languageChoice.fetch(firstLanguage);
  void early.load(words);
  if (words) {
    tryOut(() => update({}));
    await words.catch(() => {}); // The engine then starts in English, and the page asks again.
  }
  tryOut(() => engine.start());
}

function wake() {
  saves.catchUp();
  engine.send({ do: "wake" });
  todayAhead?.wake();
}

function tick() {
  const isTimed = state.engine.status === "ready" && state.view.game?.isTicking;
  if (isTimed && !state.pending.length) engine.send({ do: "wake" });
}

if (canRun) {
  watchPlace();
  void start();
  void loadTodayAhead();
  requestAnimationFrame(() => {
    setTimeout(loadFeedback);
    setTimeout(() => device.loadOffline());
  });
  window.addEventListener("hashchange", onRouteChange);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => update({}));
  visualViewport?.addEventListener("resize", () => {
    const isPinched = (visualViewport?.scale ?? 1) > 1.05;
    if (isPinched !== Boolean(state.isPinched)) update({ isPinched });
  });
  window.addEventListener("online", () => languageChoice.follow(state.view, "online"));
  erasing.onmessage = () => {
    previews.eraseForGood();
    location.reload();
  };
  listenForStrokes(state, controls, taps);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) device.lookForUpdate();
  });
  listenForWaking(wake, tick);
}
