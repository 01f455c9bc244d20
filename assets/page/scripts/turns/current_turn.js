// Finds the turn that this browser has to make. To add a phase, write its module and list it here.

import { momentOf, session } from "../net/session.js";
import { discardTurn } from "./discard.js";
import { gemTurn } from "./gem.js";
import { giantTurn } from "./giant.js";
import { pickTurn } from "./pick.js";
import { placeTurn } from "./place.js";
import { sendTurn } from "./send.js";

/** By the kind of the first legal move. @type {Record<Choice["kind"], (game: Game) => Turn>} */
const TURNS = {
  pick: pickTurn,
  place: placeTurn,
  discard: discardTurn,
  gem: gemTurn,
  giant: giantTurn,
  send: sendTurn,
  keep: sendTurn,
};

/** @type {{moment: string, turn: Turn, began: number} | undefined} */
let current;

/** The turn that waits for the player's choice. @param {Game} game */
export const currentTurn = (game) => (session.saved.unconfirmed ? undefined : dueTurn(game));

/** The turn that the host waits for. It lasts as long as its moment, so a reconnection keeps what the player was aiming at. @param {Game} game */
export function dueTurn(game) {
  const [first] = game.view.choices;
  if (!first) return undefined;
  const moment = momentOf(game.view);
  if (current?.moment !== moment) current = { moment, turn: TURNS[first.kind](game), began: performance.now() };
  return current.turn;
}

export const turnAge = () => performance.now() - (current?.began ?? 0);

/** The move that has been made here, and that the host has not yet confirmed. @param {Game} game */
export function unconfirmedChoice({ view }) {
  const { unconfirmed } = session.saved;
  return unconfirmed?.moment === momentOf(view)
    ? view.choices.find(({ move }) => move === unconfirmed.move)
    : undefined;
}
