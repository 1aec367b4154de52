// Tells a player that a question has come. iPhones cannot vibrate for a page, so there is a quiet sound too.

const NOTES = [784, 1175];
const LATE_MS = 1000;
let audio = null;

// A browser lets a page make sound only once it has been touched.
addEventListener("click", () => {
  audio ??= globalThis.AudioContext && new AudioContext();
  audio?.resume();
});

export async function chime() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  if (!audio) return;
  // Locking an iPhone interrupts its audio. If resuming has to wait for a tap, the chime would come too late.
  const asked = performance.now();
  await audio.resume().catch(() => {});
  if (audio.state !== "running" || performance.now() - asked > LATE_MS) return;
  NOTES.forEach((frequency, at) => {
    const start = audio.currentTime + at * 0.11;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.06, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}
