// The canvas's WebGL context, and the colour of the page around it.

import * as cover from "./cover.js";
import { canvas, main } from "./elements.js";

/** A context that is lost sooner after the last, in milliseconds, would only be lost again. */
const SOON = 20_000;

let isRecovering = false;

export function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/**
 * WebGL takes a flat value from a triangle's last corner. Apple's graphics take it from the first, and the
 * browser's way of making up for that is slow and can crash. The game's shaders give all corners the same.
 */
export function preferFirstVertex() {
  const extension = canvas.getContext("webgl2")?.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/** The run is saved at each move, so loading the page again brings everything back. */
function recover() {
  isRecovering = true;
  if (document.hidden) return document.addEventListener("visibilitychange", recover, { once: true });
  if (Date.now() - (history.state?.lostAt ?? 0) < SOON) return cover.fail("stopped");
  history.replaceState({ ...history.state, lostAt: Date.now() }, "");
  location.reload();
}

/** @satisfies {Partial<PageHost>} */
export const host = {
  width: () => main.clientWidth,
  height: () => main.clientHeight,
  showColour(red, green, blue) {
    const colour = `rgb(${red}, ${green}, ${blue})`;
    document.documentElement.style.background = colour;
    document.querySelectorAll("meta[name=theme-color]").forEach((meta) => meta.setAttribute("content", colour));
  },
  graphicsFailed() {
    if (!isRecovering) cover.fail("stopped");
  },
};

export function listen() {
  canvas.addEventListener("webglcontextlost", recover);
}
