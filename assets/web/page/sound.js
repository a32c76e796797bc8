// Sound, which a browser allows only after a touch or a key.

/** The device is let go after this many milliseconds of silence. */
const LONGEST_SILENCE = 5000;

/** @type {AudioContext | undefined} */
let context;
let timer = 0;

function awaken() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  context.resume().catch(console.warn);
  clearTimeout(timer);
  timer = window.setTimeout(() => context?.suspend(), LONGEST_SILENCE);
}

for (const kind of ["pointerup", "pointerdown", "touchend", "keydown"]) {
  addEventListener(kind, awaken, { capture: true });
}

/** @satisfies {Partial<PageHost>} */
export const host = {
  playSound(samples, sampleRate, loudness) {
    awaken();
    if (!context) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain: loudness })).connect(context.destination);
    source.start();
  },
};
