// All that the page knows: the table's last word, and what the player has chosen but not yet confirmed.

import { chime } from "./chime.js";
import { Connection } from "./connection.js";
import { at, opening, toggled } from "./draft.js";
import { recall, remember } from "./memory.js";
import { word } from "./words.js";

const NOTICE_MS = 5000;

export class Session {
  constructor(redraw) {
    this.redraw = redraw;
    this.table = null;
    this.sheet = null;
    this.noteDraft = null; // A note that is being made on the sheet.
    this.hint = null;
    this.tipRead = ""; // The key of the last tip that was wholly in view.
    this.manual = null;
    this.isReading = false;
    this.wantsSeat = false; // A watcher is looking at the seats.
    this.tab = "play";
    this.zoom = null;
    this.timeLeft = null; // The gentle timer's share.
    this.notice = "";
    this.isSending = false;
    this.connection = new Connection(
      (message, isBack) => this.hear(message, isBack),
      () => this.set({ isSending: false }),
    );
  }

  get screen() {
    return this.table.screen;
  }

  get step() {
    return this.screen.steps.find((each) => each.key === this.draft.step) ?? this.screen.steps[0];
  }

  get me() {
    return this.table.players[this.table.seat];
  }

  get place() {
    return `${this.table?.table}/${this.table?.seat}`;
  }

  get question() {
    return `${this.place}/${this.table?.screen?.prompt}`;
  }

  /** The choices made for the open question. They outlast a reload, but never the question. */
  get draft() {
    const { question, choices } = recall("draft", {});
    return { ...opening(this.table?.screen?.steps[0]), ...(question === this.question && choices) };
  }

  choose(changes) {
    remember("draft", { question: this.question, choices: { ...this.draft, ...changes } });
    this.redraw();
  }

  isPicked(key) {
    return this.draft.picks.includes(key);
  }

  toggle(key) {
    this.choose(toggled(this.draft, this.step, key));
  }

  goTo(step) {
    this.choose(at(this.draft, step));
  }

  press(button) {
    const { step, picks, text } = this.draft;
    if (button.goes_to) this.goTo(this.screen.steps.find((each) => each.key === button.goes_to));
    else {
      const draft = { step, picks, text };
      this.submit({ type: "answer", prompt: this.screen.prompt, button: button.key, draft, tip: this.tipRead });
    }
  }

  openManual() {
    if (this.send({ type: "manual" }) || this.manual) this.set({ isReading: true });
  }

  askForHint() {
    if (this.send({ type: "hint" })) this.choose({ wantsHint: true });
  }

  /** What is kept for this seat at this table, and is gone at the next. */
  kept(what, otherwise) {
    const { place, value } = recall(`seat.${what}`, {});
    return place === this.place ? value : otherwise;
  }

  keep(what, value) {
    remember(`seat.${what}`, { place: this.place, value });
  }

  /** How far the player has read in something that grows during a game, such as the results. */
  seen(what) {
    return this.kept(what, 0);
  }

  markSeen(what, count) {
    this.keep(what, count);
    this.redraw();
  }

  /** Notes that the table has not yet confirmed, by what they are about. They are sent again until it has. */
  get unconfirmed() {
    return this.kept("notes", {});
  }

  writeNote(about, message) {
    this.keep("notes", { ...this.unconfirmed, [about]: message });
    this.sendNotes({ [about]: message });
    this.redraw();
  }

  sendNotes(notes) {
    const all = Object.values(notes);
    for (let start = 0; start < all.length; start += 30) {
      this.connection.send({ type: "notes", notes: all.slice(start, start + 30) }); // The table limits a message's size.
    }
  }

  set(changes) {
    Object.assign(this, changes);
    this.redraw();
  }

  /** Asks for a seat, or to watch. */
  join(request) {
    remember("name", request.name);
    this.connection.keepToken();
    this.submit(request);
  }

  send(message) {
    const wasSent = this.connection.send(message);
    if (!wasSent) this.say(word("no_connection"));
    return wasSent;
  }

  submit(message) {
    if (this.isSending) return;
    document.activeElement?.blur();
    this.set({ isSending: this.send(message) });
  }

  say(notice) {
    clearTimeout(this.noticing);
    this.noticing = setTimeout(() => this.set({ notice: "" }), NOTICE_MS);
    this.set({ notice });
  }

  remind() {
    chime();
    this.say(word("time_up"));
  }

  hear(message, isBack) {
    if (message.type === "table") {
      this.follow(message, isBack);
    } else if (message.type === "refused") {
      this.isSending = false;
      this.say(message.text);
    } else if (message.type === "noted") {
      const confirmed = message.notes.map((each) => JSON.stringify(each));
      const left = Object.entries(this.unconfirmed).filter(([, note]) => !confirmed.includes(JSON.stringify(note)));
      this.keep("notes", Object.fromEntries(left));
      this.set({ sheet: this.sheet && { ...this.sheet, ...message.sheet } });
    } else if (message.type === "timer") {
      this.set({ timeLeft: message.share });
      if (!message.share) this.remind();
    } else if (message.type === "tip") {
      this.screen.tip = message.tip;
      this.redraw();
    } else if (["sheet", "hint", "manual"].includes(message.type)) {
      this.set({ [message.type]: message });
    }
  }

  follow(table, isBack) {
    // The page holds one game's script, and the next table may be another game's.
    if (table.game !== document.body.dataset.game) return location.reload();
    const [before, place, asked] = [this.table, this.place, this.question];
    this.table = { pictures: before?.pictures, ...table }; // They are sent only when they change.
    if (this.notice === word("no_connection")) this.notice = "";
    if (place !== this.place) Object.assign(this, { sheet: null, noteDraft: null, hint: null });
    if (before?.table === table.table && table.seat === null) {
      if (before.screen && before.seat !== null) this.say(word("handed_on"));
      if (before.watcher && !table.watcher) this.say(word("sent_away"));
    }
    if (!table.watcher || place !== this.place) this.wantsSeat = false;
    if (asked !== this.question) this.timeLeft = null;
    if (asked !== this.question || table.is_asking) this.isSending = false;

    const isAsked = asked !== this.question && table.screen?.prompt;
    if (isAsked) chime();
    if (isAsked && before?.screen) this.isReading = false; // Not for the first question: the rules come before it.
    if (isAsked || place !== this.place || table.reveals > before?.reveals) {
      Object.assign(this, { tab: "play", zoom: null });
    }
    if (table.screen && !table.watcher && (isBack || place !== this.place)) {
      this.sendNotes(this.unconfirmed);
      if (this.draft.wantsHint) this.connection.send({ type: "hint" }); // The answer may have been lost.
    }
    this.redraw();
  }
}
