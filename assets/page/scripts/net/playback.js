// Shows the host's views one at a time. The computer's moves arrive all at once, and nobody could follow them.

import { preferences } from "../preferences.js";

const MOVE_MS = 650;
const MOST_WAITING = 16;

export class Playback {
  /** @type {View[]} */
  #waiting = [];
  #timer = 0;
  #show;

  /** @param {(view: View) => void} show */
  constructor(show) {
    this.#show = show;
  }

  get isBehind() {
    return this.#waiting.length > 0;
  }

  /** @param {View} view @param {boolean} isUrgent True for the answer to the player's own move. */
  add(view, isUrgent) {
    this.#waiting.push(view);
    if (isUrgent || document.hidden || preferences.withoutSight || this.#waiting.length > MOST_WAITING) this.skip();
    else if (!this.#timer) this.#step();
  }

  skip() {
    this.#waiting.splice(0, this.#waiting.length - 1);
    this.#step();
  }

  #step() {
    clearTimeout(this.#timer);
    const view = this.#waiting.shift();
    this.#timer = view ? setTimeout(() => this.#step(), MOVE_MS) : 0;
    if (view) this.#show(view);
  }
}
