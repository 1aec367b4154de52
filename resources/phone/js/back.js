// Makes the browser's Back undo the last thing that was opened, instead of leaving the game.
// Each has its own entry in the history, made at the tap that opened it: Chrome skips entries that no tap made.

let closers = [];
let isRewinding = false;

const depth = () => history.state?.depth ?? 0;

addEventListener("popstate", () => {
  const wasOurs = isRewinding;
  isRewinding = false;
  if (!wasOurs && depth() < closers.length) closers.at(-1)();
  followLayers(closers);
});

/** Called after each drawing, with a function for each thing that is open, the topmost last. */
export function followLayers(now) {
  closers = now;
  if (isRewinding) return;
  for (let next = depth() + 1; next <= closers.length; next++) history.pushState({ depth: next }, "");
  if (depth() > closers.length) {
    isRewinding = true;
    history.go(closers.length - depth());
  }
}
