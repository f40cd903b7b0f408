// An engine that plays a rulesc bundle. It runs in browsers and in Node 20 or later.
// Its parts are named after the sections of the manual's "The rules format".
//
// It holds no chance and makes no choices: a turn is a generator that yields each question, and
// is resumed with the answer.
//
//   const match = new Match(bundle, { players: 2 });
//   while (!match.winners) {
//     const turn = match.turn();
//     for (let step = turn.next(); !step.done; ) step = turn.next(await answer(step.value));
//   }
//
// `match.save()` gives plain JSON at any question, and `Match.restore(bundle, saved)` reads it.

/**
 * @import { Bundle, ChoiceEffect, Deck, Effect, ForEffect, IfEffect } from "./types/bundle.js"
 * @import { Card, Contest, Factor, Marker, Players, RollEffect, Test, Tile, Wedge, Wheel } from "./types/bundle.js"
 * @import { Amount, Given, HasAmount, Limit, Owner, Player, Receiver } from "./types/inner.js"
 * @import { Run, Title, TurnMemory, TurnUnderWay } from "./types/inner.js"
 * @import { Answer, EventKeys, Input, Log, MatchEvent, MatchOptions } from "./types/match.js"
 * @import { Question, Replay, SavedMatch, State, Turn, Weighted } from "./types/match.js"
 */

/** The names of `requires` that this engine plays. An app adds those that it plays itself. */
export const SUPPORTS = Object.freeze(
  `ring track
  gain everyone_gains lose spend take pay shield move move_by advance_to go_to swap draw spin roll
  if choice for go_again skip_turns wait app_effect move:rolled move:again roll:remember percent
  if:has if:at if:rolled if:shows if:doubles if:from_round if:is
  who:others who:everyone who:next who:richest who:poorest who:leader who:chosen
  counters pot on_pass dice:count shuffle:each_draw shuffle:when_empty chain:own
  chain rounds goal ranking max_shields at_zero:out overshoot:stay overshoot:bounce
  collision:bump collision:both_to_start collision:swap collision:return cut_off
  paths markers relocate contest round_end claim upgrade free win retire at_finish:retire
  per per:counter per:rolled per:round per:level per:owned
  who:owner if:owner if:level if:owned if:marker for:if ranking:owned`.split(/\s+/),
);

const MOST = 10 ** 15;
const TURN_LIMITS = { goes: 10_000, links: 1_000, passes: 10_000, effects: 1_000_000 };
const SAVED_FORMAT = 1;
/** @type {Title} */
const UNTITLED = { owner: null, level: 0 };

/** A turn that went on past the limits. The match cannot be played further. */
export class CutOff extends Error {
  /** @param {Limit} limit */
  constructor(limit) {
    super(`The turn was cut off after ${TURN_LIMITS[limit]} ${limit}.`);
    this.limit = limit;
  }
}

/**
 * Returns those of `requires` that keep this engine from playing one game, as a replay holds it.
 * Who starts, a series of games and each "app:<id>" are left to the app, so they do not.
 * @param {readonly string[]} requires
 */
export function lacks(requires) {
  const played = [...SUPPORTS, "first", "wins_needed"];
  return requires.filter((name) => !played.includes(name) && !name.startsWith("app:"));
}

/**
 * Returns the bundle with a variant applied, or as it is if `id` is null.
 * @param {Bundle} bundle
 * @param {string | null} [id]
 * @returns {Bundle}
 */
export function withVariant(bundle, id) {
  if (id === null || id === undefined) return bundle;
  const variant = byId(bundle.variants, id, "variant");
  /** @type {Bundle & Record<string, unknown>} */
  const rules = { ...bundle, requires: variant.requires };
  for (const [key, value] of Object.entries(variant.overrides ?? {})) {
    if (value === null) delete rules[key];
    else rules[key] = value;
  }
  return rules;
}

/** One game. Seat 0 starts: `first` and `wins_needed` are left to the app. */
export class Match {
  /** Whose turn is next, or under way, and its round. */
  seat = 0;
  round = 1;
  /**
   * Null until the game is over. Then the winning seats, which may be none.
   * @type {number[] | null}
   */
  winners = null;

  #prepared;
  #rules;
  #play;
  #board;
  /** @type {Player[]} */
  #players;
  #pot;
  /** @type {Map<number, Title>} */
  #titles = new Map();
  /** @type {Map<string, number>} */
  #markers = new Map();
  /** @type {Map<string, Weighted[]>} */
  #cardsLeft = new Map();
  /** @type {TurnMemory} */
  #turn;
  #isCutOff = false;
  #onEvent;
  /** @type {(TurnUnderWay & {question: Question}) | null} */
  #open = null;
  #isRunning = false;
  /** @type {SavedMatch["table"]["log"]} */
  #log;

