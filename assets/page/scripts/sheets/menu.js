// The menu at a table, with the settings.

import { icon } from "../art/sprites.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { leave, session } from "../net/session.js";
import { prefer, preferences } from "../preferences.js";
import { canVibrate } from "../sound.js";
import { askToUndo, canAskToUndo } from "../table/questions.js";
import { button, languageSelect, toggle, withoutSightToggle } from "../widgets.js";
import { dynastyWords } from "../words/standings.js";
import { openPhrases } from "./phrases.js";
import { openRules } from "./rules.js";
import { closeSheet, openSheet } from "./sheet.js";
import { openUnseen } from "./unseen.js";

/** @param {string} name @param {string} label @param {() => void} action @param {Props} [props] */
const item = (name, label, action, props) => button("plain", [icon(name), label], action, { key: name, ...props });

export function openMenu() {
  openSheet(_("Menu"), (game) => {
    const isPlaying = game && game.view.phase !== "over";
    const undo = () => {
      closeSheet();
      if (game) askToUndo(game);
    };
    return [
      game?.view.dynasty && h("p", {}, dynastyWords(game.view)),
      h(
        ".choices",
        {},
        item("speech", _("Say something"), openPhrases),
        isPlaying && item("undo", _("Ask to undo"), undo, { disabled: !canAskToUndo(game) }),
        isPlaying && item("deck", _("Not yet seen"), openUnseen),
        item("book", _("How to play"), openRules),
      ),
      toggle(_("Sound"), preferences.sound, (sound) => prefer({ sound })),
      canVibrate && toggle(_("Vibration"), preferences.vibration, (vibration) => prefer({ vibration })),
      withoutSightToggle(),
      h(".choices", {}, languageSelect(), item("flag", _("Leave the table"), confirmLeaving)),
    ];
  });
}

function confirmLeaving() {
  const closes = !session.view && session.table?.creator === session.seat;
  const go = () => {
    closeSheet();
    leave();
  };
  openSheet(closes ? _("Close the table?") : _("Leave the table?"), () => [
    h("p", {}, closes ? _("It ends for everyone, and cannot be opened again.") : _("You give up your seat for good.")),
    h(
      ".choices",
      {},
      button("plain", _("Cancel"), closeSheet),
      button("primary", closes ? _("Yes, close it") : _("Yes, leave"), go),
    ),
  ]);
}
