// Runs the playtest page's search as its worker does. It stops after `steps` of work, if given.
// With `matches`, prints the share of them that it wins among random players, from each seat in turn.
// Otherwise, prints its answers for several seeds to the question that is open after `inputs`.

import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const script = [
  read("sdk/rules-engine.mjs").replaceAll("\nexport ", "\n"),
  read("templates/play-chance.js"),
  read("templates/play-lookahead.js"),
];
const { Match, generator, byChance, lookAhead } = new Function(
  `"use strict"; ${script.join("")}; return { Match, generator, byChance, lookAhead };`,
)();

const job = JSON.parse(readFileSync(0, "utf8"));
const { bundle, players, variant, start, inputs = [], matches, steps = Infinity } = job;
const think = (match, seed) => lookAhead(bundle, match.save(), seed, (done) => done > steps);

function share(seed) {
  const [match, seat, random] = [new Match(bundle, { players }), seed % players, generator(seed)];
  while (!match.winners) {
    const [isOurs, turn] = [match.seat === seat, match.turn()];
    for (let step = turn.next(); !step.done; ) {
      const thinks = isOurs && ["option", "player", "exit"].includes(step.value.ask);
      step = turn.next(thinks ? think(match, random() * 2 ** 32) : byChance(step.value, random));
    }
  }
  return match.winners.includes(seat) ? 1 / match.winners.length : 0;
}

function answer(seed) {
  const match = new Match(bundle, { players, variant, start });
  const turn = match.turn();
  for (const input of [undefined, ...inputs]) turn.next(input);
  return think(match, seed);
}

const seeds = (length) => Array.from({ length }, (_, seed) => seed);
const shares = matches && seeds(matches).map(share);
console.log(
  JSON.stringify(shares ? shares.reduce((a, b) => a + b) / matches : seeds(3).map(answer)),
);
