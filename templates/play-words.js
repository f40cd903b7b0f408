// Puts a match into words, as rulesc/report/telling.py does. Every phrase comes from
// rulesc/words/phrases/playtest.py.
const data = JSON.parse(document.getElementById("data").textContent);
const language = document.documentElement.lang;
// The rules' own sentences have these digits in every language, and group only five or more.
const numbers = new Intl.NumberFormat(language, { numberingSystem: "latn", useGrouping: "min2" });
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
const withRemark = (line, { isOnlyWords }) => (isOnlyWords ? [line, say("only_words")] : [line]);
const held = (player, of) => (of === "coins" || of === "shields" ? player[of] : player.counters[of]);
const total = (values) => values.reduce((sum, value) => sum + value, 0);

// The phrase for each reason that an event can give.
const STAYS = { overshoot: "overshot", no_place: "no_place" };
const SENT = { swap: "swapped", collision: "collided" };
const IGNORED = { chain: "unchained", for: "in_for", collision: "blocked" };

class Narrator {
  constructor(way, bundle, players) {
    Object.assign(this, { way, bundle, players, moves: new Map() });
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

  spaceRule(n, rule = this.way.spaces[n]?.rule) {
    return rule && say("space_rule", { place: this.place(n), rule: this.read(rule) });
  }

  options(effect) {
    return this.effects.get(effect).options.map((texts) => this.read(texts));
  }

  placing({ contest, place }) {
    return { number: place + 1, name: this.way.contests[contest] };
  }

  // Returns what a seat owns, or for null the levels that nobody does, if there is any.
  lots({ spaces = [] }, seat) {
    const places = spaces.filter(({ owner }) => owner === seat).map(({ space, level }) =>
      (level ? say("at_level", { place: this.place(space), level }) : this.place(space)));
    return places.length > 0 && say(seat === null ? "no_owner" : "owns", { places: allOf(places) });
  }

  // Returns the card or the wedge that an input names.
  holder({ draw, card, spin, wedge }) {
    const words = draw ? this.way.decks[draw].cards[card] : this.way.wheels[spin].wedges[wedge];
    return { ...words, rule: this.read(words.rule) };
  }

  // Returns the lines that tell an answer.
  answer(seat, question, input) {
    const who = playerName(seat);
    const picked = (key, words) => withRemark(say(key, { who, ...words }), words);
    switch (question.ask) {
      case "roll": {
        const faces = allOf(input.faces.map((face) => numbers.format(face)));
        return [say(input.faces.length > 1 ? "rolled_several" : "rolled", { who, faces, total: total(input.faces) })];
      }
      case "draw": return picked("drew", this.holder(input));
      case "spin": return picked("spun", this.holder(input));
      case "option": {
        const options = this.options(question.effect);
        return [say(question.of.length === 1 && options.length > 1 ? "only_option" : "chose", { who, option: options[input.option] })];
      }
      case "player": return [say("picked", { who, other: playerName(input.player) })];
      case "exit": return [say("took_way", { who, fork: this.place(question.space), place: this.place(input.exit) })];
      case "contest": return [say("placed", { who: playerName(input.seat), ...this.placing(question) })];
      case "relocate": return [];
    }
    throw new Error(question.ask);
  }

  beginTurn() {
    this.moves.clear();
  }

  // Along paths a move comes in legs. Each returns the same line, whose `text` has grown.
  leg(seat, steps, place) {
    const line = this.moves.get(seat) ?? { steps: 0 };
    this.moves.set(seat, line);
    line.steps += steps;
    line.text = say(line.steps > 0 ? "forward" : "back", { who: playerName(seat), n: Math.abs(line.steps), place });
    return line;
  }

  // Returns the lines that tell an event, which may be none. `state` is the one just after it.
  event(event, state) {
    const { type, seat, count, steps, why } = event;
    const who = playerName(seat);
    const space = this.way.spaces[event.space];
    const place = this.place(event.to ?? event.space);
    const capped = event.lost ? [say("capped", { n: event.lost })] : [];
    if (event.bounces || ["arrive", "stay", "jump", "sent"].includes(type)) this.moves.delete(seat);
    switch (type) {
      case "move": return [event.bounces ? say("bounced", { who, n: Math.abs(steps), place }) : this.leg(seat, steps, place)];
      case "stay": return [say(STAYS[why], { who, n: steps })];
      case "jump": return [say(type, { who, place })];
      case "sent": return [say(SENT[why], { who, place })];
      case "pass": return [say(type, { who, place, rule: this.read(space.passing) })];
      case "arrive":
        if (event.takesEffect) return space?.rule ? withRemark(this.spaceRule(event.space, space.line), space) : [];
        return why !== "finish" && space?.acts ? [say(IGNORED[why], { place })] : [];
      case "bonus": case "gain": case "give":
        return [this.counted(type, event.of, count, { who, held: held(state.players[seat], event.of) }), ...capped];
      case "pot": return [this.counted("pot_holds", "coins", count), ...capped];
      case "skips": return [say(type, { who, n: count })];
      case "shuffle": return [say(type, { deck: this.way.decks[event.deck].name })];
      case "test": {
        const { tests, opposite, path } = this.effects.get(event.effect) ?? {};
        // The turn's own tests come up every time, so they are news only when they hold.
        const isNews = event.holds || (event.effect.else.length && !(path?.[0] === "play" && path[1] === "turn"));
        if (!tests || !isNews) return [];
        if (!event.holds && opposite) return [say("holds", { who, tests: opposite })];
        return [say(event.holds ? "holds" : "fails", { who, tests })];
      }
      case "title": {
        if (why === "upgrade") return [say("levelled", { place, level: event.level })];
        if (event.owner === null) return [say("cleared", { place })];
        const isTaken = event.former !== null && event.former !== event.owner;
        return [isTaken ? say("taken_over", { who, place, other: playerName(event.former) }) : say("claimed", { who, place })];
      }
      case "relocate": return [this.way.markers[event.marker].moves.join(place)];
      case "roundEnd": return [say("round_end")];
      case "win":
        this.isWonAtOnce = true;
        return [];
      case "noAnswer": return [event.marker ? this.way.markers[event.marker].stays : say("no_answer", { who })];
      case "app": return [say(type, { id: event.id })];
      case "shielded": case "skipped": case "wait": case "missed": case "freed": case "again": case "out": case "retired":
        return [say(type, { who })];
    }
    throw new Error(type);
  }

  cutOff({ limit }) {
    return say("next_sentence", { first: say("cut_off"), second: say(`too_many_${limit}`) });
  }

  ending(winners, { players, round }) {
    const left = players.filter((player) => !player.out);
    if (!winners.length) return say(left.length ? "all_waiting" : "all_out");
    const who = allOf(winners.map(playerName));
    const { goal, way } = this;
    const first = players[winners[0]];
    if (this.isWonAtOnce) return say("won_now", { who });
    if (goal && held(first, goal.of) >= goal.n) return this.counted("won_goal", goal.of, goal.n, { who });
    if (!first.retired && first.space === way.board.finish) return say("won_finish", { who });
    if (players.length > 1 && left.length === 1) return say("won_alone", { who });
    const because = (first, second) => (second ? say("next_sentence", { first, second }) : first);
    if (left.every(({ retired }) => retired)) return because(say("won_retired", { who, n: winners.length }), way.retiredRule);
    if (way.ranking.length === 1) return this.counted("won_most", way.ranking[0], winners.length, { who, round });
    return because(say("won_rounds", { who, round, n: winners.length }), way.rankingRule);
  }

  // Returns paragraphs, each with the lines that it leads.
  assumptions() {
    const { assumptions, unapplied } = this.way;
    return [...assumptions, ...(unapplied.length ? [[say("unapplied"), unapplied]] : [])];
  }
}
