// Remembers whether the player last pointed with a mouse or with a finger, since the advice differs.

let isMouse = matchMedia("(hover: hover) and (pointer: fine)").matches;

export const hasMouse = () => isMouse;

for (const name of /** @type {const} */ (["pointerdown", "pointermove"])) {
  addEventListener(
    name,
    (event) => {
      isMouse = event.pointerType === "mouse";
    },
    true,
  );
}
