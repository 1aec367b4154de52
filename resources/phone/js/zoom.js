// Cards at the size of the screen, to swipe through.

import { h } from "./dom.js";
import { iconButton } from "./parts.js";

/** `group` names the row of cards, which the game's `zoom` function turns into { slides, action }. */
export function openZoom(session, group, at) {
  // So that the phone's own Back closes the zoom, and does not leave the game.
  if (!history.state?.zoom) history.pushState({ zoom: true }, "");
  onpopstate = () => session.set({ zoom: null });
  session.set({ zoom: { group, at } });
}

export function closeZoom(session) {
  if (history.state?.zoom) history.back();
  session.set({ zoom: null });
}

export function zoomed(session, describe) {
  const row = session.zoom && describe?.(session.zoom.group);
  if (!row?.slides.length) {
    session.zoom = null;
    return null;
  }
  const { group } = session.zoom;
  const at = Math.min(session.zoom.at, row.slides.length - 1);
  const step = (by) => {
    const reel = document.getElementById("reel");
    reel.scrollTo({ left: (at + by) * reel.clientWidth, behavior: "smooth" });
  };
  const reel = {
    id: "reel",
    onappear: (node) => (node.scrollLeft = at * node.clientWidth),
    onscroll: ({ target }) => {
      const now = Math.round(target.scrollLeft / target.clientWidth);
      if (now !== at) session.set({ zoom: { group, at: now } });
    },
    onclick: () => closeZoom(session),
  };
  const dialog = {
    key: "zoom",
    id: "zoom",
    role: "dialog",
    tabindex: -1,
    "aria-modal": true,
    "aria-label": `Card ${at + 1} of ${row.slides.length}`,
    onappear: (node) => node.focus(),
    onkeydown: (event) => event.key === "Escape" && closeZoom(session),
  };
  return h(
    "div.overlay.zoom",
    dialog,
    row.caption,
    h(
      "div.reel",
      reel,
      row.slides.map((slide) => h("div.slide", {}, slide)),
    ),
    h(
      "footer.actions.last",
      {},
      h(
        "div.side-by-side",
        {},
        iconButton("previous", "Previous card", () => step(-1), at === 0),
        iconButton("next", "Next card", () => step(1), at === row.slides.length - 1),
        row.action(at) || h("span.count", {}, `${at + 1} of ${row.slides.length}`),
        iconButton("close", "Close", () => closeZoom(session)),
      ),
    ),
  );
}
