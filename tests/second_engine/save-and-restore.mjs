// Plays each replay twice: unbroken, and restored from JSON at every question and between turns.
// It writes how many times it restored, and fails if the two differ in anything that an app sees.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CutOff, Match } from "../../sdk/rules-engine.mjs";

// Restoring plays the turn so far, so the thousands of questions of a runaway are sampled.
const isWorthRestoring = (answers) => answers < 100 || answers % 997 === 0;

function seen(bundle, { players, variant, start, turns }, carry) {
  const log = [];
  const onEvent = (event) => log.push([event, match.state()]);
  let match = new Match(bundle, { players, variant, start, onEvent });
  const look = (question) =>
    log.push([question, match.state(), match.seat, match.round, match.winners]);
  try {
    for (const { inputs } of turns) {
      let turn = match.turn();
      let question = turn.next().value;
      for (const [answers, input] of inputs.entries()) {
        if (carry && isWorthRestoring(answers)) {
          match = carry(match, onEvent);
          turn = match.turn();
          question = turn.next().value;
        }
        look(question);
        question = turn.next(input).value;
      }
      if (carry) match = carry(match, onEvent);
      look(question);
    }
    log.push(match.save());
  } catch (error) {
    if (!(error instanceof CutOff)) throw error;
    log.push(error.limit);
  }
  return log;
}

let restored = 0;
for (const { bundle, replays } of JSON.parse(readFileSync(0, "utf8")).files) {
  const again = structuredClone(bundle);
  const carry = (match, onEvent) => {
    const saved = match.save();
    const stored = JSON.parse(JSON.stringify(saved));
    assert.deepEqual(stored, saved);
    restored += 1;
    return Match.restore(again, stored, { onEvent });
  };
  for (const replay of replays) {
    assert.deepEqual(seen(bundle, replay, carry), seen(bundle, replay, null), replay.name);
  }
}
console.log(restored);
