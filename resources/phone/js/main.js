// Picks the screen for what the session knows, and draws it.

import { clueDiced } from "./clue-diced/screen.js";
import { dixit } from "./dixit/screen.js";
import { h, patch } from "./dom.js";
import { frame, message, veil } from "./frame.js";
import { joining, waitingForDeal } from "./joining.js";
import { button } from "./parts.js";
import { Session } from "./session.js";
import { zoomed } from "./zoom.js";

const GAMES = { dixit, "clue-diced": clueDiced };
const session = new Session(draw);

function screen() {
  const { connection, table } = session;
  if (connection.status === "replaced") {
    const resume = button("Play here instead", () => connection.open(), { kind: "primary" });
    return message("Open in another tab", "Your cards are showing in another tab of this browser.", resume);
  }
  if (connection.status === "closed") {
    return message("The table is closed", "Keep this page open, and it will bring you back when play goes on.");
  }
  if (!table) return message("Gameshelf", "Finding the table…");
  if (table.seat === null) return joining(session);
  if (table.view.phase === "deal") return waitingForDeal(session);
  const game = GAMES[table.game](session);
  if (table.suspense && session.seen("climaxes") < table.climaxes) return veil(session, game.suspense);
  const overlay = game.overlay ?? zoomed(session, game.zoom);
  return [frame(session, game, Boolean(overlay)), overlay];
}

function draw() {
  const isLost = session.table && session.connection.status === "lost";
  document.body.dataset.game = session.table?.game ?? "";
  document.body.classList.toggle("settling", session.isSettling);
  patch(document.getElementById("app"), [
    isLost && h("p.offline", { key: "offline", role: "status" }, "Reconnecting… Is your Wi-Fi on?"),
    screen(),
    h("div.notices", { key: "notices", role: "alert" }, session.notice && h("p", {}, session.notice)),
  ]);
}

draw();
// Now rather than on first use: a font that fails during a lost connection is never tried again.
document.fonts.forEach((font) => font.load().catch(() => {}));
