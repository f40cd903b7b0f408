// Plays what `rulesc replays` or `rulesc replays --suite` wrote, and names each replay that fails.
// To test your own engine, import its `checkReplay` and `lacks` in place of these.
//
//   node run-replays.mjs FILE...
//
// It exits 1 if a replay fails, and 2 if a file cannot be read or nothing was played.

import { readFileSync } from "node:fs";
import { checkReplay, lacks } from "../../sdk/index.mjs";

function stop(message) {
  console.error(message);
  process.exit(2);
}

/** Returns the games of a file: the suite has many, and any other file one. */
function gamesIn(path) {
  let file;
  try {
    file = JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    stop(`Cannot read ${path}: ${error.message}`);
  }
  const games = file?.cases ?? [file];
  const isGame = (game) =>
    game?.format === 1 && game.bundle?.requires && Array.isArray(game.replays);
  if (!Array.isArray(games) || !games.every(isGame)) {
    stop(`${path} is not a file of replays in format 1, with its bundle.`);
  }
  return games;
}

const paths = process.argv.slice(2);
if (paths.length === 0) stop("Usage: node run-replays.mjs FILE...");

const counts = { passed: 0, failed: 0, skipped: 0 };
for (const { game, bundle, replays } of paths.flatMap(gamesIn)) {
  for (const [index, replay] of replays.entries()) {
    const name = `${game}: ${replay.name ?? `Replay ${index + 1}`}`;
    const { requires } = bundle.variants.find(({ id }) => id === replay.variant) ?? bundle;
    const lacking = lacks(requires);
    if (lacking.length > 0) {
      console.log(`SKIP ${name} (needs ${lacking.join(", ")})`);
      counts.skipped += 1;
      continue;
    }
    const difference = checkReplay(bundle, replay);
    if (difference) console.log(`FAIL ${name}\n  ${difference}`);
    counts[difference ? "failed" : "passed"] += 1;
  }
}
console.log(`${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped.`);
if (counts.passed + counts.failed === 0) stop("No replay was played.");
process.exitCode = counts.failed > 0 ? 1 : 0;
