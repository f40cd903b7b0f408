// Puts a match into words. Every phrase comes from rulesc/report/playtest_phrases.py.
const data = JSON.parse(document.getElementById("data").textContent);
const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language);
const lists = new Intl.ListFormat(language);

function say(key, values = {}) {
  const phrase = data.phrases[key];
  const form = typeof phrase === "string" ? phrase : phrase[plurals.select(values.n)] ?? phrase.other;
  return form.replace(/\{(\w+)\}/g, (_, name) =>
    typeof values[name] === "number" ? numbers.format(values[name]) : values[name]);
}

const playerName = (seat) => say("player", { n: seat + 1 });
const held = (player, of) => (of === "coins" || of === "shields" ? player[of] : player.counters[of]);
const total = (values) => values.reduce((sum, value) => sum + value, 0);

class Narrator {
  constructor(way, bundle, players) {
    Object.assign(this, { way, bundle, players });
    const at = (path) => path.reduce((part, key) => part[key], bundle);
    this.effects = new Map(way.effects.map((words) => [at(words.path), words]));
    const [of, n] = Object.entries(bundle.play.goal ?? {})[0] ?? [];
    this.goal = of && { of, n };
  }

  // Picks the text for this number of players.
  read(texts) {
    return texts[this.players - this.bundle.players.min] ?? texts[0];
  }

  counted(key, of, n, values = {}) {
    return say(key, { ...values, ...this.way.nouns[of], n });
  }

  place(n) {
    const name = this.way.spaces[n]?.name;
    if (!name) return say("space", { n });
    return n >= 1 && n <= this.way.board.size ? say("named_space", { name, n }) : name;
  }

  spaceRule(n) {
    const rule = this.way.spaces[n]?.rule;
    return rule && say("space_rule", { place: this.place(n), rule: this.read(rule) });
  }

  options(effect) {
    return this.effects.get(effect).options.map((texts) => this.read(texts));
  }

  // Returns the card or the wedge that an input names.
  holder({ draw, card, spin, wedge }) {
    const { name, kind, rule } = draw ? this.way.decks[draw].cards[card] : this.way.wheels[spin].wedges[wedge];
    return { name, kind, rule: this.read(rule) };
  }

  answer(seat, question, input) {
    const who = playerName(seat);
    switch (question.ask) {
      case "roll": {
        const faces = lists.format(input.faces.map((face) => numbers.format(face)));
        return say(input.faces.length > 1 ? "rolled_several" : "rolled", { who, faces, n: total(input.faces) });
      }
      case "draw": return say("drew", { who, ...this.holder(input) });
      case "spin": return say("spun", { who, ...this.holder(input) });
      case "option": return say("chose", { who, option: this.options(question.effect)[input.option] });
      case "player": return say("picked", { who, other: playerName(input.player) });
    }
    throw new Error(question.ask);
  }

  // Returns nothing for an event that is not worth a line. `state` is the one just after it.
  event(event, state) {
    const { type, seat, count } = event;
    const who = playerName(seat);
    switch (type) {
      case "move":
        if (!event.steps) return say("stay", { who });
        return say(event.steps > 0 ? "forward" : "back", { who, n: Math.abs(event.steps), place: this.place(event.to) });
      case "jump": case "sent": return say(type, { who, place: this.place(event.to) });
      case "pass": return say(type, { who, place: this.place(event.space), rule: this.read(this.way.spaces[event.space].rule) });
      case "arrive": {
        const rule = this.spaceRule(event.space);
        if (event.takesEffect || !rule) return rule;
        return this.way.spaces[event.space].acts ? say("no_effect", { place: this.place(event.space) }) : null;
      }
      case "bonus": case "gain": case "give": {
        const of = event.of ?? "coins";
        return this.counted(type, of, count, { who, held: held(state.players[seat], of) });
      }
      case "pot": return this.counted("pot_holds", "coins", state.pot);
      case "skips": return say(type, { who, n: count });
      case "shuffle": return say(type, { deck: this.way.decks[event.deck].name });
      case "test": {
        const { tests, path } = this.effects.get(event.effect) ?? {};
        // The turn's own tests come up every time, so they are news only when they hold.
        const isNews = event.holds || (event.effect.else.length && path?.[0] !== "play");
        if (!tests || !isNews) return null;
        return say(event.holds ? "holds" : "fails", { who, tests });
      }
      case "noAnswer": return say("no_answer", { who });
      case "app": return say(type, { id: event.id });
      case "stay": case "shielded": case "skipped": case "wait": case "missed": case "freed": case "again": case "out":
        return say(type, { who });
    }
    throw new Error(type);
  }

  ending(winners, { players, round }) {
    const left = players.filter((player) => !player.out);
    if (!winners.length) return say(left.length ? "all_waiting" : "all_out");
    const who = lists.format(winners.map(playerName));
    const { goal, way } = this;
    const first = players[winners[0]];
    if (goal && held(first, goal.of) >= goal.n) return this.counted("won_goal", goal.of, goal.n, { who });
    if (first.space === way.board.finish) return say("won_finish", { who });
    if (players.length > 1 && left.length === 1) return say("won_alone", { who });
    const things = way.ranking.map((of) => way.nouns[of].many);
    const key = ["won_rounds", "won_most"][things.length] ?? "won_ranked";
    return say(key, { who, round, n: winners.length, many: things[0], things: lists.format(things) });
  }

  // Returns paragraphs, each with the lines that it leads.
  assumptions() {
    const { way, bundle: { play, decks } } = this;
    return [
      [say("each_turn", { rule: this.read(way.turn) })],
      [say(way.assumed.length ? "assumed" : "nothing_assumed"), way.assumed],
      way.passedOver.length && [say("passed_over"), way.passedOver],
      way.unapplied.length && [say("unapplied"), way.unapplied],
      decks.some((deck) => !deck.shuffle) && [say("full_decks")],
      play.first && this.players > 1 && [say("first")],
      play.wins_needed > 1 && [say("series", { n: play.wins_needed })],
      [say("at_random")],
    ].filter(Boolean);
  }
}
