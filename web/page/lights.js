// The lights that answer a ray, a proof or a win. Each light lies over the drawn page, takes no tap, and removes itself.
// Times are in milliseconds. With reduced motion, a light is a still ring, or nothing.

/** @typedef {{ x: number, y: number, width: number, height: number }} Spot By its centre. */

/** When the result answers at the port that was fired, and at a detour's far port. */
const [ANSWER, FAR_ANSWER] = [130, 260];
const [LID_OPENS, RAYS_RUN, STILL] = [260, 620, 700];
const EASE = "cubic-bezier(.2, .7, .3, 1)";

/** @type {Record<string, number>} The way into the box from each side, in degrees. */
const INWARD = { left: 0, top: 90, right: 180, bottom: 270 };

const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Set<Animation>} */
const running = new Set();

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(selector)];
/** @param {string} name */
const place = (name) => document.querySelector(`[data-port="${name}"], [data-cell="${name}"]`);

/** Leave the page as it is drawn. */
export function putOut() {
  for (const animation of running) animation.cancel();
  for (const layer of all(".lights, .reels")) layer.remove();
}

/**
 * @param {Element | null} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} delay
 * @param {number} duration
 * @param {KeyframeAnimationOptions} [more]
 */
function move(element, frames, delay, duration, more) {
  if (!element || calm.matches) return undefined;
  const timing = { delay, duration, easing: EASE, ...more };
  const animation = element.animate(frames, { fill: "backwards", ...timing });
  running.add(animation);
  animation.onfinish = animation.oncancel = () => running.delete(animation);
  return animation;
}

/**
 * @param {Element} parent
 * @param {string} classes
 */
function add(parent, classes) {
  const element = parent.appendChild(document.createElement("div"));
  element.className = classes;
  element.setAttribute("aria-hidden", "true");
  return element;
}

/** @param {Element} layer */
function removeWhenDone(layer) {
  const remove = () => layer.remove();
  const lights = layer.getAnimations({ subtree: true });
  if (lights.length) void Promise.allSettled(lights.map((own) => own.finished)).then(remove);
  else setTimeout(remove, STILL);
}

/** The lights of one moment, on a layer that covers `parent`. */
class Layer {
  /** @type {HTMLElement | undefined} It is added with the first light. */
  element;

  /** @param {Element} parent */
  constructor(parent) {
    this.frame = parent.getBoundingClientRect();
    this.parent = parent;
  }

  /**
   * Measure before adding lights, so that the page is laid out only once.
   * @param {Element} first
   * @param {Element} last
   * @returns {Spot}
   */
  spot(first, last = first) {
    const [{ left, top }, { right, bottom }] = [first, last].map((e) => e.getBoundingClientRect());
    const [x, y] = [(left + right) / 2 - this.frame.left, (top + bottom) / 2 - this.frame.top];
    return { x, y, width: right - left, height: bottom - top };
  }

  /**
   * @param {string} classes
   * @param {Spot} spot
   */
  put(classes, { x, y, width, height }, degrees = 0) {
    if (!this.element) {
      const element = (this.element = add(this.parent, "lights"));
      queueMicrotask(() => removeWhenDone(element));
    }
    const light = add(this.element, classes);
    light.style.cssText = `left: ${x - width / 2}px; top: ${y - height / 2}px;
      width: ${width}px; height: ${height}px; rotate: ${degrees}deg`;
    return light;
  }

  /**
   * A ring that spreads, or one that closes in if `to` is less than 1.
   * @param {string} classes
   * @param {Spot} spot
   * @param {number} delay
   */
  ring(classes, spot, delay, to = 1.9, duration = 520) {
    const light = this.put(`ring ${classes} ${calm.matches ? "still" : ""}`, spot);
    const scale = to < 1 ? ["1.9", `${to}`] : [".8", `${to}`];
    move(light, { scale, opacity: [1, 0.8, 0] }, delay, duration, { fill: "none" });
  }

  /**
   * A streak of light at a port. It goes no further than the mouth of the box.
   * @param {string} kind
   * @param {string} port
   * @param {Spot} spot
   * @param {number} delay
   */
  beam(kind, port, spot, delay, isLeaving = false) {
    const degrees = INWARD[port.split("-")[0]];
    const streak = this.put(`beam ${kind}`, spot, degrees + (isLeaving ? 180 : 0));
    const transform = ["translateX(-70%)", "translateX(45%)"];
    move(streak, { transform, opacity: [1, 1, 0] }, delay, 240, { fill: "none" });
    const glow = this.put(`mouth ${kind}`, spot, degrees);
    move(glow, { opacity: [0, 1, 0.5, 0] }, delay, 420, { easing: "ease-out" });
  }

