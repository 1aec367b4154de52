// What surrounds a game: the one line that says who must do what, and the buttons and tabs under the thumb.

import { actions } from "./actions.js";
import { drawBlocks } from "./blocks.js";
import { h } from "./dom.js";
import { helpButton } from "./manual.js";
import { button, iconButton, seatButton } from "./parts.js";
import { badge, icon } from "./shapes.js";
import { word } from "./words.js";

const IN_VIEW = 0.95; // The share of a tip that must show for it to count as read.

export function frame(session, isCovered) {
  const { screen, step } = session;
  const isDialog = Boolean(step.last_word); // Its blocks and buttons are on the overlay.
  const play = { key: "play", label: word("play"), icon: "play", blocks: isDialog ? [] : step.blocks };
  const tab = screen.tabs.find((each) => each.key === session.tab) ?? play;
  const toPlay = button(word("your_move"), () => session.set({ tab: "play" }), { kind: "primary", id: "your-move" });
  const footer = tab === play ? !isDialog && (actions(session) || seatButton(session)) : screen.prompt && toPlay;
  const name = tab === play ? step.key : tab.key; // Each screen starts scrolled to its top.
  const drawn = (area) => drawBlocks(session, tab.blocks.filter((block) => block.area === area));
  const headline = step.blocks.find((block) => block.area === "question")?.text ?? step.headline;
  return h(
    "div.frame.playing",
    { key: "frame", inert: isCovered, "data-screen": name, "data-prompt": screen.prompt },
    h(
      "header",
      { class: screen.prompt && "asked" },
      session.me
        ? badge(session.me)
        : h("span.badge.vacant", { role: "img", "aria-label": word("watching") }, icon("eye")),
      h("h1", { id: "headline", "aria-live": "polite" }, headline),
      helpButton(session),
      session.timeLeft !== null &&
        h("div.timer", { key: "timer", title: word("time_left"), "--share": session.timeLeft }),
    ),
    h("aside", { class: tab === play && "reserved" }, notice(session), tab === play && aside(session, tab.blocks)),
    h("section.answer", {}, drawn("answer")),
    h("main", { key: name, class: tab === play && "on-stage" }, drawn("stage")),
    footer && h("footer.actions", {}, hint(session) || footer),
    screen.tabs.length > 0 &&
      h("nav", {}, [play, ...screen.tabs].map((each) => tabButton(session, each, each === tab))),
  );
}

function notice(session) {
  const { notice } = session.table;
  return offline(session) || (notice && h("p.table-notice", { key: "notice", id: "notice", role: "status" }, notice));
}

export function offline({ table, connection }) {
  const why = {
    lost: navigator.onLine ? "reconnecting" : "offline",
    gone: connection.isAtTable && table?.screen && "gone_why",
  }[connection.status];
  return table && why && h("p.table-notice.offline", { key: "offline", role: "status" }, word(why));
}

/** The band has room for one thing: a tip, or else a remark, or else the rest. */
function aside(session, blocks) {
  const drawn = (isRemark) =>
    drawBlocks(session, blocks.filter(({ area, block }) => area === "aside" && (block === "speech") === isRemark));
  return tip(session) || drawn(true).find(Boolean) || drawn(false);
}

/** In the buttons' place, on any tab, so that what it speaks of stays in sight. */
function hint(session) {
  if (!session.draft.wantsHint) return null;
  const advice = session.hint?.prompt === session.screen.prompt && session.hint;
  const close = () => session.choose({ wantsHint: false });
  const take = () => {
    session.tab = "play";
    session.choose({ ...advice.draft, wantsHint: false });
  };
  return h(
    "div.hint",
    { key: "hint", "aria-label": word("hint") },
    h("p", { role: "status" }, advice ? advice.text : word("thinking")),
    h(
      "div.side-by-side",
      {},
      iconButton("close", word("close_hint"), close, { id: "close-hint" }),
      advice?.draft && button(word("take_hint"), take, { kind: "primary", id: "take-hint", picture: "check" }),
    ),
  );
}

function tip(session) {
  if (!session.screen.tip) return null;
  const { key, text } = session.screen.tip;
  const noteIfRead = (changes) => changes.at(-1).intersectionRatio >= IN_VIEW && (session.tipRead = key);
  const props = {
    id: "tip",
    key: `tip ${key}`,
    title: word("tip"),
    onclick: () => session.send({ type: "tip", tip: key }),
    onappear: (node) => new IntersectionObserver(noteIfRead, { threshold: IN_VIEW }).observe(node),
  };
  return h("button.tip", props, h("span", {}, text), icon("close"));
}

function tabButton(session, tab, isCurrent) {
  const onclick = () => session.set({ tab: tab.key });
  const props = { id: `tab-${tab.key}`, key: tab.key, "aria-current": isCurrent, onclick };
  return h("button", props, icon(tab.icon), h("span", {}, tab.label));
}

export function page(name, body, footer) {
  const props = { key: name, "data-screen": name };
  return h("div.frame", props, h("main.middle", {}, body), footer && h("footer.actions.last", {}, footer));
}

export function message(name, title, text, footer) {
  return page(name, [h("h1.title", {}, title), h("p.lead", { role: "status" }, text)], footer);
}

/** Covers a result until the big screen has told it, or the player would rather not wait. */
export function veil(session) {
  const lift = button(word("unveil"), () => session.markSeen("reveals", session.table.reveals), {
    id: "unveil",
    picture: "eye",
  });
  const body = [
    session.table.may_look && h("div.beacon", {}, icon("screen")),
    h("h1.title", {}, word(session.table.may_look ? "look_up" : "eyes_off")),
    h("p.lead", { role: "status" }, session.table.suspense),
  ];
  return page("veil", body, lift);
}
