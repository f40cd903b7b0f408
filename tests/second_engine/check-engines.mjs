// Plays the same replay files on each of some engines, given as text, and writes what fails on each.

import { readFileSync } from "node:fs";

const { engines, files } = JSON.parse(readFileSync(0, "utf8"));
const failures = {};
for (const [name, source] of Object.entries(engines)) {
  const { checkReplay } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  failures[name] = files.flatMap(({ bundle, replays }) =>
    replays
      .map((replay) => ({ replay: replay.name, difference: checkReplay(bundle, replay) }))
      .filter(({ difference }) => difference),
  );
}
console.log(JSON.stringify(failures));
