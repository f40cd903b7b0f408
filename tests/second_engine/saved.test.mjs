// Saved matches as an app stored them, whole and damaged. test_saving.py runs this.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Match } from "../../sdk/rules-engine.mjs";

const read = (path) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8"));
const stored = [
  read("format-1-saved/matches.json"),
  read("format-1-saved-party/matches.json"),
  {
    bundle: read("format-1-party/rules/sampler/released/1.1.0.bundle.json"),
    matches: [read("format-1-party/sampler-saved.json")],
  },
];
const [{ bundle, matches }] = stored;
const { saved, turns } = matches.find(({ saved }) => saved.inputs?.length > 0);

function playOn(match, turns) {
  for (const inputs of turns) {
    const turn = match.turn();
    turn.next();
    for (const input of inputs) turn.next(input);
  }
  return { state: match.state(), winners: match.winners };
}

/** Yields copies of a JSON value, each with one part changed or missing. */
function* damaged(value) {
  if (value === null || typeof value !== "object") {
    return yield* [typeof value === "number" ? value + 1 : 7, `${value}?`, [value]];
  }
  for (const key of Object.keys(value)) {
    const changed = (change) => ((copy) => (change(copy), copy))(structuredClone(value));
    yield changed((copy) => (Array.isArray(copy) ? copy.splice(key, 1) : delete copy[key]));
    for (const part of damaged(value[key])) yield changed((copy) => (copy[key] = part));
  }
}

test("stored matches play on to their ends", () => {
  for (const { bundle, matches } of stored) {
    for (const { saved, turns, end } of matches) {
      assert.deepEqual(playOn(Match.restore(bundle, saved), turns), end);
    }
  }
});

test("the order of keys does not matter", () => {
  const reversed = (value) =>
    JSON.parse(JSON.stringify(value), (_, part) =>
      part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part,
    );
  assert.deepEqual(Match.restore(reversed(bundle), reversed(saved)).save(), saved);
});

test("copies share nothing with each other, or with what was saved", () => {
  const mine = structuredClone(saved);
  const [one, other] = [Match.restore(bundle, mine), Match.restore(bundle, mine)];
  playOn(one, turns);
  assert.deepEqual(mine, saved);
  mine.table.players[0].coins = other.save().table.players[0].coins = -1;
  mine.inputs[0].faces?.fill(0);
  assert.deepEqual(other.save(), saved);
});

test("any damage is refused", () => {
  for (const each of damaged(saved)) {
    assert.throws(
      () => Match.restore(bundle, each),
      /is damaged|not a saved match|format of saved match "2"/,
    );
  }
  for (const other of [undefined, null, 1, [], JSON.stringify(saved), bundle]) {
    assert.throws(() => Match.restore(bundle, other), /not a saved match/);
  }
});

test("other rules are refused", () => {
  assert.throws(
    () => Match.restore({ ...bundle, version: "2.0.0" }, saved),
    /saved under test 1.0.0, not test 2.0.0/,
  );
  const edited = { ...bundle, play: { ...bundle.play, chain: true } };
  assert.throws(() => Match.restore(edited, saved), /other rules, also called test 1.0.0/);
});

test("a wrong answer leaves the question open", () => {
  const match = Match.restore(bundle, saved);
  const turn = match.turn();
  const question = turn.next().value;
  assert.throws(() => turn.next({}), /is no answer/);
  assert.deepEqual(match.turn().next().value, question);
  assert.deepEqual(match.save(), saved);
});

test("a match cannot be saved while an effect runs", () => {
  const match = Match.restore(bundle, saved, { onEvent: () => match.save() });
  assert.throws(() => playOn(match, turns), /inside onEvent/);
});
