// Picks the screen for what the session knows, and draws it.

import { followLayers } from "./back.js";
import { h, patch } from "./dom.js";
import { frame, message, offline, veil } from "./frame.js";
import { joining, waitingForStart, waitingToWatch } from "./joining.js";
import { manual } from "./manual.js";
import { overlay } from "./overlays.js";
import { button } from "./parts.js";
import { Session } from "./session.js";
import { guardTaps } from "./taps.js";
import { followViewport } from "./viewport.js";
import { word } from "./words.js";

export const session = new Session(draw);

/** A whole page, or null while a game is on show. */
function wholePage() {
  const { connection, table } = session;
  if (connection.status === "replaced") {
    const resume = button(word("play_here"), () => connection.open(), { kind: "primary" });
    return message("replaced", word("replaced"), word("replaced_why"), resume);
  }
  // A gap in the Wi-Fi looks like a computer that has gone, and must not take a hand or a sheet away.
  const keepsGame = connection.status === "gone" && connection.isAtTable && table?.screen;
  if (["between", "closed", "gone", "retired"].includes(connection.status) && !keepsGame) {
    return message(connection.status, word(connection.status), word(`${connection.status}_why`));
  }
  if (!table) return message("finding", word("app"), connection.isBlocked ? word("no_socket") : word("finding"));
  if (table.seat === null && (!table.watcher || table.is_asking || session.wantsSeat)) return joining(session);
  if (!table.screen) return table.watcher ? waitingToWatch(session) : waitingForStart(session);
  return table.suspense && session.seen("reveals") < table.reveals ? veil(session) : null;
}

function draw() {
  document.documentElement.classList.toggle("large-print", Boolean(session.table?.is_large_print));
  const page = wholePage();
  const cover = manual(session) || (page ? null : overlay(session));
  const screens = [page ?? frame(session, Boolean(cover)), cover?.node];
  patch(document.getElementById("app"), [
    page && offline(session),
    screens,
    h("div.notices", { key: "notices", role: "alert" }, session.notice && h("p", {}, session.notice)),
  ]);
  const keepWatching = session.wantsSeat && (() => session.set({ wantsSeat: false }));
  followLayers([...(page ? [keepWatching] : waysBack()), cover?.close].filter(Boolean));
  guardTaps(JSON.stringify([session.question, screens.map((each) => [each?.props.key, each?.props["data-screen"]])]));
}

/** What Back undoes in a game, the last first: each step taken into the question, and another tab. */
function waysBack() {
  const { steps } = session.screen;
  const taken = steps.slice(0, steps.indexOf(session.step)).map((step) => () => session.goTo(step));
  return [...taken, session.tab !== "play" && (() => session.set({ tab: "play" }))];
}

document.body.style.backgroundImage = `url(art/tables/${document.body.dataset.game})`;
followViewport();
draw();
// Now rather than on first use: a font that fails during a lost connection is never tried again.
document.fonts.forEach((font) => font.load().catch(() => {}));
