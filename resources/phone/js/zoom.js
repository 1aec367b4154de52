// Cards at the size of the screen, to swipe through.

import { h } from "./dom.js";
import { iconButton } from "./parts.js";
import { word } from "./words.js";

let slideWidth = 0;

/** `describe` gives the row of cards as it now stands, as { caption, slides, action }, or nothing once it is gone. */
export function openZoom(session, describe, at) {
  session.set({ zoom: { describe, at } });
}

export function zoomed(session) {
  const row = session.zoom?.describe();
  if (!row?.slides.length) {
    session.zoom = null;
    return null;
  }
  const at = Math.min(session.zoom.at, row.slides.length - 1);
  const close = () => session.set({ zoom: null });
  const step = (by) => {
    const reel = document.getElementById("reel");
    reel.scrollTo({ left: (at + by) * reel.clientWidth, behavior: "smooth" });
  };
  // Turning the phone changes the slides' width, which must not count as a swipe to another card.
  const settle = (node) => {
    slideWidth = node.clientWidth;
    node.scrollLeft = session.zoom.at * slideWidth;
  };
  const reel = {
    id: "reel",
    onappear: (node) => new ResizeObserver(() => node.isConnected && settle(node)).observe(node),
    onscroll: ({ target }) => {
      if (target.clientWidth !== slideWidth) return;
      const now = Math.round(target.scrollLeft / target.clientWidth);
      if (session.zoom && now !== at) session.set({ zoom: { ...session.zoom, at: now } });
    },
    onclick: close,
  };
  const place = word("card_of", { number: at + 1, total: row.slides.length });
  const dialog = {
    key: "zoom",
    id: "zoom",
    role: "dialog",
    tabindex: -1,
    "aria-modal": true,
    "aria-label": place,
    onappear: (node) => node.focus(),
    onkeydown: (event) => event.key === "Escape" && close(),
  };
  const buttons = [
    iconButton("previous", word("previous"), () => step(-1), { disabled: at === 0 }),
    iconButton("next", word("next"), () => step(1), { disabled: at === row.slides.length - 1 }),
    row.action(at) || h("span.count", {}, place),
    iconButton("close", word("close"), close),
  ];
  const node = h(
    "div.overlay.zoom",
    dialog,
    row.caption,
    h("div.reel", reel, row.slides.map((slide) => h("div.slide", {}, slide))),
    h("footer.actions.last", {}, h("div.side-by-side", {}, buttons)),
  );
  return { node, close };
}
