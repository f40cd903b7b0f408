// Runs the cases for choosing a version on each of some clients, given as text, and writes the
// names of those that fail on each.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

const { clients, cases } = JSON.parse(readFileSync(0, "utf8"));

/** Returns a site with this index, and a bundle that says what each of its entries says. */
function siteOf(game, given) {
  const [index, files] = [structuredClone(given), {}];
  for (const entry of [index.versions, index.scheduled].flat().filter((entry) => entry?.url)) {
    const play = entry.turn ? { turn: [{ type: "wait" }] } : {};
    const text = JSON.stringify({ ...entry, play, variants: [] });
    entry.sha256 = createHash("sha256").update(text).digest("hex");
    files[`/${game}/${entry.url}`] = text;
  }
  return { ...files, [`/${game}/index.json`]: JSON.stringify(index) };
}

async function chosen(RulesClient, { game, index, apps: [own, ...apps], now, ...match }) {
  const files = siteOf(game, index);
  globalThis.fetch = async ({ pathname }) => ({ ok: true, text: async () => files[pathname] });
  const client = new RulesClient({ site: "http://127.0.0.1/", cache: new Map(), ...own });
  try {
    return (await client.startMatch(game, { ...match, apps, now: new Date(now) })).pin.version;
  } catch (error) {
    if (error.message.includes("can run no rules")) return null;
    throw error;
  }
}

const failures = {};
for (const [name, source] of Object.entries(clients)) {
  const { RulesClient } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  failures[name] = [];
  for (const each of cases) {
    if ((await chosen(RulesClient, each)) !== each.version) failures[name].push(each.name);
  }
}
console.log(JSON.stringify(failures));
