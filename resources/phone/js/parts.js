// The controls that every screen uses.

import { h } from "./dom.js";
import { badge, icon } from "./shapes.js";

/** A button that cannot be pressed yet says why on its face. */
export function button(text, onclick, { kind, blocked, id } = {}) {
  const props = { type: "button", class: kind, id, key: id, onclick, disabled: Boolean(blocked) };
  return h("button.button", props, blocked || text);
}

export function iconButton(name, label, onclick, disabled = false) {
  return h("button.round", { type: "button", "aria-label": label, onclick, disabled }, icon(name));
}

/** The main button of a question. `move` is only worked out once nothing blocks it. */
export function confirm(session, text, move, blocked = "") {
  const options = { kind: "primary", id: "confirm", blocked: session.isSending ? "Sending…" : blocked };
  return button(text, () => session.answer(move()), options);
}

/** The keyboard's own Go key presses the main button. */
export function entry(label, value, longest, typed) {
  return h("input.entry", {
    id: "entry",
    key: "entry",
    type: "text",
    dir: "auto",
    value,
    maxlength: longest,
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    enterkeyhint: "go",
    oninput: (event) => typed(event.target.value),
    onkeydown: (event) => {
      if (event.key === "Enter" && !event.isComposing) document.getElementById("confirm").click();
    },
  });
}

export function playerLine(player, status, ...trailing) {
  const mark = player.away && !player.free ? h("span.away", {}, "away") : player.driver === "bot" && icon("bot");
  return [
    badge(player.colour),
    h("span.who", {}, h("span.name", {}, h("bdi", {}, player.name), mark), status && h("span.status", {}, status)),
    trailing,
  ];
}

/** Who is at the table, in one line. `note` gives a seat's figure, and whether the table is waiting for it. */
export function playerStrip(session, note) {
  const chips = session.table.players.map((player, seat) => {
    const { text, isAwaited, isDim } = note(seat);
    const label = [player.name, text, player.away && "away", isAwaited && "to move"].filter(Boolean).join(", ");
    const classes = [isAwaited && "awaited", (player.away || isDim) && "dim"];
    return h("li", { class: classes, "aria-label": label }, badge(player.colour), h("bdi", {}, text));
  });
  return h("ul.strip", { key: "strip" }, chips);
}

export function winnersBanner(session, title) {
  const badges = session.view.outcome.winners.map((seat) => badge(session.table.players[seat].colour));
  return h("section.winners", { key: "winners", id: "winners" }, h("div", {}, badges), h("h2", {}, title));
}