  /**
   * @param {Bundle} bundle A bundle whose `play` has a `turn`. It must not change afterwards.
   * @param {MatchOptions} options
   */
  constructor(bundle, { players, variant = null, start = null, onEvent = () => {}, log = false }) {
    this.#prepared = prepare(bundle, variant);
    const { rules, play, board } = this.#prepared;
    checkPlayers(rules.players, players);
    this.#rules = rules;
    this.#play = play;
    this.#board = board;
    this.#onEvent = onEvent;
    this.#pot = start?.pot ?? rules.coins?.pot ?? 0;
    const counters = Object.fromEntries((rules.counters ?? []).map((c) => [c.id, c.starting]));
    const coins = rules.coins?.starting ?? 0;
    const fresh = {
      space: null,
      coins,
      shields: 0,
      skips: 0,
      waiting: false,
      out: false,
      retired: false,
      counters,
    };
    this.#players = Array.from({ length: players }, (_, seat) => {
      const from = { ...fresh, ...start?.players[seat] };
      const { space, coins, shields, skips, waiting, retired } = from;
      const out = from.out || retired;
      const has = { coins, shields, ...from.counters };
      return { seat, space: space ?? board.start, skips, waiting, out, retired, has };
    });
    for (const { space, owner, level } of start?.spaces ?? []) {
      this.#titles.set(space, { owner, level });
    }
    const placed = new Map(Object.entries(start?.markers ?? {}));
    for (const { id, starts } of rules.board.markers ?? []) {
      this.#markers.set(id, placed.get(id) ?? starts);
    }
    if (start) [this.seat, this.round] = [start.seat, start.round];
    this.#turn = this.#freshTurn();
    if (log) this.#log = { start: copyOf(start), turns: [] };
  }

  /**
   * Returns a replay's `after`. After a turn, `round` is that of the turn just taken.
   * @returns {State}
   */
  state() {
    const { hasTitles, hasRetiring } = this.#prepared;
    const players = this.#players.map(({ space, skips, waiting, out, retired, has }) => {
      // This runs at every turn, where spreading objects would take a third of the time.
      const { coins, shields } = has;
      const held = { space: out ? null : space, coins, shields, skips, waiting };
      /** @type {Record<string, number>} */
      const counters = {};
      for (const id in has) if (id !== "coins" && id !== "shields") counters[id] = has[id];
      const rest = hasRetiring ? { retired, counters } : { counters };
      return Object.assign(held, { out: out && !retired }, rest);
    });
    /** @type {State} */
    const state = { round: this.#turn.round, pot: this.#pot, players };
    if (hasTitles) {
      const spaces = rising([...this.#titles.keys()]);
      state.spaces = spaces.map((space) => ({ space, ...this.#title(space) }));
    }
    if (this.#markers.size > 0) state.markers = Object.fromEntries(this.#markers);
    return state;
  }

  /**
   * Plays one whole turn, or the rest of one whose question is open. It yields each question, and
   * is resumed with a replay's input for it.
   * @returns {Generator<Question, void, Answer>}
   */
  *turn() {
    if (!this.#open) this.#begin();
    while (this.#open) this.#answer(yield this.#open.question);
  }

  #begin() {
    if (this.winners || this.#isCutOff) throw new Error("The game is over.");
    const pending = [this.#takeTurn(this.#players[this.seat])];
    this.#playOn({ table: this.#table(), inputs: [], pending });
  }

  /** @type {(answer: Answer) => void} */
  #answer(answer) {
    if (!this.#open) throw new Error("No question is open.");
    const input = inputFor(this.#open.question, answer);
    this.#open.inputs.push(input);
    this.#playOn(this.#open, input);
  }

  /**
   * A turn can nest deeper than JavaScript's stack allows. So each effect is yielded to this loop
   * as a generator of its own, and only the questions go on to the caller.
   * @type {(turn: TurnUnderWay, input?: Input) => void}
   */
  #playOn(turn, input) {
    const { pending } = turn;
    this.#open = null;
    this.#isRunning = true;
    try {
      while (pending.length > 0 && !this.#open) {
        const { done, value } = pending[pending.length - 1].next(/** @type {Given} */ (input));
        if (done) pending.pop();
        else if ("ask" in value) this.#open = Object.assign(turn, { question: value });
        else pending.push(value);
      }
    } finally {
      if (this.#log && (pending.length === 0 || this.#isCutOff)) {
        const after = this.#isCutOff ? null : this.state();
        this.#log.turns.push({ seat: turn.table.seat, inputs: turn.inputs, after });
      }
    }
    this.#isRunning = false;
  }

  /**
   * Returns the turns that have ended as a file of replays, for `rulesc verify`.
   * @param {{sha256: string, variant?: string | null}} pin As `startMatch` gave it.
   * @returns {Log}
   */
  log({ sha256, variant }) {
    if (!this.#log) throw new Error("This match keeps no log. Start it with { log: true }.");
    const { game, version } = this.#rules;
    const replay = {
      variant: this.#prepared.variant ?? variant ?? null,
      players: this.#players.length,
      ...this.#log,
      winners: this.winners,
    };
    return { format: 1, game, version, sha256, replays: [copyOf(replay)] };
  }

  // Saving
  //
  // A turn under way is saved as the table at its beginning and the answers since. So the stored
  // format holds nothing of how this engine runs effects, and restoring plays at most one turn.

  /**
   * Returns the match as plain JSON, at a question, between turns, or when the game is over.
   * @returns {SavedMatch}
   */
  save() {
    if (this.#isRunning) {
      throw new Error("A match cannot be saved inside onEvent, or after its turn has failed.");
    }
    const { variant, rules } = this.#prepared;
    const saved = copyOf({
      format: SAVED_FORMAT,
      rules: { game: rules.game, version: rules.version, variant, hash: this.#prepared.hash },
      table: this.#open?.table ?? this.#table(),
      inputs: this.#open?.inputs ?? null,
    });
    return { ...saved, checksum: checksumOf(saved) };
  }

  /**
   * Returns the match that `save` wrote down. Its `turn()` goes on from the open question, if any.
   * `onEvent` gets only what happens from there on.
   * @param {Bundle} bundle
   * @param {SavedMatch} saved
   * @param {Pick<MatchOptions, "onEvent">} [options]
   */
  static restore(bundle, saved, { onEvent = () => {} } = {}) {
    checkSaved(bundle, saved);
    const {
      rules: { variant },
      table,
      inputs,
    } = saved;
    const match = new Match(bundle, { players: table.players.length, variant, start: table });
    match.winners = copyOf(table.winners);
    match.#cardsLeft = new Map(Object.entries(copyOf(table.cards_left)));
    match.#turn.round = table.last_round;
    match.#log = table.log && copyOf(table.log);
    if (inputs) match.#begin();
    for (const input of inputs ?? []) match.#answer(input);
    match.#onEvent = onEvent;
    return match;
  }

  /** Returns all that lasts from one turn to the next: a replay's `start`, and a little more. */
  #table() {
    const { round: last_round, ...state } = this.state();
    const { seat, round, winners } = this;
    const cards_left = Object.fromEntries(this.#cardsLeft);
    const log = this.#log && { log: this.#log };
    return { seat, round, last_round, ...state, cards_left, winners, ...log };
  }

  // Play

  /** @type {() => TurnMemory} */
  #freshTurn() {
    const spent = { goes: 0, passes: 0, effects: 0 };
    return {
      round: this.round,
      goes: 1,
      rolls: [],
      lastMove: 0,
      goBeganOn: 0,
      ended: false,
      spent,
    };
  }

  /** @type {(player: Player) => Run} */
  *#takeTurn(player) {
    this.#turn = this.#freshTurn();
    if (player.waiting) {
      this.#tell("missed", player);
    } else if (player.skips > 0) {
      player.skips -= 1;
      this.#tell("skipped", player);
    } else {
      while (this.#turn.goes > 0 && this.#mayAct(player)) {
        if (this.#turn.spent.goes > 0) this.#tell("again", player);
        this.#count("goes");
        this.#turn.goes -= 1;
        this.#turn.goBeganOn = player.space;
        yield* this.#run(this.#play.turn, player, { chains: true, links: 0 });
      }
    }
    if (!this.winners) yield* this.#passTurn(player);
  }

  /** @type {(player: Player) => boolean} */
  #mayAct(player) {
    return !this.winners && !this.#turn.ended && !player.out;
  }

  /** @type {(what: keyof TurnMemory["spent"]) => void} */
  #count(what) {
    this.#turn.spent[what] += 1;
    this.#checkLimit(what, this.#turn.spent[what]);
  }

  /** @type {(what: Limit, count: number) => void} */
  #checkLimit(what, count) {
    if (count <= TURN_LIMITS[what]) return;
    this.#isCutOff = true;
    throw new CutOff(what);
  }

  /** @type {<T extends keyof EventKeys>(type: T, player: Player, details?: EventKeys[T]) => void} */
  #tell(type, player, details) {
    this.#onEvent(/** @type {MatchEvent} */ ({ type, seat: player.seat, ...details }));
  }

  // Effects

  /** @type {(effects: Effect[], player: Player, owner: Owner) => Run} */
  *#run(effects, player, owner) {
    for (const effect of effects) {
      if (owner.isRoundEnd && !owner.inFor) player = this.#stillIn()[0] ?? player;
      if (!this.#mayAct(player)) return;
      this.#count("effects");
      yield this.#apply(effect, player, owner);
    }
  }

  /**
   * Runs the effects of a tile, a card or a wedge, as the next link after `cause`.
   * @type {(effects: Effect[], chain: boolean | undefined, player: Player, cause: Owner) => Run}
   */
  *#setOff(effects, chain, player, cause) {
    const owner = { chains: chain ?? this.#play.chain, links: cause.links + 1 };
    if (effects.length > 0) this.#checkLimit("links", owner.links);
    yield* this.#run(effects, player, owner);
  }

  /** @type {(effect: Effect, player: Player, owner: Owner) => Run} */
  *#apply(effect, player, owner) {
    const here = hereOf(player, owner);
    switch (effect.type) {
      case "gain":
      case "gain_percent":
      case "gain_counter":
      case "gain_per":
      case "gain_counter_per":
        return this.#gain(player, this.#amountFor(effect, player, here));
      case "everyone_gains":
        for (const each of [player, ...this.#others(player)]) {
          if (!this.winners) this.#gain(each, this.#amount(effect));
        }
        return;
      case "lose":
      case "lose_percent":
      case "lose_counter":
      case "lose_per":
      case "lose_counter_per":
        return this.#penalty(player, this.#amountFor(effect, player, here), ["bank"]);
      case "spend":
      case "spend_counter":
      case "spend_per":
      case "spend_counter_per":
        return this.#hand(player, this.#amountFor(effect, player, here), "bank");
      case "take":
      case "take_percent":
      case "take_counter":
      case "take_per":
      case "take_counter_per":
        return yield* this.#take(effect, player, here);
      case "pay":
      case "pay_percent":
      case "pay_counter":
      case "pay_per":
      case "pay_counter_per": {
        /** @type {Receiver[]} */
        const to =
          effect.to === "pot" ? ["pot"] : yield* this.#who(effect.to, player, effect, here);
        return this.#penalty(player, this.#amountFor(effect, player, here), to);
      }
      case "shield":
        return this.#gain(player, { of: "shields", count: effect.count });
      case "move":
        return yield* this.#move(player, effect.spaces, owner);
      case "move_by":
        return yield* this.#move(player, yield* this.#roll(effect.die), owner);
      case "move_rolled":
        return yield* this.#move(player, sum(this.#turn.rolls.at(-1) ?? []), owner);
      case "move_again":
        return yield* this.#move(player, this.#turn.lastMove, owner);
      case "advance_to":
        return yield* this.#advance(player, [effect.space], 1, owner);
      case "advance_to_tag": {
        const { tag, count } = effect.place;
        return yield* this.#advance(player, this.#board.tagged(tag), count, owner);
      }
      case "go_to":
        this.#put(player, effect.space, "jump");
        return yield* this.#arrive(player, owner);
      case "swap":
        for (const other of yield* this.#who(effect.who, player, effect, here)) {
          const [mine, theirs] = [player.space, other.space];
          this.#put(player, theirs, "sent", { why: "swap" });
          this.#put(other, mine, "sent", { why: "swap" });
        }
        return;
      case "draw": {
        const deck = byId(this.#rules.decks, effect.deck, "deck");
        const card = yield* this.#draw(deck, player);
        return yield* this.#setOff(card.effects, card.chain ?? deck.chain, player, owner);
      }
      case "spin": {
        const wedge = yield* this.#spin(byId(this.#rules.wheels, effect.wheel, "wheel"));
        return yield* this.#setOff(wedge.effects, owner.chains, player, owner);
      }
      case "roll_remember":
        return yield* this.#roll(effect.die);
      case "roll": {
        const total = yield* this.#roll(effect.die);
        return yield* this.#branch(effect.needs.includes(total), effect, player, owner);
      }
      case "if": {
        const holds = effect.tests.every((test) => this.#holds(test, player, here));
        return yield* this.#branch(holds, effect, player, owner);
      }
      case "choice":
        return yield* this.#choose(effect, player, owner);
      case "for":
        for (const each of yield* this.#who(effect.who, player, effect, here)) {
          yield* this.#run(effect.do, each, { ...owner, chains: false, inFor: true });
        }
        return;
      case "go_again":
        this.#turn.goes += effect.count;
        return;
      case "skip_turns":
        player.skips = Math.min(player.skips + effect.count, MOST);
        return this.#tell("skips", player, { count: effect.count });
      case "wait":
        player.waiting = this.#turn.ended = true;
        return this.#tell("wait", player);
      case "app_effect":
        return this.#tell("app", player, { id: effect.id });
      case "claim":
        return this.#retitle(here, { owner: player.seat }, player, "claim");
      case "upgrade": {
        const level = Math.min(this.#title(here).level + effect.levels, MOST);
        return this.#retitle(here, { level }, player, "upgrade");
      }
      case "free":
        return this.#retitle(here, UNTITLED, player, "free");
      case "relocate":
        return yield* this.#relocate(
          byId(this.#rules.board.markers, effect.marker, "marker"),
          player,
        );
      case "contest":
        return yield* this.#compete(byId(this.#rules.contests, effect.contest, "contest"), owner);
      case "win":
        this.#end([player]);
        return this.#tell("win", player);
      case "retire":
        return this.#retire(player);
      default:
        throw unknownType("effect", effect);
    }
  }

  /** @type {(holds: boolean, effect: IfEffect | RollEffect, player: Player, owner: Owner) => Run} */
  *#branch(holds, effect, player, owner) {
    this.#tell("test", player, { holds, effect });
    yield* this.#run(holds ? effect.then : effect.else, player, owner);
  }

  /** @type {(effect: ChoiceEffect, player: Player, owner: Owner) => Run} */
  *#choose(effect, player, owner) {
    const here = hereOf(player, owner);
    const open = [...effect.options.keys()].filter((n) =>
      this.#canPay(effect.options[n], player, here),
    );
    if (open.length === 0) return this.#tell("noAnswer", player);
    const { option } = yield { ask: "option", of: open, effect };
    yield* this.#run(effect.options[option], player, owner);
  }

  /** @type {(option: Effect[], player: Player, here: number) => boolean} */
  #canPay(option, player, here) {
    const costs = new Map();
    for (const effect of option.filter(isCost)) {
      const { of, count } = this.#amountFor(effect, player, here);
      costs.set(of, (costs.get(of) ?? 0) + count);
    }
    return [...costs].every(([of, cost]) => cost <= player.has[of]);
  }

  // Who

  /**
   * Returns the other players who are still in, in order from the next seat.
   * @type {(player: Player) => Player[]}
   */
  #others({ seat }) {
    const inOrder = [...this.#players.slice(seat + 1), ...this.#players.slice(0, seat)];
    return inOrder.filter((other) => !other.out);
  }

  /** @type {(word: ForEffect["who"], player: Player, effect: Effect, here: number) => Run<Player[]>} */
  *#who(word, player, effect, here) {
    const others = this.#others(player);
    switch (word) {
      case "others":
        return others;
      case "everyone":
        return [player, ...others];
      case "next":
        return others.slice(0, 1);
      case "richest":
        return best(others, (other) => other.has.coins).slice(0, 1);
      case "poorest":
        return best(others, (other) => -other.has.coins).slice(0, 1);
      case "leader":
        return best(others, (other) => -this.#board.stepsToFinish(other.space)).slice(0, 1);
      case "owner":
        return others.filter(({ seat }) => seat === this.#title(here).owner);
      case "chosen": {
        if (others.length === 0) {
          this.#tell("noAnswer", player);
          return [];
        }
        const answer = yield { ask: "player", of: rising(others.map(({ seat }) => seat)), effect };
        return [this.#players[answer.player]];
      }
      default:
        throw unknown("choice of players", word);
    }
  }

  // Tests

  /** @type {(test: Test, player: Player, here: number) => boolean} */
  #holds(test, player, here) {
    const { rolls } = this.#turn;
    const lastRoll = rolls.at(-1);
    switch (test.type) {
      case "has":
        return player.has[test.of] >= test.count;
      case "at":
        return player.space === test.space;
      case "at_tag":
        return this.#board.tagged(test.tag).includes(player.space);
      case "rolled":
        return lastRoll !== undefined && test.totals.includes(sum(lastRoll));
      case "shows":
        return lastRoll !== undefined && same(rising(lastRoll), rising(test.faces));
      case "doubles":
        return rolls.length >= test.count && rolls.slice(-test.count).every(isDouble);
      case "from_round":
        return this.round >= test.round;
      case "is": {
        const purses = this.#others(player).map((other) => other.has.coins);
        if (test.rank === "richest") return purses.every((coins) => coins <= player.has.coins);
        if (test.rank === "poorest") return purses.every((coins) => coins >= player.has.coins);
        throw unknown("rank", test.rank);
      }
      case "owner": {
        const { owner } = this.#title(here);
        if (test.who === "nobody") return owner === null;
        if (test.who === "player") return owner === player.seat;
        if (test.who === "other") return owner !== null && owner !== player.seat;
        throw unknown("owner", test.who);
      }
      case "level":
        return this.#title(here).level >= test.level;
      case "owned":
        return this.#owned(player).length >= test.count;
      case "marker":
        return this.#markers.get(test.marker) === here;
      default:
        throw unknownType("test", test);
    }
  }

  // Amounts

  /**
   * Returns how many of what an effect names. A percentage is of `purse`.
   * @type {(effect: HasAmount, purse?: number) => Amount}
   */
  #amount(effect, purse = 0) {
    if ("counter" in effect) return { of: effect.counter.id, count: effect.counter.count };
    if ("amount" in effect) return { of: "coins", count: effect.amount.pays[this.#players.length] };
    // The product can be too large for a double to hold exactly.
    return { of: "coins", count: Number((BigInt(purse) * BigInt(effect.percent) + 50n) / 100n) };
  }

  /** @type {(effect: HasAmount, player: Player, here: number) => Amount} */
  #amountFor(effect, player, here) {
    return times(this.#amount(effect, player.has.coins), this.#factor(effect.per, player, here));
  }

  /** @type {(per: Factor | undefined, player: Player, here: number) => number} */
  #factor(per, player, here) {
    if (!per) return 1;
    switch (per.of) {
      case "counter":
        return player.has[String(per.id)];
      case "rolled":
        return Math.max(sum(this.#turn.rolls.at(-1) ?? []), 0);
      case "round":
        return this.round;
      case "level":
        return this.#title(here).level;
      case "owned":
        return this.#owned(player).length;
      default:
        throw unknown("factor", per.of);
    }
  }

  /** @type {(of: string) => number} */
  #cap(of) {
    if (of === "coins") return MOST;
    if (of === "shields") return this.#play.max_shields ?? MOST;
    return byId(this.#rules.counters, of, "counter").max ?? MOST;
  }

  /** @type {(player: Player, amount: Amount, event?: "gain" | "bonus") => void} */
  #receive(player, { of, count }, event = "gain") {
    const before = player.has[of];
    player.has[of] = Math.min(before + count, this.#cap(of));
    const added = player.has[of] - before;
    this.#tell(event, player, { of, count: added, lost: count - added });
  }

  /** @type {(player: Player, amount: Amount, event?: "gain" | "bonus") => void} */
  #gain(player, amount, event) {
    this.#receive(player, amount, event);
    this.#seeIfOver();
  }

  /** @type {(effect: Extract<Effect, {from: string}>, player: Player, here: number) => Run} */
  *#take(effect, player, here) {
    const factor = this.#factor("per" in effect ? effect.per : undefined, player, here);
    if (effect.from === "pot") {
      const count = Math.min(this.#amount(effect, this.#pot).count * factor, this.#pot);
      this.#setPot(this.#pot - count, player);
      return this.#gain(player, { of: "coins", count });
    }
    for (const giver of yield* this.#who(effect.from, player, effect, here)) {
      if (this.winners) return;
      this.#penalty(giver, times(this.#amount(effect, giver.has.coins), factor), [player]);
    }
  }

  /**
   * One penalty, however many receive it.
   * @type {(giver: Player, amount: Amount, receivers: Receiver[]) => void}
   */
  #penalty(giver, amount, receivers) {
    if (receivers.length === 0) return;
    if (amount.of === "coins" && giver.has.shields > 0) {
      giver.has.shields -= 1;
      return this.#tell("shielded", giver);
    }
    for (const receiver of receivers) {
      if (this.#mayAct(giver)) this.#hand(giver, amount, receiver);
    }
  }

  /**
   * One payment: to a player, the "pot" or the "bank".
   * @type {(giver: Player, amount: Amount, receiver: Receiver) => void}
   */
  #hand(giver, { of, count }, receiver) {
    const given = Math.min(count, giver.has[of]);
    giver.has[of] -= given;
    this.#tell("give", giver, { of, count: given, owed: count });
    if (receiver === "pot") this.#setPot(this.#pot + given, giver);
    else if (receiver !== "bank") this.#receive(receiver, { of, count: given });
    const isBroke = of === "coins" && count > 0 && giver.has.coins === 0;
    if (isBroke && this.#play.at_zero === "out") {
      Object.assign(giver, { out: true, waiting: false });
      this.#tell("out", giver);
      for (const space of this.#owned(giver)) this.#retitle(space, UNTITLED, giver, "out");
    }
    this.#seeIfOver();
  }

  /** @type {(coins: number, player: Player) => void} */
  #setPot(coins, player) {
    this.#pot = Math.min(coins, MOST);
    this.#tell("pot", player, { count: this.#pot, lost: coins - this.#pot });
  }

  // Spaces that are owned

  /** @type {(space: number) => Title} */
  #title(space) {
    return this.#titles.get(space) ?? UNTITLED;
  }

  /** @type {(player: Player) => number[]} */
  #owned({ seat }) {
    return rising([...this.#titles.keys()].filter((space) => this.#title(space).owner === seat));
  }

  /** @type {(space: number, change: Partial<Title>, player: Player, why: EventKeys["title"]["why"]) => void} */
  #retitle(space, change, player, why) {
    const former = this.#title(space).owner;
    const title = { ...this.#title(space), ...change };
    if (title.owner === null && title.level === 0) this.#titles.delete(space);
    else this.#titles.set(space, title);
    this.#tell("title", player, { space, ...title, former, why });
  }

  // Markers and contests

  /** @type {(marker: Marker, player: Player) => Run} */
  *#relocate({ id, among }, player) {
    const spots = among === undefined ? [] : this.#board.tagged(among);
    const of = rising(spots.filter((space) => space !== this.#markers.get(id)));
    if (of.length === 0) return this.#tell("noAnswer", player, { marker: id });
    const { space } = yield { ask: "relocate", marker: id, of };
    this.#markers.set(id, space);
    this.#tell("relocate", player, { marker: id, to: space });
  }

  /** @type {(contest: Contest, owner: Owner) => Run} */
  *#compete({ id, prizes }, owner) {
    let unplaced = this.#stillIn().map(({ seat }) => seat);
    for (const [place, prize] of prizes.entries()) {
      if (this.winners || unplaced.length === 0) return;
      const { seat } = yield { ask: "contest", contest: id, place, of: unplaced };
      unplaced = unplaced.filter((other) => other !== seat);
      yield this.#apply(prize, this.#players[seat], owner);
    }
  }

  // Chance

  /** @type {(die: string) => Run<number>} */
  *#roll(die) {
    const { faces, count = 1 } = this.#rules.dice[die];
    const answer = yield { ask: "roll", die, faces, count };
    this.#turn.rolls.push(answer.faces);
    return sum(answer.faces);
  }

  /** @type {(wheel: Wheel) => Run<Wedge>} */
  *#spin({ id, wedges }) {
    const chances = wedges.map(({ id, weight }) => ({ id, weight }));
    const answer = yield { ask: "spin", wheel: id, wedges: chances };
    return byId(wedges, answer.wedge, "wedge");
  }

  /** @type {(deck: Deck, player: Player) => Run<Card>} */
  *#draw(deck, player) {
    let cards = this.#cardsLeft.get(deck.id);
    if (cards?.length === 0) this.#tell("shuffle", player, { deck: deck.id });
    if (!cards?.length) cards = deck.cards.map(({ id, copies }) => ({ id, weight: copies }));
    const { card } = yield { ask: "draw", deck: deck.id, cards };
    if (deck.shuffle === "when_empty") {
      const left = cards
        .map(({ id, weight }) => ({ id, weight: id === card ? weight - 1 : weight }))
        .filter(({ weight }) => weight > 0);
      this.#cardsLeft.set(deck.id, left);
    }
    return byId(deck.cards, card, "card");
  }

  // Moving

  /** @type {(player: Player, places: number[], count: number, owner: Owner) => Run} */
  *#advance(player, places, count, owner) {
    const way = this.#board.hasPaths ? this.#board.wayTo(player.space, places) : undefined;
    const steps = way?.length ?? this.#board.stepsTo(player.space, places, count);
    if (steps === 0) this.#tell("stay", player, { why: "no_place" });
    yield* this.#move(player, steps, owner, way);
  }

  /** @type {(player: Player, steps: number, owner: Owner, way?: number[]) => Run} */
  *#move(player, steps, owner, way) {
    if (steps === 0) return;
    const board = this.#board;
    if (!board.hasPaths) return yield* this.#slide(player, steps, owner);
    if (!owner.inFor) this.#turn.lastMove = steps;
    if (steps > 0) yield* this.#walk(player, steps, owner, way);
    else this.#put(player, board.back(player.space, -steps), "move", { steps, bounces: false });
    if (this.#mayAct(player)) yield* this.#arrive(player, owner);
  }

  /**
   * A forward move along paths, by `way` if that is settled. It is told in legs, each of which
   * ends where the numbers jump, on either side of a junction, and at an `on_pass`.
   * @type {(player: Player, steps: number, owner: Owner, way?: number[]) => Run}
   */
  *#walk(player, steps, owner, way) {
    const board = this.#board;
    let { space } = player;
    let told = 0;
    for (let step = 1; step <= steps && space !== board.finish && this.#mayAct(player); step++) {
      const [from, of] = [space, board.exits(space)];
      const asks = of.length > 1 && !way && !owner.inFor;
      if (asks) space = (yield { ask: "exit", space, of, steps: steps - step + 1 }).exit;
      else space = way?.[step - 1] ?? of[0];
      const isLast = step === steps || space === board.finish;
      const isStraight = space === from + 1 && of.length === 1 && board.exits(space).length === 1;
      if (isStraight && !isLast && !board.tile(space)?.on_pass?.length) continue;
      this.#put(player, space, "move", { steps: step - told, bounces: false });
      // A leg can end where it began.
      if (player.waiting && step - told > 1) this.#free(player);
      told = step;
      if (board.isRing && space === board.start) this.#payStartBonus(player);
      if (!isLast && !owner.inFor) yield* this.#pass(space, player, owner);
    }
  }

  /**
   * A move on a board without paths.
   * @type {(player: Player, steps: number, owner: Owner) => Run}
   */
  *#slide(player, steps, owner) {
    const board = this.#board;
    const from = player.space;
    const overshoots = from + steps > board.finish;
    if (overshoots && this.#play.overshoot === "stay") {
      return this.#tell("stay", player, { why: "overshoot", steps });
    }
    const bounces = overshoots && this.#play.overshoot === "bounce";
    const to = board.spaceAt(bounces ? 2 * board.finish - (from + steps) : from + steps);
    if (!owner.inFor) this.#turn.lastMove = bounces ? -steps : steps;
    this.#put(player, to, "move", { steps, bounces });

    const forward = board.isRing ? steps : to - from;
    for (let step = 1; step <= forward && this.#mayAct(player); step++) {
      const space = board.spaceAt(from + step);
      if (board.isRing && space === board.start) this.#payStartBonus(player);
      if (step < forward && !owner.inFor) yield* this.#pass(space, player, owner);
    }
    if (this.#mayAct(player)) yield* this.#arrive(player, owner);
  }

  /** @type {(player: Player) => void} */
  #payStartBonus(player) {
    const count = this.#rules.coins?.start_bonus.pays[this.#players.length];
    if (count) this.#gain(player, { of: "coins", count }, "bonus");
  }

  /** @type {(space: number, player: Player, owner: Owner) => Run} */
  *#pass(space, player, owner) {
    const effects = this.#board.tile(space)?.on_pass;
    if (!effects?.length || !this.#mayAct(player)) return;
    this.#count("passes");
    this.#tell("pass", player, { space });
    yield* this.#run(effects, player, { ...owner, passing: space });
  }

  /**
   * Puts a piece on a space, which is not yet to arrive there.
   * @template {"move" | "jump" | "sent"} T
   * @param {Player} player @param {number} to
   * @param {T} event @param {Omit<EventKeys[T], "to">} [details]
   */
  #put(player, to, event, details) {
    const isElsewhere = to !== player.space;
    player.space = to;
    this.#tell(event, player, /** @type {EventKeys[typeof event]} */ ({ ...details, to }));
    if (player.waiting && isElsewhere) this.#free(player);
  }

  /** @type {(player: Player) => void} */
  #free(player) {
    player.waiting = false;
    this.#tell("freed", player);
  }

  // Arriving

  /** @type {(player: Player, owner: Owner) => Run} */
  *#arrive(player, owner) {
    const { space } = player;
    if (space === this.#board.finish) {
      const retires = this.#play.at_finish === "retire";
      if (!retires) this.winners = [player.seat];
      this.#tell("arrive", player, { space, takesEffect: false, why: "finish" });
      if (retires) this.#retire(player);
      return;
    }
    const met = this.#stillIn().filter((other) => other !== player && other.space === space);
    const waiting = met.filter((other) => other.waiting);
    if (waiting.length > 0) for (const other of waiting) this.#free(other);
    else if (met.length > 0) this.#collide(player, met);

    const takesEffect = owner.chains && !this.#turn.ended;
    const why = this.#turn.ended ? "collision" : owner.inFor ? "for" : "chain";
    this.#tell("arrive", player, { space, takesEffect, why: takesEffect ? null : why });
    const tile = this.#board.tile(space);
    if (tile && takesEffect) yield* this.#setOff(tile.effects, tile.chain, player, owner);
  }

  /** @type {(mover: Player, met: Player[]) => void} */
  #collide(mover, met) {
    const { collision } = this.#play;
    const { start } = this.#board;
    /** @type {(players: Player[], to: number) => void} */
    const send = (players, to) => {
      const bySeat = this.#players.filter((player) => players.includes(player));
      for (const player of bySeat) this.#put(player, to, "sent", { why: "collision" });
    };
    if (mover.space === start && collision !== "return") return;
    switch (collision) {
      case "share":
        return;
      case "bump":
        return send(met, start);
      case "both_to_start":
        this.#turn.ended = true;
        return send([mover, ...met], start);
      case "swap":
        return send(met, this.#turn.goBeganOn);
      case "return":
        this.#turn.ended = true;
        return send([mover], this.#turn.goBeganOn);
      default:
        throw unknown("collision", collision);
    }
  }

  // The end

  #stillIn() {
    return this.#players.filter((player) => !player.out);
  }

  /** Those who can still win: the retired too. */
  #left() {
    return this.#players.filter(({ out, retired }) => retired || !out);
  }

  /** @type {(player: Player) => void} */
  #retire(player) {
    Object.assign(player, { out: true, retired: true, waiting: false });
    this.#tell("retired", player);
    this.#seeIfOver();
  }

  #seeIfOver() {
    const left = this.#left();
    const goal = Object.entries(this.#play.goal ?? {});
    const reached = left.filter((player) => goal.some(([of, count]) => player.has[of] >= count));
    const isLastLeft = left.length === 1 && this.#players.length > 1;
    if (reached.length > 0) this.#end(reached);
    else if (isLastLeft || left.length === 0) this.#end(left);
    else if (left.every(({ retired }) => retired)) this.#rank();
  }

  #rank() {
    const { ranking = ["coins"] } = this.#play;
    /** @type {(of: string) => (player: Player) => number} */
    const score = (of) => (player) =>
      Object.hasOwn(player.has, of) ? player.has[of] : this.#owned(player).length;
    this.#end(ranking.reduce((tied, of) => best(tied, score(of)), this.#left()));
  }

  /** @type {(player: Player) => Run} */
  *#passTurn(player) {
    const { rounds } = this.#play;
    const left = this.#stillIn();
    const next = this.#others(player)[0] ?? player;
    const endsRound = next.seat <= player.seat;
    if (rounds === undefined && left.every(({ waiting }) => waiting)) {
      this.#end([]);
    } else if (endsRound) {
      yield* this.#endRound(next);
    } else {
      this.seat = next.seat;
    }
  }

  /** @type {(first: Player) => Run} */
  *#endRound(first) {
    const { rounds = Infinity, round_end = [] } = this.#play;
    if (round_end.length > 0) {
      Object.assign(this.#turn, { rolls: [], ended: false });
      this.#tell("roundEnd", first, { round: this.round });
      yield* this.#run(round_end, first, { chains: false, links: 0, isRoundEnd: true });
    }
    if (this.winners) return;
    if (this.round >= rounds) return this.#rank();
    this.seat = this.#stillIn()[0].seat;
    this.round += 1;
  }

  /** @type {(winners: Player[]) => void} */
  #end(winners) {
    this.winners = winners.map(({ seat }) => seat);
  }
}

