// Taking a seat or asking to watch, and waiting for the game to start.

import { h } from "./dom.js";
import { message, page } from "./frame.js";
import { helpAndLanguage } from "./manual.js";
import { recall } from "./memory.js";
import { button, entry, playerLine, seatButton } from "./parts.js";
import { badge, icon, pawn } from "./shapes.js";
import { word } from "./words.js";

const NEW = "new";
const WATCH = "watch";

export function joining(session) {
  const { table } = session;
  const draft = session.kept("joining", {}); // Not with the question, which changes under a watcher.
  const choose = (changes) => {
    session.keep("joining", { ...draft, ...changes });
    session.redraw();
  };
  if (table.is_asking) {
    const stop = button(word("stop_asking"), () => session.send({ type: "stand" }), { id: "stand" });
    return message("asking", word("asking"), word("asking_why"), stop);
  }
  const open = table.players.flatMap((player, seat) => (player.open ? [seat] : []));
  const places = [...(table.has_room ? [NEW] : []), ...open, WATCH];
  const typed = draft.name ?? table.watcher ?? recall("name", "");
  const seat = places.includes(draft.seat) ? draft.seat : likeliest(table, typed);
  // Tapping the seat that has your name is all it takes.
  const isListed = seat === draft.seat && table.players[seat]?.has_own_name;
  const name = draft.name ?? (isListed ? table.players[seat].name : typed);

  const place = (at, line) => {
    const onclick = () => choose({ seat: at });
    const props = { id: `seat-${at}`, key: at, disabled: !places.includes(at), "aria-pressed": at === seat, onclick };
    return h("button.row", props, line, at === seat && h("span.ticked", { onappear: reveal }, icon("check")));
  };
  const seats = table.players.map((player, at) => place(at, playerLine(player, player.standing)));
  const other = (at, picture, key) =>
    place(at, [
      h("span.badge.vacant", {}, icon(picture)),
      h("span.who", {}, h("span.name", {}, word(key)), h("span.status", {}, word(`${key}_why`))),
    ]);
  const blocked = session.isSending
    ? word("sending")
    : (seat === undefined && word("pick_seat")) || (!name.trim() && word("type_name"));
  const deed = word({ [NEW]: "join", [WATCH]: "ask_watch" }[seat] ?? (table.has_begun ? "ask_seat" : "take_seat"));
  const request = seat === WATCH ? { type: "watch" } : { type: "sit", seat: seat === NEW ? null : seat };
  const actions = seat === WATCH && table.watcher
    ? button(word("keep_watching"), () => session.set({ wantsSeat: false }), { kind: "primary", id: "confirm" })
    : [
      entry(word("your_name"), name, table.longest_name, (text) => choose({ name: text })),
      button(deed, () => session.join({ ...request, name: name.trim() }), { kind: "primary", id: "confirm", blocked }),
    ];
  const watch = other(WATCH, "eye", "watch");
  const rows = h("div.rows", {}, table.has_room ? [other(NEW, "plus", "new_seat"), seats, watch] : [watch, seats]);
  return page("join", [heading(table, table.title, table.advice), rows, helpAndLanguage(session)], actions);
}

function reveal(tick) {
  tick.parentElement.scrollIntoView({ block: "nearest" });
}

/** The seat that is ticked unasked. It is never one that somebody else, or a bot, is playing. */
function likeliest(table, typed) {
  const isNamesake = (player) => player.name.toLowerCase() === typed.trim().toLowerCase();
  const namesake = table.players.findIndex((player) => player.open && player.driver !== "bot" && isNamesake(player));
  if (namesake >= 0) return namesake;
  return table.has_room ? NEW : table.players.some((player) => player.open) ? undefined : WATCH;
}

export function waitingToWatch(session) {
  const { table } = session;
  const body = [
    heading(table, word("watching"), word("seated_why")),
    table.goal && h("p.goal", { id: "goal" }, table.goal),
    helpAndLanguage(session),
  ];
  return page("will-watch", body, seatButton(session));
}

export function waitingForStart(session) {
  const { table } = session;
  const rows = table.players.map((player, seat) => {
    const isMine = seat === table.seat;
    return h("li.row", { class: isMine && "mine" }, playerLine(player, isMine ? word("you") : player.standing));
  });
  const pawns = table.pawns.map(({ colour, name }) => {
    const props = {
      id: `pawn-${colour}`,
      key: colour,
      "aria-label": name,
      "aria-pressed": colour === session.me.colour,
    };
    return h("button", { ...props, onclick: () => session.send({ type: "pawn", colour }) }, badge({ colour }));
  });
  const welcome = h("div.welcome", {}, pawn(session.me), words(word("seated"), word("seated_why")));
  return page(
    "seated",
    [
      welcome,
      table.goal && h("p.goal", { id: "goal" }, table.goal),
      helpAndLanguage(session),
      pawns.length > 1 && h("div.pawns", { role: "group", "aria-label": word("pick_pawn") }, pawns),
      h("ul.rows", {}, rows),
    ],
    !table.has_begun && button(word("stand"), () => session.send({ type: "stand" }), { id: "stand" }),
  );
}

function words(title, text) {
  return h("div", {}, h("h1.title", {}, title), h("p", {}, text));
}

function heading(table, title, text) {
  const box = h("img", { src: `art/boxes/${table.game}`, alt: "" });
  return h("div.welcome", {}, box, words(title, text));
}