  /**
   * @param {Spot} spot
   * @param {number} delay
   * @param {number} reach In widths of the spot.
   */
  sparks(spot, delay, count = 8, reach = 1) {
    for (let n = 0; n < count; n++) {
      const spark = this.put("spark", spot, (360 * (n + 0.5)) / count);
      const transform = ["translateX(30%)", `translateX(${(n % 2 ? 70 : 100) * reach}%)`];
      move(spark, { transform, opacity: [1, 1, 0] }, delay, 900, { fill: "none" });
    }
  }
}

function boardLayer() {
  const sheet = document.querySelector(".sheet");
  return sheet && new Layer(sheet);
}

/**
 * Nothing here depends on the hidden path: only on the ports and the result that are shown.
 * @param {string} port
 * @param {string} kind
 * @param {string} farPort
 */
export function fire(port, kind, farPort) {
  const [layer, near, far] = [boardLayer(), place(port), place(farPort)];
  if (!layer || !near || !far) return;
  const [entry, exit] = [layer.spot(near), layer.spot(far)];
  layer.beam("", port, entry, 0);
  if (kind === "hit") {
    layer.ring("hit square", entry, ANSWER, 0.7, 380);
  } else if (kind === "reflection") {
    layer.beam(kind, port, entry, ANSWER, true);
    layer.ring(kind, entry, ANSWER);
    layer.ring(kind, entry, FAR_ANSWER, 1.5, 390);
  } else {
    layer.ring(kind, entry, 0, 1.3);
    layer.beam(kind, farPort, exit, FAR_ANSWER, true);
    layer.ring(kind, exit, FAR_ANSWER, 2.2, 440);
  }
}

/** @param {string} name */
export function markAtom(name) {
  const [layer, cell] = [boardLayer(), place(name)];
  if (layer && cell && !calm.matches) layer.ring("", layer.spot(cell), 0, 1.35, 360);
}

/** All marked atoms answer alike, so that none is given away as the wrong one. */
export function refute() {
  const layer = boardLayer();
  if (!layer) return;
  for (const spot of all('.cell[data-mark="atom"]').map((cell) => layer.spot(cell))) {
    const ring = layer.put(`ring hit ${calm.matches ? "still" : ""}`, spot);
    const translate = ["0", "-14%", "12%", "-8%", "4%", "0"];
    move(ring, { translate, opacity: [1, 1, 1, 0] }, 0, 560, { easing: "linear" });
  }
}

/**
 * Spin each digit down to its place, on reels that lie over the true figure.
 * @param {string} figure
 */
export function rollCount(figure) {
  const strong = document.querySelector(".reading strong");
  const reading = strong?.closest(".reading");
  if (!strong || !reading || calm.matches) return undefined;
  if (!/^\d+(\D\d{2,3})*$/.test(figure)) return move(strong, { opacity: [0.2, 1] }, 0, 400);
  const { color, fontSize, fontWeight, letterSpacing } = getComputedStyle(strong);
  const reels = add(reading, "reels");
  const [to, from] = [strong, reels].map((element) => element.getBoundingClientRect());
  const translate = `${to.left - from.left}px ${to.top - from.top}px`;
  const [height, lineHeight] = [`${to.height}px`, `${to.height}px`];
  const look = { color, fontSize, fontWeight, letterSpacing, translate, height, lineHeight };
  Object.assign(reels.style, look);
  const duration = 420;
  [...figure].forEach((digit, n) => {
    const turns = /\D/.test(digit) ? 0 : Math.min(3 + n, 8);
    const above = Array.from({ length: turns }, (_, turn) => (Number(digit) + turn + 1) % 10);
    const reel = add(reels, "");
    reel.dataset.digits = [digit, ...above].join("\n");
    // The reels stop in turn, but their animations end as one, since each end costs a repaint.
    const offset = [0, 0.6 + (0.4 * (n + 1)) / figure.length, 1];
    const frames = { translate: [`0 ${-turns * to.height}px`, "0 0", "0 0"], offset, easing: EASE };
    if (turns) move(reel, frames, 0, duration, { easing: "linear" });
  });
  const hiding = move(strong, { opacity: [0, 0] }, 0, duration);
  const remove = () => reels.remove();
  hiding?.finished.then(remove, remove);
  return hiding;
}

