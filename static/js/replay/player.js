// Where the replay is, and moving it: seeking, stepping, playing and pausing.

import { pause, playOut } from "./motion.js";

const REST_MS = 900;

/**
 * `round` is where the replay is going, and `shown` the last round that was played out in full.
 * It sends "move" and "shown" when those change, "playing" when that does, and "problem".
 */
export class Player extends EventTarget {
  playing = false;
  speed = 1;
  #frames;
  #table;
  #frame;
  #move = new AbortController();

  constructor(frames, table, round) {
    super();
    this.#frames = frames;
    this.#table = table;
    this.round = this.shown = round;
  }

  /** Stop playing and go to a round. */
  seek(number, { animate = false } = {}) {
    this.#setPlaying(false);
    return this.#go(number, animate);
  }

  /** Go one round on, playing it out. */
  step() {
    return this.seek(this.round + 1, { animate: this.round < this.#frames.last });
  }

  async nextWar() {
    const frame = await this.#frames.at(this.round).catch(() => this.#fail());
    if (frame?.next_war) await this.seek(frame.next_war, { animate: true });
  }

  async toggle() {
    if (this.playing) return this.seek(this.round);
    this.#setPlaying(true);
    if (this.round === this.#frames.last && !(await this.#go(0, false))) return;
    while (await this.#go(this.round + 1, true)) {
      if (this.round === this.#frames.last) return this.#setPlaying(false);
      const { signal } = this.#move;
      await pause(REST_MS / this.speed);
      if (signal.aborted) return;
    }
  }

  /** Show a round. Resolves to false if another move overtook this one, or it failed. */
  async #go(number, animate) {
    this.#move.abort();
    const { signal } = (this.#move = new AbortController());
    this.round = Math.max(0, Math.min(number, this.#frames.last));
    this.dispatchEvent(new Event("move"));
    try {
      const frame = await this.#frames.at(this.round);
      const previous = animate && (await this.#frames.at(frame.number - 1));
      signal.throwIfAborted();
      this.#frame = frame;
      if (previous) await playOut(this.#table, frame, previous, this.speed, signal);
      this.#show(frame);
      return true;
    } catch {
      if (!signal.aborted) this.#fail();
      return false;
    }
  }

  #show(frame) {
    this.#table.show(frame);
    this.#table.announce(frame);
    this.shown = frame.number;
    this.dispatchEvent(new Event("shown"));
  }

  /** Go back to the round on the table, so that the slider and the address agree with it. */
  #fail() {
    this.#move.abort();
    this.#setPlaying(false);
    this.round = this.#frame?.number ?? this.shown;
    this.dispatchEvent(new Event("move"));
    if (this.#frame) this.#show(this.#frame);
    this.dispatchEvent(new Event("problem"));
  }

  #setPlaying(playing) {
    this.playing = playing;
    this.dispatchEvent(new Event("playing"));
  }
}
