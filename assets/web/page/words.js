// What the page says when the game cannot speak for itself: the `page-` messages of `assets/messages`.

import { MESSAGES } from "./built.js";

/** The same choice as the game makes, in `src/game/text/locale.rs`. @param {string} locale */
function languageOf(locale) {
  const [wanted, scriptOrRegion] = locale.split("-");
  if (wanted === "zh") return ["Hant", "TW", "HK", "MO"].includes(scriptOrRegion) ? "zh-TW" : "zh-CN";
  return Object.keys(MESSAGES).find((tag) => tag.split("-")[0] === wanted);
}

/** @param {string} tag */
export function useLanguage(tag) {
  document.documentElement.lang = tag;
}

/** @param {"loading" | "no-graphics" | "not-loaded" | "stopped" | "again" | "copy" | "paste"} key */
export function say(key) {
  return MESSAGES[document.documentElement.lang]?.[key] ?? MESSAGES.en[key];
}

useLanguage(navigator.languages.map(languageOf).find(Boolean) ?? "en");
