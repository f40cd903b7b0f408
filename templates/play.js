// Runs a match: takes each of the engine's questions to a person or to chance, and keeps the replay.
const TURNS_UNATTENDED = 1000;
const MOST_TOLD_IN_A_TURN = 150;
const ABANDONED = Symbol();

class Sitting {
  constructor(index, players, seed) {
    const way = data.ways[index];
    const variant = way.variant?.id ?? null;
    const bundle = variant ? withVariant(data.head.bundle, variant) : data.head.bundle;
    this.replay = { name: "Played in the browser", variant, players, start: null, turns: [], winners: null };
    Object.assign(this, { random: generator(seed), events: [], told: 0, unattended: 0 });
    this.narrator = new Narrator(way, bundle, players);
    this.match = new Match(bundle, { players, onEvent: (event) => this.note(event) });
    this.table = new Table(this.narrator, document.querySelectorAll(".pictures")[index]);
  }

  note(event) {
    if (this.match && (this.told++ < MOST_TOLD_IN_A_TURN || event.type === "win")) this.events.push([event, this.match.state()]);
  }

  isPerson(seat) {
    return !this.isFinishing && $("sitters").querySelectorAll("select")[seat].value === "person";
  }

  // Every wait goes through here, so that a match that was left for a new one stops drawing.
  async after(promise) {
    const value = await promise;
    if (sitting !== this) throw ABANDONED;
    return value;
  }

  async run() {
    const { match, table } = this;
    $("save").disabled = $("keep").hidden = true;
    $("finish").disabled = $("pause").hidden = false;
    let ending;
    try {
      while (match.winners === null) await this.turn();
      ending = this.narrator.ending(match.winners, match.state());
      table.crown(match.winners, match.state());
    } catch (error) {
      if (error === ABANDONED) return;
      ending = error instanceof CutOff ? this.narrator.cutOff(error) : say("failed", { error: error.message });
      if (!(error instanceof CutOff)) console.error(error);
    }
    table.tell(ending);
    $("latest").textContent = "";
    this.stopFinishing();
    $("finish").disabled = $("pause").hidden = true;
    const again = this.press(ending, say("play_again"));
    // Whoever has pressed Enter all game must not lose the match by pressing it once more.
    $("keep").hidden = $("save").disabled;
    if (document.activeElement === $("go")) $("keep").focus({ preventScroll: true });
    await again;
    $("go").focus({ preventScroll: true });
    start();
  }

  async turn() {
    const { match, table, replay } = this;
    const { seat, round } = match;
    const who = playerName(seat);
    if (this.unattended++ === TURNS_UNATTENDED) {
      this.stopFinishing();
      await this.after(this.press(say("long", { n: replay.turns.length }), say("resume")));
    }
    // Instant play must still let the page answer.
    if (replay.turns.length % 20 === 19) await this.after(new Promise((resume) => setTimeout(resume)));
    table.show({ ...match.state(), round }, seat);
    table.beginTurn(replay.turns.length + 1, seat, round);
    this.narrator.beginTurn();
    this.told = 0;
    const [turn, inputs] = [match.turn(), []];
    for (let input; ;) {
      await this.pauseIfAsked();
      let step, failure;
      try {
        step = turn.next(input);
      } catch (error) {
        failure = error;
      }
      // A turn may act before it asks anything, and a person should still be the one to start it.
      if (!input && this.isPerson(seat) && this.events.some(([{ type }]) => !["skipped", "missed", "shuffle"].includes(type))) {
        await this.after(this.press(say("your_turn", { who }), say("take_turn"), seat));
      }
      if (!this.isPerson(seat)) this.prompt(say("their_turn", { who }), seat);
      await this.tellEvents(seat);
      if (failure) throw failure;
      if (step.done) break;
      inputs.push((input = await this.answer(seat, step.value)));
    }
    if (this.told > MOST_TOLD_IN_A_TURN) table.tell(say("and_so_on"));
    table.endTurn();
    replay.turns.push({ seat, inputs, after: match.state() });
    replay.winners = match.winners;
    $("save").disabled = false;
    table.show(match.state(), seat);
    await this.after(rest(350));
  }

