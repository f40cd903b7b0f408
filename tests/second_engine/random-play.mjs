// Plays many matches with random answers, and writes each figure's mean and standard deviation.

import { readFileSync } from "node:fs";
import { CutOff, Match } from "../../sdk/rules-engine.mjs";

const MOST_ROUNDS = 300;
const MOST_EVENTS_IN_A_TURN = 500;

const { bundle, players, matches, seed } = JSON.parse(readFileSync(0, "utf8"));
const { board, play } = bundle;

let randomState = BigInt(seed);
function random() {
  randomState = BigInt.asUintN(64, randomState * 6364136223846793005n + 1442695040888963407n);
  return Number(randomState >> 32n) / 2 ** 32;
}

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const pick = (items) => items[Math.floor(random() * items.length)];
const pickByWeight = (items) => pick(items.flatMap(({ id, weight }) => Array(weight).fill(id)));

const ANSWERS = {
  roll: ({ faces, count }) => ({ faces: Array.from({ length: count }, () => pick(faces)) }),
  draw: ({ cards }) => ({ card: pickByWeight(cards) }),
  spin: ({ wedges }) => ({ wedge: pickByWeight(wedges) }),
  option: ({ of }) => ({ option: pick(of) }),
  player: ({ of }) => ({ player: pick(of) }),
  exit: ({ of }) => ({ exit: pick(of) }),
  relocate: ({ of }) => ({ space: pick(of) }),
  contest: ({ of }) => ({ seat: pick(of) }),
};

function figuresOfOneMatch() {
  const figures = new Map([["turns", 0]]);
  const add = (name) => figures.set(name, figures.get(name) + 1);
  const last = board.shape === "ring" || board.finish_on_last ? board.size : board.size + 1;
  for (let space = board.shape === "ring" ? 1 : 0; space <= last; space++) figures.set(space, 0);

  const broke = new Set();
  let events;
  const onEvent = ({ type, seat, space, of, owed }) => {
    if (++events > MOST_EVENTS_IN_A_TURN) throw new CutOff();
    if (type === "arrive") add(space);
    const owesCoins = type === "give" && of === "coins" && owed > 0;
    if (owesCoins && match.state().players[seat].coins === 0) broke.add(seat);
  };
  const match = new Match(bundle, { players, onEvent });
  while (!match.winners) {
    if (match.round > MOST_ROUNDS) throw new CutOff();
    add("turns");
    events = 0;
    const turn = match.turn();
    for (let step = turn.next(); !step.done; )
      step = turn.next(ANSWERS[step.value.ask](step.value));
  }

  const { winners } = match;
  const seats = match.state().players;
  if (!play.rounds && winners.length === 0 && seats.some(({ out }) => !out)) throw new CutOff();
  for (const seat of seats.keys()) {
    figures.set(`wins_seat_${seat + 1}`, winners.includes(seat) ? 1 / winners.length : 0);
  }
  if (bundle.coins) {
    figures.set("final_coins", mean(seats.map(({ coins }) => coins)));
    figures.set("broke", broke.size / players);
  }
  for (const { id } of bundle.counters ?? []) {
    figures.set(`final_${id}`, mean(seats.map(({ counters }) => counters[id])));
  }
  return figures;
}

try {
  const played = Array.from({ length: matches }, figuresOfOneMatch);
  const summary = [...played[0].keys()].map((name) => {
    const values = played.map((figures) => figures.get(name));
    const middle = mean(values);
    return [name, [middle, Math.sqrt(mean(values.map((value) => (value - middle) ** 2)))]];
  });
  console.log(JSON.stringify(summary));
} catch (error) {
  if (!(error instanceof CutOff)) throw error;
  console.log("null");
}
