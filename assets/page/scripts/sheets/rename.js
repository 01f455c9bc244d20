// The sheet in which a player corrects their name before the game starts.

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { request, session } from "../net/session.js";
import { prefer } from "../preferences.js";
import { nameField } from "../widgets.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @param {string} present */
export function openRename(present) {
  let name = present;
  const type = (/** @type {string} */ typed) => {
    name = typed;
  };
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    closeSheet();
    if (request({ op: "rename", seat: session.saved.seat, name })) prefer({ name });
  };
  openSheet(_("Change your name"), () =>
    h(
      "form.rename",
      { onsubmit },
      nameField(name, type, { autofocus: true }),
      h("button.primary", { type: "submit" }, _("Save")),
    ),
  );
}
