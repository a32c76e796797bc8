// Saves, in local storage, and for one tab in session storage. Even naming either throws where it is blocked.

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
  readTabSave(name) {
    try {
      return sessionStorage.getItem(PREFIX + name) ?? undefined;
    } catch {
      return undefined;
    }
  },
  writeTabSave(name, text) {
    try {
      // If there is no room for the new one, the old one must not come back at a reload.
      sessionStorage.removeItem(PREFIX + name);
      sessionStorage.setItem(PREFIX + name, text);
    } catch {
      // A reload then goes on with the run that any tab saved last.
    }
  },
};
