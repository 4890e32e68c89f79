// A small synthesiser. Every note is from one pentatonic scale, so sounds that overlap agree.

/**
 * @typedef {[step: number, start: number, length: number, loudness: number]} Tone
 * The step is counted up the scale from its root, and times are in seconds.
 */

const ROOT_HZ = 293.66;
const SEMITONES = [0, 2, 4, 7, 9];
const VOLUME = 0.11;
const ATTACK = 0.008;
/** An open speaker uses the processor even in silence. The longest sound is over by then. */
const IDLE_MS = 5000;
/** A note that cannot start within this time is left out, and not played late. */
const LATE_MS = 250;
/** A speaker that is slow to wake, as a wireless one is, has started by then. */
const STUCK_MS = 1000;

/** Like a struck bar: each overtone's ratio, its level, and its share of the note's length. */
const OVERTONES = [
  [1, 1, 1],
  [2, 0.28, 0.6],
  [4, 0.07, 0.3],
];

/** @type {(steps: number[], gap: number, length: number, loudness: number) => Tone[]} */
const run = (steps, gap, length, loudness) =>
  steps.map((step, n) => [step, n * gap, length, loudness]);

/** @type {Tone} Light enters a port. */
const ENTER = [5, 0, 0.2, 0.45];

/** @satisfies {Record<string, Tone[]>} */
export const SOUNDS = {
  hit: [ENTER, [0, 0.13, 0.3, 0.8], [-5, 0.13, 0.4, 0.9]],
  reflection: [ENTER, [8, 0.13, 0.25, 0.6], [5, 0.24, 0.6, 0.7]],
  detour: [ENTER, [7, 0.13, 0.25, 0.4], [9, 0.26, 0.7, 0.7]],
  atom: run([3], 0, 0.3, 0.7),
  pencil: run([6], 0, 0.1, 0.35),
  erase: run([1], 0, 0.1, 0.35),
  proof: run([5, 7, 8, 10], 0.08, 1.1, 0.55),
  wrong: run([0, -1], 0.13, 0.35, 0.7),
  lost: run([4, 2, -1], 0.2, 0.9, 0.6),
  lid: run([-5, -2, 0, 2, 3, 5], 0.13, 0.9, 0.55),
  guessed: run([5, 8], 0.11, 1.1, 0.6),
  proven: [...run([-5, 0, 3], 0, 2.2, 0.55), ...run([7, 8, 10, 12, 13], 0.085, 1.6, 0.45)],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/**
 * @param {BaseAudioContext} audio
 * @param {Sound} sound
 */
export function schedule(audio, sound) {
  const now = audio.currentTime + 0.01;
  for (const [step, start, length, loudness] of SOUNDS[sound]) {
    const octave = Math.floor(step / SEMITONES.length);
    const pitch = ROOT_HZ * 2 ** (octave + SEMITONES[step - octave * SEMITONES.length] / 12);
    for (const [ratio, level, share] of OVERTONES) {
      const wave = new OscillatorNode(audio, { frequency: pitch * ratio });
      const envelope = new GainNode(audio, { gain: 0 });
      const [from, to] = [now + start, now + start + length * share];
      envelope.gain
        .setValueAtTime(0, from)
        .linearRampToValueAtTime(VOLUME * loudness * level, from + ATTACK)
        .exponentialRampToValueAtTime(0.0001, to);
      wave.connect(envelope).connect(audio.destination);
      wave.start(from);
      wave.stop(to);
    }
  }
}

export class Speaker {
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {{ at: number, audioTime: number } | undefined} When it was woken, by both clocks. */
  #woken;
  #timer = 0;

  /** Finding the device holds up the page, so it is done ahead of any tap. Nothing starts yet. */
  prepare() {
    if (this.#audio || !window.AudioContext) return;
    this.#audio = new AudioContext();
    this.#sleep();
  }

  /** Call this on a gesture. Left alone, the speaker goes back to sleep, to spare the battery. */
  wake() {
    if (!this.#audio) return;
    if (this.#isStuck()) {
      this.#audio.close().catch(staySilent);
      [this.#audio, this.#woken] = [new AudioContext(), undefined];
    }
    const audioTime = this.#audio.currentTime;
    if (audioTime !== this.#woken?.audioTime) this.#woken = { at: performance.now(), audioTime };
    this.#audio.resume().catch(staySilent);
    this.#putOffSleep();
  }

  #putOffSleep() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#sleep(), IDLE_MS);
  }

  /**
   * After a call or a switch of app, iOS may leave a context interrupted, or running with its clock
   * stopped, and only a new one plays (https://github.com/cwilso/metronome/issues/25).
   */
  #isStuck() {
    if (String(this.#audio?.state) === "interrupted") return true;
    const woken = this.#woken;
    if (!woken || woken.audioTime !== this.#audio?.currentTime) return false;
    return performance.now() - woken.at > STUCK_MS;
  }

  #sleep() {
    this.#woken = undefined;
    this.#audio?.suspend().catch(staySilent);
  }

  /** @param {Sound} sound */
  play(sound) {
    const [audio, due] = [this.#audio, performance.now()];
    if (!audio || !this.#woken) return;
    this.#putOffSleep();
    const start = () => {
      const isInTime = performance.now() - due < LATE_MS;
      if (isInTime && audio.state === "running") schedule(audio, sound);
    };
    if (audio.state === "running") start();
    else audio.resume().then(start, staySilent);
  }
}

/** A device may have nothing to play on. */
function staySilent() {}
