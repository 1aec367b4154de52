// A revealed round, the scores, and the stories so far.

import { h } from "../dom.js";
import { playerLine } from "../parts.js";
import { badge } from "../shapes.js";
import { isolated, shortName } from "../words.js";
import { openZoom } from "../zoom.js";
import { grid, picture } from "./cards.js";
import { outcome, quoted, scoreReason } from "./words.js";

export function revealed(session, round) {
  const { view, table } = session;
  const decorate = (_, at) => {
    const owner = round.owners[at];
    const voters = round.votes.flatMap((slot, seat) => (slot === at + 1 ? [seat] : []));
    const names = voters.map((seat) => view.players[seat]).join(", ");
    return {
      kind: owner === round.storyteller && "told",
      label: [badge(table.players[owner].colour), h("bdi", {}, owner === view.seat ? "You" : view.players[owner])],
      extras:
        voters.length > 0 &&
        h(
          "span.votes",
          { role: "img", "aria-label": `Votes: ${names}` },
          voters.map((seat) => badge(table.players[seat].colour)),
        ),
    };
  };
  return [
    h(
      "p.outcome",
      { key: "outcome" },
      outcome(view, round),
      " ",
      h("span.gain", {}, scoreReason(view, round, view.seat)),
    ),
    round.explanation &&
      h(
        "p.explanation",
        { key: "why" },
        h("b", {}, `${shortName(view, round.storyteller)}: `),
        isolated(round.explanation),
      ),
    grid(session, "table", decorate),
  ];
}

export function standings(session) {
  const { view, table } = session;
  const last = view.revealed ?? view.history[view.history.length - 1];
  const seats = [...view.scores.keys()].sort((one, other) => view.scores[other] - view.scores[one]);
  const rows = seats.map((seat) =>
    h(
      "li.row.scored",
      {
        key: seat,
        class: [table.players[seat].colour, seat === view.seat && "mine"],
        "--share": Math.min(1, view.scores[seat] / view.rules.target_score),
      },
      playerLine(table.players[seat], last && scoreReason(view, last, seat), h("span.points", {}, view.scores[seat])),
    ),
  );
  return h("ol.rows", { key: "standings" }, rows);
}

export function scores(session) {
  const { view } = session;
  const stories = view.history.map((round, at) => {
    const slot = round.owners.indexOf(round.storyteller);
    return h(
      "button.row.story",
      { key: view.turn - view.history.length + at, onclick: () => openZoom(session, at, slot) },
      picture(session, round.table[slot]),
      h(
        "span.who",
        {},
        h("span.quote", {}, quoted(round.clue)),
        h("span.status", {}, round.explanation ? isolated(round.explanation) : outcome(view, round)),
      ),
      badge(session.table.players[round.storyteller].colour),
    );
  });
  return [
    h("h2", {}, `Round ${view.turn} · first to ${view.rules.target_score}`),
    standings(session),
    stories.length > 0 && [h("h2", {}, "Stories so far"), h("div.rows", {}, stories.reverse())],
  ];
}
