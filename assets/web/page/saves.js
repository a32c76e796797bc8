// Saves, in local storage. Even naming it throws where it is blocked.

const PREFIX = "scurry/";

/** @satisfies {Partial<PageHost>} */
export const host = {
  readSave(name) {
    try {
      return localStorage.getItem(PREFIX + name) ?? undefined;
    } catch {
      return undefined;
    }
  },
  writeSave(name, text) {
    try {
      if (text === undefined) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
      return true;
    } catch {
      return false;
    }
  },
};
