// The seats that this browser holds, by their tables' codes, so that a reload or a second scan returns to the same one.

import { load, save } from "../stored.js";

const KEPT = 30;

/**
 * @typedef {object} SavedSeat
 * @property {string} code
 * @property {string} retry Makes a repeated request give the same seat.
 * @property {number} seat
 * @property {string} [tableId] Lets the table's short address find this seat.
 * @property {string} [token]
 * @property {{move: string, index: number, moment: string}} [unconfirmed] A move that the host may not have received.
 * @property {Pick<View, "id" | "undos" | "index" | "ownMoves">} [reached] How far the game had got when it was last seen.
 * @property {boolean} [isOver]
 */

/** @returns {SavedSeat[]} The latest comes first. */
export function savedSeats() {
  const { seats } = load("seats", { seats: [] });
  return Array.isArray(seats) ? seats : [];
}

/** @param {string} code A table's code, or its id in capitals. @returns {SavedSeat} */
export function seatAt(code) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const retry = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const seats = savedSeats();
  return (
    seats.find((seat) => seat.tableId === code) ?? seats.find((seat) => seat.code === code) ?? { code, retry, seat: 0 }
  );
}

/** A table's code can change. The entry for its former code stays, since the old invitation may be scanned again. @param {SavedSeat} seat */
export function saveSeat(seat) {
  save("seats", { seats: [seat, ...savedSeats().filter((other) => other.code !== seat.code)].slice(0, KEPT) });
}

/** @param {SavedSeat} seat */
export function forgetSeat(seat) {
  save("seats", { seats: savedSeats().filter((other) => other.retry !== seat.retry) });
}
