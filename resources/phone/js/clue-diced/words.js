// What a Clue Diced phone says.

import { isolated, listed, shortName } from "../words.js";

export const roleOf = (card) => card.split(":")[0];
export const colourOf = (card) => card.split(":")[1];

export function character(view, colour) {
  return isolated(view.rules.characters[colour]);
}

export function cardNames(view, cards, joint = "and") {
  return listed(
    cards.map((card) => `${character(view, colourOf(card))} (${roleOf(card)})`),
    joint,
  );
}

export function headline(view, isNaming) {
  if (view.outcome) return view.outcome.winners.length ? "The case is solved." : "All are out: the gang gets away.";
  const name = shortName(view, view.waiting[0] ?? view.detective);
  const asker = view.detective === view.seat ? "you" : shortName(view, view.detective);
  if (view.prompt) return isNaming ? "Name a suspect for each role." : instruction(view, asker);
  if (view.phase === "roll")
    return view.detective === view.seat ? "Your turn: here come the dice…" : `${name} picks up the dice…`;
  return {
    suggest: `${name} is making a suggestion…`,
    show: `${name} is choosing a card to show ${asker}…`,
    bonus: `${name} may use the bonus die…`,
    pick: "The magnifier is finding a card…",
    end: `${name} may end the turn, or accuse…`,
  }[view.phase];
}

function instruction(view, asker) {
  const bonus = {
    magnifier: "Choose whose card to see, or skip the bonus.",
    question: "Choose whom to ask, or skip the bonus.",
    eye: "Peek into the envelope, or skip the bonus.",
    finger: "Point the finger, or skip the bonus.",
  };
  return {
    suggest: "Put two of your dice on two different roles.",
    show: `Choose a card to show ${asker}.`,
    bonus: bonus[view.dice.bonus],
    end: "End your turn, or make your final accusation.",
  }[view.phase];
}

export function bonusLine(view) {
  const { bonus, suspects, suggestion } = view.dice;
  const unused = [...suspects];
  suggestion.forEach((card) => unused.splice(unused.indexOf(colourOf(card)), 1));
  return {
    magnifier: "See one card, picked at random, from an opponent of your choice.",
    question: suggestion.length
      ? `Ask one opponent for any card of ${character(view, unused[0])}, who is on the unused die.`
      : "Ask one opponent about the character on the die that you do not use.",
    eye: "Peek into the envelope: see who is on its front card, but not the role.",
    finger: "Name anyone for each role, to be disproved. It never wins, and never puts you out.",
  }[bonus];
}

export function stakes(view) {
  const isLast = view.out.length === view.players.length - 1;
  return `If you are right, you win. If you are wrong, ${isLast ? "the game is over and nobody wins" : "you are out, and only show cards"}.`;
}

/** An event in a sentence, with whatever this seat alone knows of it. */
export function told(view, event) {
  const isOwn = event.seat === view.seat;
  const who = (seat) => (seat === view.seat ? "you" : shortName(view, seat, 20));
  const does = (yours, theirs = `${yours}s`) => (isOwn ? `You ${yours}` : `${who(event.seat)} ${theirs}`);
  const card = event.card ? cardNames(view, [event.card]) : "a card";
  switch (event.event) {
    case "rolled":
      return `${does("roll")} the dice.`;
    case "suggested":
      return `${does("suggest")} ${cardNames(view, event.cards)}.`;
    case "passed":
      return `${does("pass", "passes")}.`;
    case "showed":
      return `${does("show")} ${who(event.to)} ${card}.`;
    case "unanswered":
      return `Nobody can show ${who(event.seat)} a card.`;
    case "skipped":
      return `${does("skip")} the bonus.`;
    case "picked":
      return `${does("see")} ${card} in ${event.target === view.seat ? "your" : `${who(event.target)}’s`} hand.`;
    case "questioned":
      return `${does("ask")} ${who(event.target)} about ${character(view, event.colour)}.`;
    case "peeked":
      return `${does("peek")} into the envelope${event.colour ? `: ${character(view, event.colour)}` : ""}.`;
    case "pointed":
      return `${does("point")} at ${cardNames(view, event.cards)}.`;
    case "accused":
      return `${does("accuse")} ${cardNames(view, event.cards)}: ${event.right ? "right!" : "wrong."}`;
    case "opened":
      return `The envelope holds ${cardNames(view, event.envelope)}.`;
    default:
      return "";
  }
}
