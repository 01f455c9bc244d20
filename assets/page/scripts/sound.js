// The window's sounds, and vibration. A browser allows neither until the player has touched the page.

import { preferences } from "./preferences.js";

const LATEST_MS = 600; // A sound that took longer to arrive no longer belongs to anything.

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const sounds = new Map();

/** Call it from a tap or a key. A phone suspends the sound whenever it is locked. */
export function wakeSound() {
  if (!preferences.sound || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  loaded("your-turn", context);
}

/** @param {string} name @param {AudioContext} decoder */
function loaded(name, decoder) {
  const sound =
    sounds.get(name) ??
    fetch(new URL(`../sounds/${name}.wav`, import.meta.url))
      .then(async (response) => decoder.decodeAudioData(await response.arrayBuffer()))
      .catch(() => void sounds.delete(name));
  sounds.set(name, sound);
  return sound;
}

/** @param {string} name One of the sounds that game/net/server/page/files.py lists. */
export async function playSound(name) {
  if (!preferences.sound || !context) return;
  const asked = performance.now();
  const buffer = await loaded(name, context);
  if (!buffer || context.state !== "running" || performance.now() - asked > LATEST_MS) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

export function callPlayer() {
  playSound("your-turn");
  if (canVibrate && preferences.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate([70, 60, 70]);
}
