// Taking a seat, and waiting in it for the deal.

import { h } from "./dom.js";
import { page } from "./frame.js";
import { recall } from "./memory.js";
import { button, entry, playerLine } from "./parts.js";
import { icon } from "./shapes.js";

export function joining(session) {
  const { table, draft } = session;
  const free = table.players.flatMap((player, seat) => (player.free ? [seat] : []));
  const typed = draft.name ?? recall("name", "");
  const namesake = free.find((seat) => table.players[seat].name.toLowerCase() === typed.trim().toLowerCase());
  const seat = free.includes(draft.seat) ? draft.seat : (namesake ?? free[0]);
  // Tapping the seat that has your name is all it takes.
  const name = draft.name ?? (seat === draft.seat && seat !== undefined ? table.players[seat].name : typed);

  const seats = table.players.map((player, at) =>
    h(
      "button.row",
      {
        id: `seat-${at}`,
        disabled: !player.free,
        "aria-pressed": at === seat,
        onclick: () => session.choose({ seat: at }),
      },
      playerLine(player, standing(player), at === seat && icon("check")),
    ),
  );
  const advice = free.length
    ? "Pick your seat, and say who you are."
    : "Every seat is taken. One can be freed at the computer, under Phones.";
  const blocked = session.isSending ? "Sending…" : !name.trim() && "Type your name";
  const actions = free.length > 0 && [
    entry("Your name", name, table.longest.name, (text) => session.choose({ name: text })),
    button("Take this seat", () => session.sit(seat, name.trim()), { kind: "primary", id: "confirm", blocked }),
  ];
  return page("join", [heading(table, table.title, advice), h("div.rows", {}, seats)], actions);
}

export function waitingForDeal(session) {
  const { table } = session;
  const rows = table.players.map((player, seat) =>
    h(
      "li.row",
      { class: seat === table.seat && "mine" },
      playerLine(player, seat === table.seat ? "You" : standing(player, "Not on a phone yet")),
    ),
  );
  return page(
    "seated",
    [heading(table, "You’re in!", "Your cards will come here. Keep them to yourself."), h("ul.rows", {}, rows)],
    button("Change seat or name", () => session.send({ type: "stand" }), { id: "stand" }),
  );
}

function heading(table, title, text) {
  const box = h("img", { src: `art/boxes/${table.game}`, alt: "" });
  return h("div.welcome", {}, box, h("div", {}, h("h1.title", {}, title), h("p", {}, text)));
}

function standing(player, whenFree = "Free") {
  if (player.free) return player.driver === "bot" ? "A bot is standing in" : whenFree;
  if (player.away) return "Kept for its phone, until freed at the computer";
  return player.driver === "bot" ? "Bot" : "On a phone";
}
