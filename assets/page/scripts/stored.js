// Small values that outlive the page. A browser that forbids storage keeps them only until the page is closed.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template {object} T @param {string} name @param {T} defaults @returns {T} */
export function load(name, defaults) {
  try {
    return { ...defaults, ...(unsaved.get(name) ?? JSON.parse(localStorage.getItem(`kingdomino.${name}`) ?? "{}")) };
  } catch {
    return defaults;
  }
}

/** @param {string} name @param {object} value */
export function save(name, value) {
  try {
    localStorage.setItem(`kingdomino.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
