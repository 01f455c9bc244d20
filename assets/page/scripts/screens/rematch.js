// Asking for another game, or for a Dynasty's next one.

import { icon } from "../art/sprites.js";
import { _, listed } from "../i18n.js";
import { request, session } from "../net/session.js";
import { button } from "../widgets.js";

/** Says who is ready, or who is being waited for. @param {Game} game */
export function rematchWords({ players, me }) {
  if (session.status === "failed") return _("The host has closed the table");
  const people = players.filter(({ kind, presence, seat }) => kind === "human" && presence !== "left" && seat !== me);
  const [ready, awaited] = [true, false].map((wish) => people.filter(({ again }) => Boolean(again) === wish));
  if (players[me].again)
    return awaited.length ? _("Waiting for {name}…", { name: listed(awaited.map(({ name }) => name)) }) : "";
  return ready.length ? _("{name} is ready to play", { name: ready[0].name }) : "";
}

/** @param {Game} game @param {Props} [props] */
export function rematchButton({ view, players, me }, props) {
  if (session.status === "failed") return undefined;
  const again = (/** @type {boolean} */ yes) => () => request({ op: "again", yes });
  if (players[me].again) return button("plain", _("Cancel"), again(false));
  return button("primary", [icon("play"), view.dynasty?.goesOn ? _("Next game") : _("Play again")], again(true), props);
}
