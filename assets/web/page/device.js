// What kind of device and browser the page is in.

export const isFramed = window !== window.top;
/** An iPad calls itself a Mac. Every browser on either of the two small kinds is Safari underneath. */
export const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
export const isSafari = isIos || /Version\/.* Safari\//.test(navigator.userAgent);
/** The browser inside an Android app, such as a chat app. */
export const isWebView = navigator.userAgent.includes("; wv)");
export const isInstalled = matchMedia("(display-mode: standalone)").matches;
export const isHandheld = () => matchMedia("(pointer: coarse)").matches;

let isPenLast = false;
for (const kind of /** @type {const} */ (["pointerdown", "pointermove"])) {
  addEventListener(kind, (event) => (isPenLast = event.pointerType === "pen"), { capture: true });
}

/** @satisfies {Partial<PageHost>} */
export const host = {
  startsWithTouch: isHandheld,
  usesStylus: () => isPenLast,
};
