// Puts a match into words. Every phrase comes from rulesc/words/phrases/playtest.py.
const data = JSON.parse(document.getElementById("data").textContent);
const language = document.documentElement.lang;
// The rules' own sentences have these digits in every language.
const numbers = new Intl.NumberFormat(language, { numberingSystem: "latn" });
const changes = new Intl.NumberFormat(language, { numberingSystem: "latn", signDisplay: "always" });

// A counted phrase brings its own table, because English may stand in for a missing translation.
function formOf({ forms, table, millions }, n) {
  if (n && n % 1e6 === 0) return forms[millions];
  return forms[table.charCodeAt(n < 200 ? n : 100 + (n % 100)) - "0".charCodeAt(0)];
}

function fill(phrase, values) {
  const form = typeof phrase === "string" ? phrase : formOf(phrase, values.n);
  return form.replace(/\{\{|\}\}|\{(\w+)\}/g, (braces, name) => {
    if (!name) return braces[0];
    return typeof values[name] === "number" ? numbers.format(values[name]) : values[name];
  });
}

const say = (key, values = {}) => fill(data.phrases[key], values);
const allOf = (items) => items.reduce((first, second, n) => say(n + 1 < items.length ? "comma" : "and", { first, second }));

// Returns a text's nodes. English that stands in for a translation comes between two noncharacters.
function marked(text) {
  const parts = [];
  let depth = 0;
  for (const piece of text.split(/([\u{fdd0}\u{fdd1}])/u).filter(Boolean)) {
    if (piece === "\u{fdd0}") {
      if (!depth++) parts.push(Object.assign(document.createElement("span"), { lang: "en", dir: "ltr" }));
    } else if (piece === "\u{fdd1}") depth = Math.max(0, depth - 1);
    else if (depth) parts.at(-1).append(piece);
    else parts.push(piece);
  }
  return parts;
}

const playerName = (seat) => say("player", { number: seat + 1 });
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
    return fill(this.way.things[of][key], { ...values, n });
  }

  place(n) {
    const name = this.way.spaces[n]?.name;
    if (!name) return say("space", { number: n });
    return n >= 1 && n <= this.way.board.size ? say("named_space", { name, numbers: n }) : name;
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
        const faces = allOf(input.faces.map((face) => numbers.format(face)));
        return say(input.faces.length > 1 ? "rolled_several" : "rolled", { who, faces, total: total(input.faces) });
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
    const who = allOf(winners.map(playerName));
    const { goal, way } = this;
    const first = players[winners[0]];
    if (goal && held(first, goal.of) >= goal.n) return this.counted("won_goal", goal.of, goal.n, { who });
    if (first.space === way.board.finish) return say("won_finish", { who });
    if (players.length > 1 && left.length === 1) return say("won_alone", { who });
    if (way.ranking.length === 1) return this.counted("won_most", way.ranking[0], winners.length, { who, round });
    const won = say("won_rounds", { who, round, n: winners.length });
    return way.rankingRule ? say("next_sentence", { first: won, second: way.rankingRule }) : won;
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
