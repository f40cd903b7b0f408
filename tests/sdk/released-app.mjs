// An app on the released client and engine. For each game of site/, it writes what the client
// says, what the engine says if it is handed the bundle anyway, and else the state after a turn.

import { readFileSync } from "node:fs";
import { RulesClient } from "../fixtures/released-client/rules-client.mjs";
import { Match, SUPPORTS } from "../fixtures/released-client/rules-engine.mjs";

const read = (path) => readFileSync(`site/${path}`, "utf8");
globalThis.fetch = async (url) => new Response(read(new URL(url).pathname));
const options = { site: "http://127.0.0.1/", appVersion: "9.0.0", supports: SUPPORTS };
const client = new RulesClient({ ...options, cache: new Map() });

function afterOneTurn(bundle) {
  try {
    const match = new Match(bundle, { players: 2 });
    match.turn().next();
    return match.state().players[0];
  } catch (error) {
    return error.message;
  }
}

const said = {};
for (const { id } of JSON.parse(read("index.json")).games) {
  const started = client.startMatch(id, { players: 2 }).then(({ pin }) => pin.version);
  said[id] = {
    client: await started.catch((error) => error.message),
    engine: afterOneTurn(JSON.parse(read(`${id}/latest.json`))),
  };
}
console.log(JSON.stringify(said));
