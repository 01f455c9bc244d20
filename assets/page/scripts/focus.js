// Keeps the keyboard's focus on what Enter should do next. A screen marks that element with `data-focus`, whose value
// names the occasion. The focus moves once for each occasion, and again whenever it would otherwise be lost.

let occasion = "";

export function settleFocus() {
  if (document.querySelector("dialog[open]")) return;
  const target = document.querySelector("[data-focus]");
  if (!(target instanceof HTMLElement)) return;
  const isLost = document.activeElement === document.body;
  if (target.dataset.focus !== occasion || isLost) target.focus({ preventScroll: !target.closest(".document") });
  occasion = target.dataset.focus ?? "";
}

/** Moves the focus along the elements that match `selector`. @param {string} selector @param {number} steps */
export function stepFocus(selector, steps) {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const from = all.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  all.at(from < 0 ? 0 : (from + steps) % all.length)?.focus();
}
