// The controls that every screen uses.

import { h } from "./dom.js";
import { badge, icon } from "./shapes.js";
import { word } from "./words.js";

const COMPOSING = 229; // Safari gives this code to the Enter that ends a composition, after `isComposing` is over.

/** A button that cannot be pressed yet says why on its face. */
export function button(text, onclick, { kind, blocked, id, picture } = {}) {
  const props = { type: "button", class: kind, id, key: id, onclick, disabled: Boolean(blocked) };
  return h("button.button", props, picture && icon(picture), blocked || text);
}

export function iconButton(name, label, onclick, { disabled, id } = {}) {
  return h("button.round", { type: "button", "aria-label": label, onclick, disabled, id }, icon(name));
}

/** Takes a watcher to the seats, if there is one to ask for. */
export function seatButton(session) {
  const { watcher, has_room, players } = session.table;
  return watcher && (has_room || players.some((each) => each.open)) &&
    button(word("want_seat"), () => session.set({ wantsSeat: true }), { id: "want-seat" });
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
      if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING || event.repeat) return;
      event.target.closest(".actions").querySelector(".primary").click();
    },
  });
}

export function playerLine(player, status, ...trailing) {
  const isAway = player.away && !player.open;
  const mark = isAway ? h("span.away", {}, word("away")) : player.driver === "bot" && icon("bot");
  return [
    badge(player),
    h("span.who", {}, h("span.name", {}, h("bdi", {}, player.name), mark), status && h("span.status", {}, status)),
    trailing,
  ];
}
