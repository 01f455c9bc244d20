// The single keys of play without sight. All that they read is also in the document, under a heading.

import { announce } from "../announce.js";
import { stepFocus } from "../focus.js";
import { _ } from "../i18n.js";
import { sentences, stopped } from "../words/pieces.js";
import { scoreWords } from "../words/standings.js";
import { goals, lastMoves, nextRound, offer, regions, scores, thisRound } from "./readings.js";

/** Returns whether the key did something. @param {Game} game @param {string} key @param {Square} [arrow] */
export function readingKey(game, key, arrow) {
  const player = game.players[Number(key) - 1];
  /** @type {Record<string, () => string[]>} */
  const readings = {
    s: () => scores(game),
    d: () => [
      stopped(_("This round")),
      ...thisRound(game),
      stopped(_("Next round")),
      ...nextRound(game),
      ...offer(game),
    ],
    r: () => regions(game, game.me),
    l: () => lastMoves(game),
    q: () => goals(game),
    "?": keysWords,
  };
  if (player) announce(sentences(stopped(scoreWords(game, player)), ...regions(game, player.seat)));
  else if (key in readings) announce(sentences(...readings[key]()));
  else if (key === "m") stepFocus(".options li:first-child button", 0);
  else if (key === "k") stepFocus(".own [role=gridcell][tabindex='0']", 0);
  else if (arrow && document.activeElement?.closest(".options")) stepFocus(".options button", arrow[0] + arrow[1]);
  else return false;
  return true;
}

export const helpWords = () => _("Press the question mark to hear the keys.");

let isIntroduced = false;

/** Says that the document has replaced the table. It waits for the dialog to close, since that silences the rest of the page. @param {boolean} isShown */
export function introduceKeys(isShown) {
  if (isShown === isIntroduced || document.querySelector("dialog[open]")) return;
  isIntroduced = isShown;
  if (isShown) announce(sentences(_("Play without sight is on."), helpWords()));
}

export const keysWords = () => [
  _("M goes to your moves. The arrows go through them, and Enter makes one."),
  _(
    "K goes to your kingdom. The arrows go from square to square, and Enter reads a square's region, or lists the moves that use it.",
  ),
  _(
    "R reads your regions, D the dominoes, S the scores, L the last moves, and Q the extra points. The keys 1 to 5 read each player's kingdom.",
  ),
  _("H says something, and Esc opens the menu. If a key does nothing, switch your screen reader to focus mode."),
  _("Columns have letters from left to right, and rows have numbers from top to bottom."),
];
