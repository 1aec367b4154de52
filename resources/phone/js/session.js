// All that the page knows: the table's last word, and what the player has chosen but not yet confirmed.

import { Connection } from "./connection.js";
import { recall, remember } from "./memory.js";

const DOUBLE_TAP_MS = 350;
const NOTICE_MS = 5000;
const NO_CONNECTION = "There is no connection yet. Try again in a moment.";

export class Session {
  constructor(redraw) {
    this.redraw = redraw;
    this.table = null;
    this.sheet = null;
    this.hint = null;
    this.tab = "play";
    this.zoom = null;
    this.notice = "";
    this.isSending = false;
    this.isSettling = false;
    this.connection = new Connection(
      (message) => this.hear(message),
      () => this.set({ isSending: false }),
    );
  }

  get view() {
    return this.table.view;
  }

  get me() {
    return this.table.players[this.table.seat];
  }

  /** The choices made for the open question. They outlast a reload, but never the question. */
  get draft() {
    const { question, choices } = recall("draft", {});
    return question === this.question ? choices : {};
  }

  get question() {
    return `${this.table?.table}/${this.table?.seat}/${this.table?.view?.prompt?.id}`;
  }

  choose(changes) {
    remember("draft", { question: this.question, choices: { ...this.draft, ...changes } });
    this.redraw();
  }

  /** A choice that brings up other buttons. */
  advance(changes) {
    this.choose(changes);
    this.settle();
  }

  /** How far the player has read in something that grows during a game, such as the results. */
  seen(what) {
    const { place, count } = recall(`seen.${what}`, {});
    return place === `${this.table.table}/${this.table.seat}` ? count : 0;
  }

  markSeen(what, count) {
    remember(`seen.${what}`, { place: `${this.table.table}/${this.table.seat}`, count });
    this.settle();
  }

  set(changes) {
    Object.assign(this, changes);
    this.redraw();
  }

  sit(seat, name) {
    remember("name", name);
    this.connection.keepToken();
    this.submit({ type: "sit", seat, name });
  }

  answer(move) {
    if (this.view.prompt) this.submit({ type: "move", prompt: this.view.prompt.id, move });
  }

  send(message) {
    const wasSent = this.connection.send(message);
    if (!wasSent) this.say(NO_CONNECTION);
    return wasSent;
  }

  submit(message) {
    if (this.isSending) return;
    document.activeElement?.blur();
    this.isSending = this.send(message);
    this.settle();
  }

  // The second tap of a double tap would land on whatever has taken the button's place.
  settle() {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.set({ isSettling: false }), DOUBLE_TAP_MS);
    this.set({ isSettling: true });
  }

  say(notice) {
    clearTimeout(this.noticing);
    this.noticing = setTimeout(() => this.set({ notice: "" }), NOTICE_MS);
    this.set({ notice });
  }

  hear(message) {
    if (message.type === "table") {
      this.follow(message);
    } else if (message.type === "refused") {
      this.isSending = false;
      this.say(`${message.text[0].toUpperCase()}${message.text.slice(1)}`.replace(/([^.?!])$/, "$1."));
    } else if (message.type === "sheet" || message.type === "hint") {
      this.set({ [message.type]: message });
    }
  }

  follow(table) {
    const [before, asked] = [this.table, this.question];
    this.table = table;
    if (this.notice === NO_CONNECTION) this.notice = "";
    if (table.climaxes > before?.climaxes) Object.assign(this, { tab: "play", zoom: null });
    if (before?.table !== table.table || before.seat !== table.seat) {
      Object.assign(this, { tab: "play", zoom: null, sheet: null, hint: null });
      if (before?.table === table.table && table.seat === null && before.view.hand.length) {
        this.say("Your seat was handed on at the computer.");
      }
    }
    if (this.draft.wantsHint) this.connection.send({ type: "hint" }); // The answer may have been lost with a connection.
    if (asked !== this.question) {
      this.isSending = false;
      if (table.view?.prompt && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    }
    this.redraw();
  }
}
