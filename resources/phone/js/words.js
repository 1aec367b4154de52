// Players' text inside our sentences.

/** So that a right-to-left name cannot turn the sentence round. */
export function isolated(text) {
  return /^[ -~]*$/.test(text) ? text : `\u2068${text}\u2069`;
}

export function nameOf(view, seat) {
  return isolated(view.players[seat]);
}

export function shortName(view, seat, longest = 12) {
  const letters = [...view.players[seat]];
  return isolated(letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : letters.join(""));
}

export function listed(items, joint = "and") {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items[items.length - 1]}`;
}

export function namesOf(view, seats) {
  return listed(seats.map((seat) => (seat === view.seat ? "you" : shortName(view, seat))));
}

export function capitalised(text) {
  return text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
}

export function verdict(view) {
  const { winners } = view.outcome;
  if (!winners.length) return "Nobody wins";
  if (winners.length > 1) return `${namesOf(view, winners).replace(/^you\b/, "You")} share the win!`;
  return winners[0] === view.seat ? "You win!" : `${nameOf(view, winners[0])} wins!`;
}
