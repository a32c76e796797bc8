// What the page says when the game cannot speak for itself.

const english = {
  loading: "Loading…",
  noWebGl: "Scurry needs WebGL2, and this browser has it turned off or lacks it. Try another browser, or turn on hardware acceleration.",
  notLoaded: "Scurry could not be loaded. Check your connection, and that your browser is up to date.",
  stopped: "Scurry has stopped. Your last save is safe.",
  again: "Try again",
  copy: "Copy this:",
  paste: "Paste a code or a link here:",
};

/** @type {typeof english} */
const chinese = {
  loading: "正在加载…",
  noWebGl: "Scurry 需要 WebGL2，但这个浏览器没有开启或不支持。请换一个浏览器，或者打开硬件加速。",
  notLoaded: "无法加载 Scurry。请检查网络，并确认浏览器是新版本。",
  stopped: "Scurry 停止了运行。上次的存档还在。",
  again: "再试一次",
  copy: "请复制：",
  paste: "请把代码或链接粘贴到这里：",
};

const language = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag)) ?? "en";
document.documentElement.lang = language;

export const words = language.startsWith("zh") ? chinese : english;