class Board {
  /** @type {Map<number, Tile>} */
  #tiles = new Map();
  #paths;
  /**
   * The spaces that lead to each space, rising. Only on a board with paths.
   * @type {number[][]}
   */
  #entrances = [];
  /** @type {Map<number, number>} */
  #toFinish = new Map();

  /** @param {Bundle} rules */
  constructor({ board, tiles }) {
    this.size = board.size;
    this.isRing = board.shape === "ring";
    this.start = this.isRing ? 1 : 0;
    const end = board.finish_on_last ? board.size : board.size + 1;
    this.finish = this.isRing ? Infinity : end;
    for (const { number, tile } of board.spaces) {
      if (tile) this.#tiles.set(number, typeof tile === "string" ? tiles[tile] : tile);
    }
    this.#paths = new Map(board.paths?.map(({ space, exits }) => [space, exits]));
    this.hasPaths = this.#paths.size > 0;
    if (this.hasPaths) this.#survey();
  }

  #survey() {
    this.#entrances = Array.from({ length: this.size + 2 }, () => []);
    for (let space = this.start; space <= this.size; space++) {
      for (const exit of this.exits(space)) this.#entrances[exit].push(space);
    }
    if (!this.isRing) this.#toFinish.set(this.finish, 0);
    for (const [space, steps] of this.#toFinish) {
      for (const before of this.#entrances[space]) {
        if (!this.#toFinish.has(before)) this.#toFinish.set(before, steps + 1);
      }
    }
  }

