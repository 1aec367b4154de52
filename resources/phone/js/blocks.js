// Draws the blocks of gameshelf/presenters/phone_blocks.py. A game's script adds its own with `addBlocks`.

import { h } from "./dom.js";
import { playerLine } from "./parts.js";
import { badge, icon, pawn } from "./shapes.js";
import { word } from "./words.js";

const PAINTERS = { text, passage, strip, rows, options, pictures, places, account, winners, speech };

/** Each painter is named as its block, and is called with the block and the session. */
export function addBlocks(painters) {
  Object.assign(PAINTERS, painters);
}

export function drawBlocks(session, blocks) {
  return blocks.map((block) => PAINTERS[block.block](block, session));
}

/** The attributes of a button that picks one of the step's options. */
export function picking(session, key) {
  return { "data-option": key, "aria-pressed": session.isPicked(key), onclick: () => session.toggle(key) };
}

function text({ text, style }) {
  return style === "heading" ? h("h2", {}, text) : h("p", { class: style }, text);
}

function passage({ text, lead, is_boxed }) {
  return h("p.passage", { class: is_boxed && "boxed" }, lead && h("strong", {}, lead), text);
}

function strip({ chips }, { table }) {
  const items = chips.map(({ seat, text, label, is_awaited, is_dim }) => {
    const classes = [is_awaited && "awaited", (table.players[seat].away || is_dim) && "dim"];
    return h("li", { class: classes, "aria-label": label }, badge(table.players[seat]), h("bdi", {}, text));
  });
  const columns = chips.length > 6 ? Math.ceil(chips.length / 2) : chips.length;
  return h("ul.strip", { key: "strip", "--columns": columns }, items);
}

function rows({ rows }, { table }) {
  const items = rows.map(({ seat, status, figure, share, is_awaited }) => {
    const player = table.players[seat];
    const classes = [player.colour, seat === table.seat && "mine", is_awaited && "awaited", share > 0 && "scored"];
    const line = playerLine(player, status, figure && h("span.points", {}, figure));
    return h("li.row", { key: seat, class: classes, "--share": share }, line);
  });
  return h("ol.rows", { key: "rows", class: rows.every((each) => !each.status) && "brief" }, items);
}

function options(_, session) {
  const buttons = session.step.options.map(({ key, label, note, barred, seat }) => {
    const tick = session.isPicked(key) && icon("check");
    const plain = [h("span.who", {}, h("span.name", {}, label), h("span.status", {}, barred || note)), tick];
    const line = seat === null ? plain : playerLine(session.table.players[seat], barred || note, tick);
    return h("button.row", { ...picking(session, key), key, disabled: Boolean(barred) }, line);
  });
  return h("div.rows", { key: "options" }, buttons);
}

function images(pictures) {
  return pictures.map(({ name, label }, at) => h("img", { src: `art/${name}`, alt: label, "--order": at }));
}

function pictures({ pictures, size, occasion, presses, caption, seat }, session) {
  const props = { key: `pictures ${occasion}`, class: size };
  const button = session.step.buttons.find((each) => each.key === presses);
  const whose = caption && h("span.whose", {}, seat !== null && badge(session.table.players[seat]), caption);
  if (whose) return h("div.pictures", { key: props.key }, whose, h("div.pictures", props, images(pictures)));
  if (!button) return h("div.pictures", props, images(pictures));
  const pressing = { "aria-label": button.text, "data-presses": presses, onclick: () => session.press(button) };
  return h("button.pictures", { ...props, ...pressing, disabled: Boolean(session.screen.blocked) }, images(pictures));
}

function places({ places, size, pile }, session) {
  const items = places.map(({ seat, tokens, label, is_awaited }) => {
    const player = session.table.players[seat];
    const option = session.step.options.find((each) => each.seat === seat);
    const content = [
      pawn(player),
      h("span.tokens", {}, images(tokens)),
      size === "small" && h("bdi", {}, player.name),
      player.away && !player.free && h("span.away", {}, word("away")),
    ];
    const props = { key: seat, class: is_awaited && "awaited", "aria-label": label };
    if (!option) return h("div.place", { ...props, role: "img" }, content);
    const attributes = { ...props, ...picking(session, option.key), disabled: Boolean(option.barred) };
    // Small children tap twice, so an only pick is changed by tapping another, and is never put back.
    if (session.step.most === 1 && session.isPicked(option.key)) attributes.onclick = null;
    return h("button.place", attributes, content);
  });
  const rows = places.length <= 3 ? 1 : Math.max(2, Math.ceil(places.length / 4));
  const props = { key: `places ${size}`, class: size, "--columns": Math.ceil(places.length / rows) };
  return h("div.places", props, items, pile && heap(pile));
}

function heap({ holder, tokens, count }) {
  const heaped = h("span.heap", {}, images(tokens));
  const props = { key: "pile", role: "img", "aria-label": holder.label };
  return h("div.pile", props, h("span.holder", {}, heaped, images([holder])), h("span.points", {}, count));
}

function account({ lines }, { table }) {
  const items = lines.map(({ text, seat, is_secret }) =>
    h("li", { class: is_secret && "private" }, seat !== null && badge(table.players[seat]), h("span", {}, text))
  );
  return items.length > 0 && h("ol.account", {}, items);
}

function winners({ text, seats }, { table }) {
  const badges = seats.map((seat) => badge(table.players[seat]));
  return h("section.winners", { key: "winners", id: "winners" }, h("div", {}, badges), h("h2", {}, text));
}

/** A tap puts it away until the next result. */
function speech({ seat, text }, session) {
  const { players, reveals } = session.table;
  const props = { key: "speech", id: "remark", onclick: () => session.markSeen("remark", reveals) };
  const words = h("span.words", { role: "status" }, text);
  return session.seen("remark") < reveals && h("button.speech", props, badge(players[seat]), words);
}
