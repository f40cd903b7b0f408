// Tells replays with the playtest page's own script and data: the lines of each turn, then the ending.

import { readFileSync } from "node:fs";
import { Match } from "../../sdk/rules-engine.mjs";

const script = readFileSync(new URL("../../templates/play-words.js", import.meta.url), "utf8");
const load = new Function("document", `${script}; return { data, Narrator };`);

function tell({ json, lang, replay: { players, turns } }) {
  const document = { getElementById: () => ({ textContent: json }), documentElement: { lang } };
  const { data, Narrator } = load(document);
  const narrator = new Narrator(data.ways[0], data.head.bundle, players);
  const told = [];
  const onEvent = (event) => told.at(-1).push(...narrator.event(event, match.state()));
  const match = new Match(data.head.bundle, { players, onEvent });
  for (const { seat, inputs } of turns) {
    told.push([]);
    narrator.beginTurn();
    const turn = match.turn();
    let question = turn.next().value;
    for (const input of inputs) {
      told.at(-1).push(...narrator.answer(seat, question, input));
      question = turn.next(input).value;
    }
    if (told.at(-1).length === 0) told.at(-1).push(narrator.way.nothingHappens);
  }
  // The line of a move comes again with each leg, and stays where it first stood.
  const texts = told.map((lines) =>
    lines.flatMap((line, n) =>
      !line.text ? [line] : lines.indexOf(line) === n ? [line.text] : [],
    ),
  );
  return { turns: texts, ending: match.winners && narrator.ending(match.winners, match.state()) };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).matches.map(tell)));