/** Light runs once round the box, and each result answers it. */
export function prove() {
  const [layer, cells] = [boardLayer(), all(".cell")];
  if (!layer) return;
  const inside = layer.spot(cells[0], cells[cells.length - 1]);
  for (const spot of all(".port[data-result]").map((port) => layer.spot(port))) {
    const turn = Math.atan2(inside.x - spot.x, spot.y - inside.y) / (2 * Math.PI) + 0.5;
    layer.ring("gold", spot, 300 + 700 * turn);
  }
  const rim = layer.put(`rim ${calm.matches ? "still" : ""}`, inside);
  move(rim, { opacity: [0, 1, 1, 0] }, 250, 1500, { easing: "ease-in-out" });
  const textShadow = ["0 0 0 transparent", "0 0 14px currentColor", "0 0 0 transparent"];
  move(document.querySelector(".meter.proven .reading strong"), { textShadow }, 560, 1200);
}

/**
 * The lid slides apart, and the rays run their true paths.
 * @param {boolean} isWin
 */
export function openLid(isWin) {
  const [layer, cells] = [boardLayer(), all(".cell")];
  if (!layer || calm.matches) return;
  const inside = layer.spot(cells[0], cells[cells.length - 1]);
  const atoms = isWin ? all('.cell[data-mark="atom"]').map((cell) => layer.spot(cell)) : [];
  const cellSize = layer.spot(cells[0]).width;
  const lid = layer.put(`lid ${isWin ? "won" : ""}`, inside);
  lid.style.setProperty("--cell-size", `${cellSize}px`);
  move(lid, { opacity: [1, 1] }, 0, LID_OPENS + 700);
  for (const side of [-1, 1]) {
    const translate = ["0 0", `0 ${side * 110}%`];
    const leaf = add(lid, "leaf");
    move(leaf, { translate }, LID_OPENS, 700, { easing: "cubic-bezier(.6, 0, .3, 1)" });
  }
  const frames = { scale: ["0 1", "1 1", "1 14"], opacity: [1, 1, 0] };
  if (isWin) move(add(lid, "seam"), frames, 0, 2.4 * LID_OPENS, { easing: "ease-in-out" });
  atoms.forEach((spot, n) => layer.ring("", spot, RAYS_RUN + (400 * n) / atoms.length, 2));

  const lines = all(".box .trail polyline");
  const looks = lines.map((line) => {
    const { stroke, strokeWidth } = getComputedStyle(line);
    return { stroke: ["var(--flash)", stroke], strokeWidth: [".16px", strokeWidth] };
  });
  lines.forEach((line, n) => {
    const delay = RAYS_RUN + (500 * n) / lines.length;
    const drawn = { strokeDasharray: ["1 1.01", "1 1.01"], strokeDashoffset: [1.005, 0] };
    move(line, drawn, delay, 520, { easing: "ease-in-out" });
    if (isWin) move(line, looks[n], delay, 900, { easing: "ease-in" });
  });
}

/**
 * The seal is stamped on the result, and the figures follow. A proof lights the whole box.
 * @param {boolean} isGold
 * @param {number} delay
 */
export function stampVerdict(isGold, delay) {
  const [card, seal] = [".result", ".result .seal"].map((own) => document.querySelector(own));
  const [board, cells] = [boardLayer(), all(".cell")];
  if (!card || !seal || !board || calm.matches) return;
  const layer = new Layer(card);
  const [stamp, inside] = [layer.spot(seal), board.spot(cells[0], cells[cells.length - 1])];
  const atoms = all('.cell[data-mark="atom"]').map((cell) => board.spot(cell));
  const falling = { scale: [isGold ? "2.6" : "1.5", "1"], rotate: ["-40deg", "0deg"] };
  move(seal, { ...falling, opacity: [0, 1] }, delay - 200, 200, { easing: "ease-in" });
  const clipPath = ["inset(0 100% 0 0)", "inset(0)"];
  all(".result h2 + strong, .result dl > div").forEach((part, n) =>
    move(part, { clipPath }, delay + 130 * n, 420),
  );
  layer.ring(isGold ? "gold" : "", stamp, delay, isGold ? 3 : 1.6, 800);
  if (!isGold) return;
  move(card, { opacity: [0, 1] }, delay, 300, { pseudoElement: "::before" });
  layer.sparks(stamp, delay, 14, 1.7);
  atoms.forEach((spot, n) => board.sparks(spot, delay + (300 * n) / atoms.length));
  move(board.put("rim", inside), { opacity: [0, 1, 0.7, 0] }, delay, 1800, { easing: "ease-out" });
}
