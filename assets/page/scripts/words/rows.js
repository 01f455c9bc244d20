// Describes the dominoes in the rows.

import { _ } from "../i18n.js";
import { dominoWords, sentences } from "./pieces.js";

/** @param {Game} game @param {Slot} slot */
export function slotWords({ players, me }, { domino, seat }) {
  if (seat === null) return sentences(dominoWords(domino), _("Nobody has picked it."));
  return sentences(
    dominoWords(domino),
    seat === me ? _("It is yours.") : _("{name} has it.", { name: players[seat].name }),
  );
}

/** The domino that is being placed, if there is one. @param {View} view */
export const inHandWords = ({ phase, thisRow, turn }) => phase === "place" && dominoWords(thisRow[turn].domino);

/** The dominoes of this round that have yet to be placed. @param {View} view */
export function stillToPlace({ thisRow, turn, phase }) {
  return thisRow.slice(phase === "place" ? turn : turn + 1).filter((slot) => slot.seat !== null);
}