  async tellEvents(seat) {
    for (const [event, state] of this.events.splice(0)) {
      const lines = this.narrator.event(event, state);
      for (const line of lines) this.table.tell(line);
      await this.after(this.table.happen(event, state, seat));
      if (lines.length) await this.after(rest(event.type === "arrive" ? 800 : 350));
    }
  }

  async answer(seat, question) {
    const { table } = this;
    // Chance is drawn even where a person answers, so that it does not depend on who sits where.
    let answer = byChance(question, this.random);
    if (this.isForPeople(seat, question)) {
      table.offer(question);
      answer = (await this.after(this.askPerson(seat, question))) ?? answer;
    }
    const input = inputFor(question, answer);
    if (this.told++ < MOST_TOLD_IN_A_TURN || this.isPerson(seat)) {
      await this.after(table.reveal(question, input));
      for (const line of this.narrator.answer(seat, question, input)) table.tell(line);
      await this.after(rest(question.ask === "draw" ? 1400 : 450));
    }
    return input;
  }

  // A marker moves by itself, and any person who is in a contest may say how it went.
  isForPeople(seat, { ask, of }) {
    if (ask === "contest") return of.length > 1 && of.some((each) => this.isPerson(each));
    return ask !== "relocate" && this.isPerson(seat);
  }

  askPerson(seat, question) {
    const { narrator, narrator: { way } } = this;
    const who = playerName(seat);
    const act = ({ action }) => this.press(say("your_turn", { who }), action, seat);
    switch (question.ask) {
      case "roll": return act(way.dice[question.die]);
      case "draw": return act(way.decks[question.deck]);
      case "spin": return act(way.wheels[question.wheel]);
      case "option":
        return this.choose(say("choose", { who }), seat, narrator.options(question.effect).map((text, option) =>
          (question.of.includes(option) ? [{ option }, text] : [null, say("closed", { option: text })])));
      case "player": {
        const rule = narrator.read(narrator.effects.get(question.effect).rule);
        return this.choose(say("pick", { who, rule }), seat, question.of.map((player) => [{ player }, badge(player), playerName(player)]));
      }
      case "exit": {
        const text = say("next_sentence", { first: say("which_way", { who }), second: say("steps_left", { n: question.steps }) });
        return this.choose(text, seat, question.of.map((exit) => [{ exit }, narrator.place(exit)]));
      }
      case "contest":
        return this.choose(say("who_places", narrator.placing(question)), null,
          [[undefined, say("random")], ...question.of.map((each) => [{ seat: each }, badge(each), playerName(each)])]);
    }
    throw new Error(question.ask);
  }

  prompt(text, seat = null) {
    $("prompt").setAttribute("aria-live", seat === null || this.isPerson(seat) ? "polite" : "off");
    write("prompt", seat === null ? "" : badge(seat), text);
  }

  // Resolves with a person's answer, or with nothing if chance is to give it.
  waitFor(text, seat) {
    this.prompt(text, seat);
    this.wantsPause = false;
    return new Promise((resolve) => {
      const settle = (answer) => {
        Object.assign(this, { waiting: null, unattended: 0, told: 0 });
        clearQuestion();
        resolve(answer);
      };
      this.waiting = { seat, settle };
    });
  }

  press(text, label, seat = null) {
    if (document.activeElement === $("pause")) $("go").focus();
    write("go", label);
    $("go").setAttribute("aria-disabled", false);
    return this.waitFor(text, seat);
  }

