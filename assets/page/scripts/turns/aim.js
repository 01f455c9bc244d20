// Aims a domino. It always snaps to one of the placements that the host has listed, so it cannot be put down wrongly.

import { distance, distinct, includes, least, same, towards, turnOf } from "../squares.js";

const STEADY = 0.3; // After a turn, the pointer must move this many squares before it aims again.

/** @param {PlaceChoice} choice @returns {Square} */
const centre = ({ squares: [a, b] }) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export class Aim {
  #choices;
  /** The square that the player points at. One half of the domino is always on it. @type {Square} */
  #anchor;
  /** The quarter turn that the player would like. */
  #turn;
  /** @type {Square} */
  #spot = [0, 0];
  #isHeld = false;

  /** @param {PlaceChoice[]} choices */
  constructor(choices) {
    this.#choices = choices;
    /** Every square that the domino can cover. */
    this.squares = distinct(choices.flatMap((choice) => choice.squares));
    this.choice = least(choices, (choice) => distance(centre(choice), [0, 0]) + 100 * choice.loses.length);
    this.#anchor = this.choice.touches[0];
    this.#turn = turnOf(this.choice.squares);
  }

  /** @param {Square} spot */
  point(spot) {
    if (this.#isHeld && distance(spot, this.#spot) < STEADY) return;
    this.#isHeld = false;
    this.#spot = spot;
    this.#snap(
      least(this.squares, (square) => distance(square, spot)),
      spot,
    );
  }

  /** @param {Square} direction */
  arrow(direction) {
    const from = this.choice;
    // The anchor may only cross to the domino's other half, which would look as if the key had done nothing.
    for (let tries = 0; tries < 2 && this.choice === from; tries++) {
      const anchor = towards(this.squares, this.#anchor, direction);
      this.#snap(anchor, [anchor[0] + direction[0] / 4, anchor[1] + direction[1] / 4]);
    }
  }

  /** Goes through every way to cover the anchor. If there is only one, it takes the nearest other turn. @param {number} steps */
  rotate(steps) {
    const order = (/** @type {PlaceChoice} */ { squares }) =>
      turnOf(squares) + (same(squares[0], this.#anchor) ? 0 : 4);
    const here = this.#covering(this.#anchor).sort((a, b) => order(a) - order(b));
    const turned = this.#choices.filter(({ squares }) => turnOf(squares) !== turnOf(this.choice.squares));
    if (here.length > 1) this.#take(here.at((here.indexOf(this.choice) + steps) % here.length));
    else if (turned.length) this.#take(least(turned, (choice) => distance(centre(choice), centre(this.choice))));
  }

  /** Goes through every placement. @param {number} steps */
  next(steps) {
    this.#take(this.#choices.at((this.#choices.indexOf(this.choice) + steps) % this.#choices.length));
  }

  /** @param {PlaceChoice} [choice] */
  #take(choice = this.choice) {
    this.choice = choice;
    this.#turn = turnOf(choice.squares);
    this.#isHeld = true;
    if (!includes(choice.squares, this.#anchor)) this.#anchor = choice.touches[0];
  }

  /** @param {Square} anchor @param {Square} spot */
  #snap(anchor, spot) {
    const effort = (/** @type {PlaceChoice} */ choice) =>
      [0, 0.45, 0.1, 0.46][(turnOf(choice.squares) - this.#turn + 4) % 4];
    this.#anchor = anchor;
    this.choice = least(this.#covering(anchor), (choice) => distance(centre(choice), spot) + effort(choice));
  }

  /** @param {Square} square */
  #covering(square) {
    return this.#choices.filter((choice) => includes(choice.squares, square));
  }
}
