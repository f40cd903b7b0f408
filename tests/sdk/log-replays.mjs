// Plays replays with a log, restoring at the first question of each turn, and writes the logs.

import { readFileSync } from "node:fs";
import { CutOff, Match, withVariant } from "../../sdk/index.mjs";

function logged({ bundle, sha256 }, { variant, players, start, turns }) {
  // As with `startMatch`, the rules have the variant applied, and only the pin names it.
  const rules = withVariant(bundle, variant);
  let match = new Match(rules, { players, start, log: true });
  try {
    for (const { inputs } of turns) {
      match.turn().next();
      match = Match.restore(rules, JSON.parse(JSON.stringify(match.save())));
      const turn = match.turn();
      if (inputs.length > 0) turn.next();
      for (const input of inputs) turn.next(input);
    }
  } catch (error) {
    if (!(error instanceof CutOff)) throw error;
  }
  return match.log({ sha256, variant }).replays[0];
}

const { files } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(files.flatMap((file) => file.replays.map((one) => logged(file, one)))));