  // An option whose answer is null is closed, and one with none leaves it to chance.
  choose(text, seat, options) {
    const hadFocus = $("dock").contains(document.activeElement);
    $("options").replaceChildren(...options.map(([answer, ...label]) => {
      const button = html("button", { type: "button" }, ...label);
      button.disabled = answer === null;
      button.onclick = () => this.waiting.settle(answer);
      return button;
    }));
    if (hadFocus) $("options").querySelector(":enabled").focus({ preventScroll: true });
    $("actions").hidden = true;
    return this.waitFor(text, seat);
  }

  async pauseIfAsked() {
    if (!this.wantsPause) return;
    this.stopFinishing();
    await this.after(this.press(say("paused"), say("resume")));
  }

  finish() {
    if (!this.isFinishing) this.speedBefore = $("speed").value;
    this.isFinishing = true;
    $("speed").value = "0";
    this.waiting?.settle();
  }

  stopFinishing() {
    if (this.isFinishing) $("speed").value = this.speedBefore;
    this.isFinishing = false;
  }

  save() {
    const file = JSON.stringify({ ...data.head, replays: [this.replay] });
    const href = URL.createObjectURL(new Blob([`${file}\n`], { type: "application/json" }));
    html("a", { href, download: `${data.head.game}-${data.head.version}-replay.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

// The button is never really disabled, so that it keeps the keyboard's focus between turns.
function clearQuestion() {
  $("actions").hidden = false;
  if ($("options").contains(document.activeElement)) $("go").focus({ preventScroll: true });
  $("options").replaceChildren();
  $("go").setAttribute("aria-disabled", true);
}

function offerSeats(wanted) {
  const { variant } = data.ways[$("variant").value];
  const { min, max } = (variant ? withVariant(data.head.bundle, variant.id) : data.head.bundle).players;
  const players = Math.max(min, Math.min(max, wanted));
  $("count").replaceChildren(...Array.from({ length: max - min + 1 }, (_, n) => menuItem(numbers.format(min + n), min + n)));
  $("count").value = players;
  const before = [...$("sitters").querySelectorAll("select")].map((select) => select.value);
  $("sitters").replaceChildren(...Array.from({ length: players }, (_, seat) => {
    const select = html("select", { id: `sitter-${seat}` }, menuItem(say("person"), "person"), menuItem(say("random"), "random"));
    select.value = before[seat] ?? (seat ? "random" : "person");
    select.onchange = () => sitting.waiting?.seat === seat && sitting.waiting.settle();
    return html("label", {}, html("span", {}, badge(seat), playerName(seat)), select);
  }));
}

let sitting;
function start(seed = null) {
  sitting?.stopFinishing();
  clearQuestion();
  sitting = new Sitting(Number($("variant").value), Number($("count").value), seed ?? Math.floor(Math.random() * 2 ** 32));
  sitting.run();
}

function showTable() {
  $("go").focus({ preventScroll: true });
  scrollTo(0, 0);
}

$("speed").append(menuItem(say("normal"), 1), menuItem(say("fast"), 0.3), menuItem(say("instant"), 0));
$("variant").append(...data.ways.map(({ variant }, index) =>
  menuItem(variant?.name ?? say("standard"), index, (variant?.id ?? null) === data.opening.variant)));
$("variant").parentElement.hidden = data.ways.length === 1 && !data.ways[0].variant;
$("count").onchange = $("variant").onchange = () => {
  offerSeats(Number($("count").value));
  start();
};
$("go").onclick = () => {
  sitting.waiting?.settle();
  // Tabbing to the settings and back leaves the top of the board out of sight.
  document.querySelector(".screen").scrollIntoView({ block: "nearest" });
};
$("pause").onclick = () => {
  sitting.wantsPause = true;
  $("go").focus();
};
$("new").onclick = () => (start(), showTable());
$("finish").onclick = () => (sitting.finish(), showTable());
$("save").onclick = $("keep").onclick = () => sitting.save();
$("playtest").hidden = false;
offerSeats(data.opening.players ?? 0);
start(data.opening.seed);
