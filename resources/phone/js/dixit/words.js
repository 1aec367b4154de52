// What a Dixit phone says.

import { isolated, namesOf, shortName } from "../words.js";

export function headline(view) {
  if (view.prompt) return instruction(view);
  const waiting = view.waiting.length > 3 ? `${view.waiting.length} players` : namesOf(view, view.waiting);
  switch (view.phase) {
    case "claim":
      return "Who has a clue?";
    case "tell":
      return `${waiting} is thinking of a clue…`;
    case "give":
      return `Waiting for cards from ${waiting}`;
    case "lay":
      return "All the cards are in. Shuffling…";
    case "vote":
      return `Waiting for votes from ${waiting}`;
    case "explain":
      return `${waiting} will explain the clue…`;
    case "draw":
      return "The next round is coming…";
    default:
      return "The game is over.";
  }
}

function instruction(view) {
  const count = view.rules.cards_given;
  return {
    claim: "Look through your hand, and say when you have a clue.",
    tell: "You are the storyteller: pick a card and give a clue.",
    give: count === 1 ? "Give the card that best fits the clue." : `Give the ${count} cards that best fit the clue.`,
    vote: `Which is ${shortName(view, view.storyteller ?? view.seat)}’s card?`,
    explain: "Tell everyone why your clue fits.",
  }[view.phase];
}

export function quoted(clue) {
  return clue ? `“${isolated(clue)}”` : "The clue was said aloud";
}

export function outcome(view, round) {
  const whose = round.storyteller === view.seat ? "your" : `${shortName(view, round.storyteller)}’s`;
  const finders = round.scores.flatMap((score, seat) => (score.found ? [seat] : []));
  return {
    all_found: `Everyone found ${whose} card: the clue was too plain.`,
    none_found: `Nobody found ${whose} card: the clue was too deep.`,
    some_found: `${namesOf(view, finders).replace(/^you\b/, "You")} found ${whose} card.`,
  }[round.result];
}

/** Such as "+3 found it, +1 fooled Ben". */
export function scoreReason(view, round, seat) {
  const { base, bonus, found, fooled } = round.scores[seat];
  const parts = [];
  if (seat === round.storyteller) {
    parts.push(`+${base} ${{ all_found: "too plain", none_found: "too deep", some_found: "well told" }[round.result]}`);
  } else if (found) {
    parts.push(`+${base} found it`);
  } else if (base || !bonus) {
    parts.push(`+${base} ${round.result === "none_found" ? "all missed" : "missed it"}`);
  }
  if (bonus) parts.push(`+${bonus} fooled ${fooled.length > 1 ? fooled.length : namesOf(view, fooled)}`);
  return parts.join(", ");
}
