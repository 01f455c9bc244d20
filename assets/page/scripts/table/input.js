// The table's keys, and the guard that stops a tap or a key from making a move that it was not meant for.

import { announce } from "../announce.js";
import { playback } from "../net/session.js";
import { preferences } from "../preferences.js";
import { openMenu } from "../sheets/menu.js";
import { openPhrases } from "../sheets/phrases.js";
import { currentTurn, turnAge } from "../turns/current_turn.js";
import { readingKey } from "../without_sight/keys.js";
import { lookAt, looking } from "./looking.js";

const DOUBLE_TAP_MS = 300;

/** @type {Record<string, Square>} */
const ARROWS = { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

/** @param {() => Game | undefined} currentGame */
export function listenAtTable(currentGame) {
  addEventListener("keydown", (event) => {
    const game = currentGame();
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (game && !isTaken && !document.querySelector("dialog[open]") && onKey(game, event)) event.preventDefault();
  });
  addEventListener("click", guardClick, true);
}

/** A tap skips the moves that are waiting to be shown. The second tap of a double tap would land on the next turn's button. @param {MouseEvent} event */
function guardClick(event) {
  const target = /** @type {Element} */ (event.target);
  if (playback.isBehind && !target.closest("button, dialog")) {
    playback.skip();
    event.stopPropagation();
  } else if (event.detail > 1 && target.closest("[data-moves]") && turnAge() < DOUBLE_TAP_MS) {
    event.stopPropagation();
  }
}

/** Returns whether the key did something. @param {Game} game @param {KeyboardEvent} event */
function onKey(game, event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "Escape") looking.seat === undefined ? openMenu() : lookAt();
  else if (key === "h") openPhrases();
  else if (preferences.withoutSight) return readingKey(game, key, ARROWS[key]);
  else if (key === "Enter" && playback.isBehind && !document.activeElement?.matches("button")) playback.skip();
  else if (game.players[Number(key) - 1]) lookAt(Number(key) - 1 === game.me ? undefined : Number(key) - 1);
  else return onTurnKey(currentTurn(game), key, event.shiftKey ? -1 : 1);
  return true;
}

/** @param {Turn | undefined} turn @param {string} key @param {number} steps */
function onTurnKey(turn, key, steps) {
  if (turn?.arrow && key in ARROWS) turn.arrow(ARROWS[key]);
  else if (turn?.rotate && key === "r") turn.rotate(steps);
  else if (turn?.next && key === "n") turn.next(steps);
  else return false;
  if (turn.chosen) announce(turn.chosen());
  lookAt();
  // Enter must confirm what the keys have chosen, even if a click has left the focus on another button.
  /** @type {HTMLElement | null} */ (document.querySelector(".bar [data-focus]"))?.focus();
  return true;
}
