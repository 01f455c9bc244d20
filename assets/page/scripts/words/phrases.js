// The fixed phrases that players can say, by their names in the protocol.

import { _ } from "../i18n.js";

/** @type {Record<string, string>} */
export const PHRASES = {
  hello: _("Hello!"),
  good_luck: _("Good luck!"),
  nice_move: _("Nice move!"),
  oops: _("Oops!"),
  one_moment: _("One moment!"),
  your_turn: _("Your turn!"),
  thanks: _("Thank you!"),
  good_game: _("Good game!"),
};
