// What surrounds a game: the one line that says who must do what, and the buttons and tabs under the thumb.

import { h } from "./dom.js";
import { button } from "./parts.js";
import { badge, icon } from "./shapes.js";

/**
 * `game` has a `headline`, `tabs` ({ id, label, icon, body }), and the `actions` that answer the open question.
 * `name` tells one screen from the next, so that each starts scrolled to its top.
 */
export function frame(session, game, isCovered) {
  const tab = game.tabs.find((each) => each.id === session.tab) ?? game.tabs[0];
  const isAsked = Boolean(session.view.prompt);
  const toPlay = () => session.set({ tab: "play" });
  const actions =
    tab.id === "play" ? game.actions : isAsked && button("Your move", toPlay, { kind: "primary", id: "your-move" });
  const name = tab.id === "play" ? game.name : tab.id;
  return h(
    "div.frame",
    { key: "frame", inert: isCovered, "data-screen": name, "data-prompt": session.view.prompt?.id },
    h(
      "header",
      { class: isAsked && "asked" },
      badge(session.me.colour),
      h("h1", { id: "headline", "aria-live": "polite" }, game.headline),
    ),
    h("main", { key: name }, tab.body()),
    actions && h("footer.actions", {}, actions),
    h(
      "nav",
      {},
      game.tabs.map((each) => tabButton(session, each, each === tab)),
    ),
  );
}

function tabButton(session, tab, isCurrent) {
  const onclick = () => session.set({ tab: tab.id });
  return h(
    "button",
    { id: `tab-${tab.id}`, key: tab.id, "aria-current": isCurrent, onclick },
    icon(tab.icon),
    tab.label,
  );
}

export function page(name, body, actions) {
  const props = { key: name, "data-screen": name };
  return h("div.frame", props, h("main.middle", {}, body), actions && h("footer.actions.last", {}, actions));
}

export function message(title, text, actions) {
  return page("message", [h("h1.title", {}, title), h("p.lead", { role: "status" }, text)], actions);
}

/** Covers a result until the big screen has told it, or the player would rather not wait. */
export function veil(session, text) {
  const lift = button("Show me now", () => session.markSeen("climaxes", session.table.climaxes), { id: "unveil" });
  const body = [
    h("div.beacon", {}, icon("screen")),
    h("h1.title", {}, "Look up!"),
    h("p.lead", { role: "status" }, text),
  ];
  return page("veil", body, lift);
}
