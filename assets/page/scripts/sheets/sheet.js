// The one dialog, which opens over any screen.

import { byId, h, patch } from "../dom.js";
import { _ } from "../i18n.js";
import { session } from "../net/session.js";
import { redraw } from "../redraw.js";
import { button, iconButton } from "../widgets.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));

/** @type {{title: string, content: (game?: Game) => Child} | undefined} */
let sheet;

/** @param {string} title @param {(game?: Game) => Child} content */
export function openSheet(title, content) {
  sheet = { title, content };
  dialog.close();
  redraw();
}

/** @param {string} title @param {string} words @param {string} yes @param {() => void} action */
export function openConfirmation(title, words, yes, action) {
  const agree = () => {
    closeSheet();
    action();
  };
  openSheet(title, () => [
    h("p", {}, words),
    h(".choices", {}, button("plain", _("Cancel"), closeSheet), button("primary", yes, agree)),
  ]);
}

export function closeSheet() {
  sheet = undefined;
  redraw();
}

/** @param {Game | undefined} game */
export function drawSheet(game) {
  if (session.status === "failed" && !game) sheet = undefined;
  if (!sheet) dialog.close();
  patch(
    dialog,
    sheet &&
      h(
        ".panel",
        { key: sheet.title },
        h(
          ".heading",
          {},
          h("h2", { id: "sheet-title" }, sheet.title),
          iconButton("plain", "cross", _("Close"), closeSheet),
        ),
        h(
          ".content",
          { id: "sheet-content", tabindex: 0, role: "group", "aria-labelledby": "sheet-title" },
          sheet.content(game),
        ),
      ),
  );
  if (sheet && !dialog.open) dialog.showModal();
}

dialog.addEventListener("close", () => dialog.open || closeSheet());
dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());
