// The seats that this browser holds, by their tables' codes, so that a reload or a second scan returns to the same one.

import { load, save } from "../stored.js";

const KEPT = 30;

/**
 * `retry` makes a repeated request give the same seat. `unconfirmed` is a move that the host may not have received.
 * @typedef {{move: string, index: number, moment: string}} Unconfirmed
 * @typedef {{code: string, retry: string, tableId?: string, token?: string, unconfirmed?: Unconfirmed, isOver?: boolean}} SavedSeat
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
  return seats.find((seat) => seat.tableId === code) ?? seats.find((seat) => seat.code === code) ?? { code, retry };
}

/** A table's code can change. The entry for its former code stays, since the old invitation may be scanned again. @param {SavedSeat} seat */
export function saveSeat(seat) {
  save("seats", { seats: [seat, ...savedSeats().filter((other) => other.code !== seat.code)].slice(0, KEPT) });
}

/** @param {SavedSeat} seat */
export function forgetSeat(seat) {
  save("seats", { seats: savedSeats().filter((other) => other.retry !== seat.retry) });
}