  /** @type {(space: number) => number[]} */
  exits(space) {
    if (space === this.finish) return [];
    return [...(this.#paths.get(space) ?? [this.spaceAt(space + 1)])];
  }

  /**
   * Returns where a backward move along paths ends.
   * @type {(from: number, steps: number) => number}
   */
  back(from, steps) {
    let space = from;
    for (let step = 0; step < steps && (this.isRing || space !== this.start); step++) {
      const entrances = this.#entrances[space];
      if (entrances.length === 0) break;
      const before = this.spaceAt(space - 1);
      space = entrances.includes(before) ? before : entrances[0];
    }
    return space;
  }

  /**
   * Returns each step of the shortest way to one of `places`, or none if there is no way.
   * @type {(from: number, places: number[]) => number[]}
   */
  wayTo(from, places) {
    const ends = new Set(places);
    // A map's loop also visits what is added to it, in order: so earlier exits come first.
    const cameFrom = new Map(this.exits(from).map((exit) => [exit, from]));
    for (const space of cameFrom.keys()) {
      if (ends.has(space)) {
        const way = [space];
        for (let at = cameFrom.get(space) ?? from; at !== from; at = cameFrom.get(at) ?? from)
          way.push(at);
        return way.reverse();
      }
      for (const exit of this.exits(space)) if (!cameFrom.has(exit)) cameFrom.set(exit, space);
    }
    return [];
  }

  /** @type {(space: number) => number} */
  stepsToFinish(space) {
    return this.hasPaths ? (this.#toFinish.get(space) ?? Infinity) : this.finish - space;
  }

  /** @param {number} space */
  tile(space) {
    return this.#tiles.get(space);
  }

  /** @param {string} tag */
  tagged(tag) {
    return [...this.#tiles.keys()].filter((space) => this.tile(space)?.tags?.includes(tag));
  }

  /**
   * Brings a number onto the board: a ring wraps, and a track stops at its ends.
   * @param {number} number
   */
  spaceAt(number) {
    if (this.isRing) return modulo(number - 1, this.size) + 1;
    return Math.max(this.start, Math.min(number, this.finish));
  }

  /**
   * Returns the steps forward to the `count`th of `places`, or 0 if there is none.
   * @type {(from: number, places: number[], count: number) => number}
   */
  stepsTo(from, places, count) {
    const stepsToPlace = (/** @type {number} */ place) =>
      this.isRing ? this.spaceAt(place - from) : place - from;
    const ahead = rising(places.map(stepsToPlace).filter((steps) => steps > 0));
    if (ahead.length === 0) return 0;
    if (!this.isRing) return ahead[count - 1] ?? ahead.at(-1);
    const laps = Math.floor((count - 1) / ahead.length);
    return laps * this.size + ahead[(count - 1) % ahead.length];
  }
}

/** What all matches of the same rules share, so that a restored one costs little. */
class Prepared {
  /** @type {number | undefined} */
  #hash;

  /** @param {Bundle} bundle @param {string | null} variant */
  constructor(bundle, variant) {
    this.variant = variant;
    this.rules = withVariant(bundle, variant);
    checkPlayable(this.rules);
    const defaults = { turn: [], chain: false, collision: "share", overshoot: "finish" };
    this.play = { ...defaults, ...this.rules.play };
    this.board = new Board(this.rules);
    const requires = new Set(this.rules.requires);
    this.hasTitles = requires.has("claim") || requires.has("upgrade");
    this.hasRetiring = requires.has("retire") || requires.has("at_finish:retire");
  }

  get hash() {
    this.#hash ??= hashOf(this.rules);
    return this.#hash;
  }
}

/** @type {WeakMap<Bundle, Map<string | null, Prepared>>} */
const PREPARED = new WeakMap();

/** @type {(bundle: Bundle, variant: string | null) => Prepared} */
function prepare(bundle, variant) {
  const byVariant = PREPARED.get(bundle) ?? new Map();
  PREPARED.set(bundle, byVariant);
  if (!byVariant.has(variant)) byVariant.set(variant, new Prepared(bundle, variant));
  return byVariant.get(variant);
}

/** @type {(rules: Bundle) => void} */
function checkPlayable({ format, requires, board, decks, play }) {
  /** @type {(what: string, value: unknown, known: unknown[]) => void} */
  const checkKnown = (what, value, known) => {
    if (value !== undefined && !known.includes(value)) throw unknown(what, value);
  };
  checkKnown("format", format, [1]);
  checkKnown("board", board.shape, ["ring", "track"]);
  checkKnown("collision", play.collision, ["share", "bump", "both_to_start", "swap", "return"]);
  checkKnown("overshoot", play.overshoot, ["finish", "stay", "bounce"]);
  checkKnown("at_zero", play.at_zero, ["stay", "out"]);
  checkKnown("at_finish", play.at_finish, ["win", "retire"]);
  for (const deck of decks) checkKnown("shuffle", deck.shuffle, ["each_draw", "when_empty"]);
  const [lacking] = lacks(requires);
  if (lacking) throw unknown("requirement", lacking);
  if (!play.turn) throw new Error("These rules do not say what a turn is: they have no play.turn.");
}

/** @type {(range: Players, players: number) => void} */
function checkPlayers(range, players) {
  if (!(Number.isInteger(players) && range.min <= players && players <= range.max)) {
    throw new Error(`These rules are for ${range.min} to ${range.max} players, not ${players}.`);
  }
}

// Saved matches

/** @type {(saved: Omit<SavedMatch, "checksum">) => number} */
const checksumOf = ({ format, rules, table, inputs }) => hashOf({ format, rules, table, inputs });

/** @type {(bundle: Bundle, saved: SavedMatch) => void} */
function checkSaved(bundle, saved) {
  if (!Number.isInteger(saved?.format) || !("checksum" in saved)) {
    throw new Error("This is not a saved match. Pass the object that match.save() gave.");
  }
  if (saved.format !== SAVED_FORMAT) throw unknown("format of saved match", saved.format);
  if (saved.checksum !== checksumOf(saved)) {
    throw new Error("This saved match is damaged: it has changed since it was saved.");
  }
  const { game, version, variant, hash } = saved.rules;
  if (game !== bundle.game || version !== bundle.version) {
    throw new Error(
      `This match was saved under ${game} ${version}, not ${bundle.game} ${bundle.version}.`,
    );
  }
  if (hash !== prepare(bundle, variant).hash) {
    const hint = "If a variant was applied to them then, apply the same one, and otherwise none.";
    throw new Error(
      `This match was saved under other rules, also called ${game} ${version}. ${hint}`,
    );
  }
}

/**
 * Returns 32 bits for a JSON value, whatever the order of its keys, which a database may change.
 * Saved matches hold these numbers, so the method is part of their format.
 * @type {(value: unknown, seed?: number) => number}
 */
function hashOf(value, seed = 0x811c9dc5) {
  let hash = seed;
  if (value !== null && typeof value === "object") {
    const parts = /** @type {Record<string, unknown>} */ (value);
    for (const key of Object.keys(parts)) hash = (hash + hashOf(parts[key], hashOf(key, seed))) | 0;
    if (Array.isArray(value)) hash = ~hash;
  } else {
    const text = String(value);
    for (let n = 0; n < text.length; n++) hash = Math.imul(hash ^ text.charCodeAt(n), 0x01000193);
    if (typeof value === "string") hash = ~hash;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

// Replays

/**
 * Returns an answer as a replay writes it. Throws if the question has no such answer.
 * @type {(question: Question, answer: Answer) => Input}
 */
export function inputFor(question, answer) {
  /** @type {(isAllowed: boolean, input: Input) => Input} */
  const allowed = (isAllowed, input) => {
    if (isAllowed) return input;
    throw new Error(`${JSON.stringify(answer)} is no answer to ${inWords(question)}.`);
  };
  const { faces, card, wedge, option, player, exit, space, seat } = /** @type {Given} */ (
    answer ?? {}
  );
  switch (question.ask) {
    case "roll": {
      const fits =
        faces?.length === question.count && faces.every((face) => question.faces.includes(face));
      return allowed(fits, { roll: question.die, faces: fits ? [...faces] : [] });
    }
    case "draw":
      return allowed(ids(question.cards).includes(card), { draw: question.deck, card });
    case "spin":
      return allowed(ids(question.wedges).includes(wedge), { spin: question.wheel, wedge });
    case "option":
      return allowed(question.of.includes(option), { option, of: question.of });
    case "player":
      return allowed(question.of.includes(player), { player, of: question.of });
    case "exit":
      return allowed(question.of.includes(exit), { exit, of: question.of });
    case "relocate":
      return allowed(question.of.includes(space), { relocate: question.marker, space });
    case "contest":
      return allowed(question.of.includes(seat), { contest: question.contest, seat });
    default:
      throw unknown("question", /** @type {Question} */ (question).ask);
  }
}

/**
 * Plays a replay. Returns null if this engine agrees with it, or else the first difference.
 * @param {Bundle} bundle
 * @param {Replay} replay
 */
export function checkReplay(bundle, replay) {
  let place = "At the start";
  try {
    const { players, variant, start } = replay;
    const match = new Match(bundle, { players, variant, start });
    for (const [index, turn] of replay.turns.entries()) {
      place = `Turn ${index + 1}`;
      replayTurn(match, turn);
    }
    place = "At the end";
    /** @param {number[] | null} seats */
    const named = (seats) => seats?.map((seat) => `seat ${seat + 1}`) ?? null;
    expect("winners", named(match.winners), named(replay.winners));
    return null;
  } catch (error) {
    return `${place}: ${/** @type {Error} */ (error).message}`;
  }
}

/** @type {(match: Match, turn: Turn) => void} */
function replayTurn(match, { seat, inputs, after }) {
  expect("the seat to move", match.seat + 1, seat + 1);
  const turn = match.turn();
  let isCutOff = false;
  /** @type {(...input: [] | [Input]) => IteratorResult<Question, void>} */
  const next = (...input) => {
    try {
      return turn.next(...input);
    } catch (error) {
      isCutOff = error instanceof CutOff && after === null;
      if (isCutOff) return { done: true, value: undefined };
      throw error;
    }
  };
  let step = next();
  for (const input of inputs) {
    const butReplay = `but the replay has ${JSON.stringify(input)}.`;
    if (step.done) throw new Error(`the engine's turn is over, ${butReplay}`);
    const question = step.value;
    if (question.ask in input && "of" in question && "of" in input && input.of) {
      const theirs = { ...question, of: input.of.map(Number) };
      expect(`the open ${OPEN[question.ask]}`, shown(question), shown(theirs));
    }
    /** @type {Record<string, unknown>} */
    const asked = inputFor(question, input);
    if (question.ask === "draw") asked.of = ids(question.cards);
    if (Object.entries(input).some(([key, given]) => key in asked && !same(asked[key], given))) {
      throw new Error(`the engine asks for ${inWords(question)}, ${butReplay}`);
    }
    step = next(input);
  }
  if (!step.done) throw new Error(`the replay does not answer ${inWords(step.value)}.`);
  if (after === null) return expect("cut off", isCutOff, true);

  const state = match.state();
  for (const [index, { counters, ...rest }] of state.players.entries()) {
    const expected = after.players[index];
    const whose = `of seat ${index + 1}`;
    for (const key of /** @type {(keyof typeof rest)[]} */ (Object.keys(rest))) {
      expect(`${key} ${whose}`, rest[key], expected[key]);
    }
    for (const id in counters) expect(`${id} ${whose}`, counters[id], expected.counters[id]);
  }
  /** @param {State} state */
  const titles = ({ spaces = [] }) =>
    spaces.map(({ space, owner, level }) => ({
      space,
      seat: owner === null ? null : owner + 1,
      level,
    }));
  expect("spaces", titles(state), titles(after));
  for (const [id, space] of Object.entries(state.markers ?? {})) {
    expect(`the marker ${id}`, space, after.markers?.[id]);
  }
  expect("pot", state.pot, after.pot);
  expect("round", state.round, after.round);
}

/** @type {(what: string, found: unknown, expected: unknown) => void} */
function expect(what, found, expected) {
  const [ours, theirs] = [JSON.stringify(found), JSON.stringify(expected)];
  if (ours !== theirs) throw new Error(`${what}: the engine has ${ours}, the replay ${theirs}.`);
}

/** @type {(asked: Question) => string} */
function inWords(asked) {
  if (asked.ask === "roll") return `a roll of ${asked.die}`;
  if (asked.ask === "draw") return `a draw from ${asked.deck} (${ids(asked.cards).join(", ")})`;
  if (asked.ask === "spin") return `a spin of ${asked.wheel}`;
  const open = shown(asked).join(" or ");
  if (asked.ask === "relocate") return `a space for ${asked.marker} (${open})`;
  if (asked.ask === "contest") return `a place in ${asked.contest} (seat ${open})`;
  return `a choice of ${asked.ask} ${open}`;
}

const OPEN = {
  option: "options",
  player: "players",
  exit: "exits",
  relocate: "spaces",
  contest: "seats",
};

/**
 * Returns the open answers as a message counts them: seats and options from 1.
 * @type {(asked: {ask: keyof typeof OPEN, of: number[]}) => number[]}
 */
const shown = ({ ask, of }) => (ask === "exit" || ask === "relocate" ? of : fromOne(of));

// Small helpers

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** @type {(numbers: number[]) => number[]} */
const rising = (numbers) => [...numbers].sort((a, b) => a - b);
/** @type {(number: number, size: number) => number} */
const modulo = (number, size) => ((number % size) + size) % size;
/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
/** @type {<T>(value: T) => T} */
const copyOf = (value) => JSON.parse(JSON.stringify(value));
/** @type {(numbers: number[]) => number[]} */
const fromOne = (numbers) => numbers.map((number) => number + 1);
/** @type {(things: Weighted[]) => string[]} */
const ids = (things) => things.map(({ id }) => id);
/** @type {(effect: Effect) => effect is Effect & HasAmount} */
const isCost = (effect) => /^spend(_counter)?(_per)?$/.test(effect.type);
/**
 * One more than anyone can hold is as good as any larger amount, and is exact.
 * @type {(amount: Amount, factor: number) => Amount}
 */
const times = ({ of, count }, factor) => ({ of, count: Math.min(count * factor, MOST + 1) });
/** @type {(player: Player, owner: Owner) => number} */
const hereOf = (player, owner) => owner.passing ?? player.space;
/** @type {(faces: number[]) => boolean} */
const isDouble = (faces) => faces.length > 1 && faces.every((face) => face === faces[0]);
/** @type {(what: string, name: unknown) => Error} */
const unknown = (what, name) => new Error(`This engine does not know the ${what} "${name}".`);
/**
 * It takes `never`, so a switch that forgets a type of the bundle fails to compile.
 * @type {(what: string, thing: never) => Error}
 */
const unknownType = (what, { type }) => unknown(what, type);

/**
 * Returns those with the highest score, in their order.
 * @type {(players: Player[], score: (player: Player) => number) => Player[]}
 */
function best(players, score) {
  const top = Math.max(...players.map(score));
  return players.filter((player) => score(player) === top);
}

/** @type {<T extends {id: string}>(things: T[] | undefined, id: string, what: string) => T} */
function byId(things, id, what) {
  const found = things?.find((thing) => thing.id === id);
  if (!found) throw new Error(`These rules have no ${what} "${id}".`);
  return found;
}
