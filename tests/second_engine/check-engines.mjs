// Plays the same replay files on each of some engines, given as text, and writes what fails on each.

import { readFileSync } from "node:fs";

const { engines, files, firstOnly } = JSON.parse(readFileSync(0, "utf8"));
const failures = {};
for (const [name, source] of Object.entries(engines)) {
  const { checkReplay } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  failures[name] = [];
  for (const { bundle, replays } of files) {
    for (const replay of replays) {
      const difference = checkReplay(bundle, replay);
      if (difference) failures[name].push({ replay: replay.name, difference });
    }
    if (firstOnly && failures[name].length > 0) break;
  }
}
console.log(JSON.stringify(failures));
