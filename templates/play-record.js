// A match as the moves that made it. Links, the browser's storage and stepping back all use this.
//
// A record has `variant`, `players` and `start` as a replay does; `seats`, who plays each; the
// `seed` of its luck; `moves`; and `at`, how many of those the table shows. A move is a seat, whose
// turn begins, or a replay's input without its `of`.
const MOST_MOVES = 100_000;
const MOST_TOLD_IN_A_TURN = 150;
const SITTERS = ["person", "good", "random"];

const isTurn = (move) => typeof move === "number";
const asMove = ({ of, ...move }) => move;
const turnsIn = (moves) => moves.filter(isTurn).length;

// Plays a record's moves, one at a time.
class Playing {
  question = null;
  failure = null;
  moves = [];
  // The turns that have ended, as a replay writes them.
  turns = [];
  // What has happened and is still to be told, each event with the state just after it.
  events = [];
  told = 0;
  isTold = false;

  constructor({ variant, players, start, seed }) {
    this.seed = seed;
    this.match = new Match(data.head.bundle, { variant, players, start, onEvent: (event) => this.note(event) });
    this.seat = this.match.seat;
  }

  get isOver() {
    return Boolean(this.failure || (this.match.winners && !this.question));
  }

  note(event) {
    this.hasActed ||= !["skipped", "missed", "shuffle"].includes(event.type);
    if (this.isTold && (this.told++ < MOST_TOLD_IN_A_TURN || event.type === "win")) this.events.push([event, this.match.state()]);
  }

  fits(move) {
    if (this.isOver) return false;
    if (!this.question) return move === this.match.seat;
    try {
      return Object.entries(asMove(inputFor(this.question, move))).every(([key, value]) => `${value}` === `${move[key]}`);
    } catch {
      return false;
    }
  }

  // Returns whether the move is to be told, which the later ones of a very long turn are not.
  take(move) {
    if (isTurn(move)) {
      Object.assign(this, { seat: move, round: this.match.round, steps: this.match.turn(), inputs: [], asked: {}, told: 0, hasActed: false });
    } else {
      this.inputs.push(inputFor(this.question, move));
      this.asked[this.question.ask] = (this.asked[this.question.ask] ?? 0) + 1;
    }
    this.moves.push(move);
    this.question = null;
    const isShown = this.told++ < MOST_TOLD_IN_A_TURN;
    try {
      this.question = this.steps.next(move).value ?? null;
      if (!this.question) this.turns.push({ seat: this.seat, inputs: this.inputs, after: this.match.state() });
    } catch (error) {
      this.failure = error;
    }
    return isShown;
  }

  // The open question's luck depends only on where it stands, so another choice leaves later rolls as they were.
  get luck() {
    const { ask } = this.question;
    const place = [this.turns.length, this.asked[ask] ?? 0, ...[...ask].map((letter) => letter.charCodeAt(0))];
    return place.reduce((seed, part) => (generator(seed)() * 2 ** 32 + part) | 0, this.seed);
  }
}

// Plays as many of a record's moves as fit the rules.
function playedOut(record) {
  const playing = new Playing(record);
  for (const move of record.moves) {
    if (!playing.fits(move)) break;
    playing.take(move);
  }
  return playing;
}

function replayFile(record) {
  const { turns, match, question, failure } = playedOut(record);
  const { variant, players, start } = record;
  const winners = question || failure ? null : match.winners;
  return { ...data.head, replays: [{ name: "Played in the browser", variant, players, start, turns, winners }] };
}

const wayOf = (variant) => data.ways.find((way) => (way.variant?.id ?? null) === variant);

// Says whether a match of these rules can be in the state that the record starts from.
function canStart({ variant, players, start }) {
  const [way, rules] = [wayOf(variant), withVariant(data.head.bundle, variant)];
  const isCount = (n) => Number.isSafeInteger(n) && n >= 0;
  const isSpace = (n) => isCount(n) && n in way.board.points;
  const isSeat = (n) => isCount(n) && n < players;
  const idsOf = (things = []) => things.map(({ id }) => id).sort().join();
  const holds = (held, things, isValid) => Object.keys(held).sort().join() === idsOf(things) && Object.values(held).every(isValid);
  const isPlayer = ({ space, coins, shields, skips, waiting, out, retired = false, counters }) =>
    [coins, shields, skips].every(isCount) && [waiting, out, retired].every((flag) => typeof flag === "boolean") &&
    (out || retired || isSpace(space)) && holds(counters, rules.counters, isCount);
  try {
    const { seat, round, pot, spaces = [], markers } = start;
    return isSeat(seat) && isCount(round - 1) && [round, pot].every(isCount) &&
      start.players.length === players && start.players.every(isPlayer) && !start.players[seat].out && !start.players[seat].retired &&
      spaces.every(({ space, owner, level }) => isSpace(space) && (owner === null || isSeat(owner)) && isCount(level)) &&
      (!markers || holds(markers, rules.board.markers, isSpace));
  } catch {
    // A part is missing, or of another type.
    return false;
  }
}
