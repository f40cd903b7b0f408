// The client against a mock site on loopback. test_client.py runs this.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, beforeEach, test as nodeTest } from "node:test";
import { RulesClient, bestLanguages } from "../../sdk/rules-client.mjs";
import { SUPPORTS } from "../../sdk/rules-engine.mjs";

const test = (name, body) => nodeTest(name, { timeout: 60_000 }, body);

const INDEX = "/rules/g/index.json";
let files, asked, cache, versions, scheduled, revision;

const server = createServer((request, response) => {
  asked.push(request.url);
  const missing = (response) => response.writeHead(404).end();
  const file = files[request.url] ?? files[request.url.split("?")[0]] ?? missing;
  return typeof file === "function" ? file(response) : response.end(file);
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close().closeAllConnections());
beforeEach(() => {
  [files, asked, cache, versions, scheduled, revision] = [{}, [], new Map(), [], [], 0];
});

function release(version, keys = {}, url = `bundles/${version}.json`) {
  const needs = { format: 1, version, requires: ["ring"], players: { min: 2, max: 4 } };
  const bundle = { ...needs, play: {}, variants: [], ...keys };
  const text = (files[new URL(url, `http://127.0.0.1${INDEX}`).pathname] = JSON.stringify(bundle));
  const sha256 = createHash("sha256").update(text).digest("hex");
  const { play, variants, ...entry } = bundle;
  versions.unshift({ ...entry, status: "released", url, sha256, turn: "turn" in play });
  publish();
  return { game: "g", version, sha256 };
}

function publish() {
  files[INDEX] = JSON.stringify({ format: 1, revision: ++revision, versions, scheduled });
}

function setStatus(status) {
  versions[0].status = status;
  publish();
}

function dropNewKeys() {
  files[INDEX] = JSON.stringify({ format: 1, versions }, (key, value) =>
    ["players", "turn"].includes(key) ? undefined : value,
  );
}

const site = `http://127.0.0.1:${server.address().port}/rules`;
const client = (app) =>
  new RulesClient({ site, cache, appVersion: "1.0.0", supports: ["ring"], ...app });
const picked = async (match, by = client()) => (await by.startMatch("g", match)).pin.version;
const fail = () => {
  throw new Error("The disk is full.");
};

for (const text of [
  '{"message": "Too many requests"}',
  "<html>Sign in</html>",
  "null",
  '{"format": 2, "versions": []}',
  '{"format": 1, "versions": [null]}',
  '{"format": 1, "versions": [{"version": "9.0.0"}]}',
  '{"format": 1, "revision": "9", "versions": []}',
]) {
  test(`${text} is neither used nor kept as an index`, async () => {
    release("1.0.0");
    const good = files[INDEX];
    cache.set("index-g", (files[INDEX] = text));
    await assert.rejects(picked(), /no index of format 1/);
    files[INDEX] = good;
    await picked();
    files[INDEX] = text;
    assert.equal(await picked(), "1.0.0");
    files = {};
    assert.equal(await picked(), "1.0.0");
  });
}

for (const [fault, file] of Object.entries({
  missing: undefined,
  altered: "{}",
  "cut short": (out) =>
    out.writeHead(200, { "Content-Length": 99 }).write("{", () => out.destroy()),
  slow: () => {},
  stalled: (out) => out.write("{"),
})) {
  const [next, version] = /slow|stalled/.test(fault) ? ["cached", "1.0.0"] : ["next", "1.1.0"];
  nodeTest(
    `a bundle that is ${fault} gives way to the ${next} one`,
    { timeout: 8000 },
    async () => {
      release("1.0.0");
      await picked();
      release("1.1.0");
      release("1.2.0");
      files["/rules/g/bundles/1.2.0.json"] = file;
      assert.equal(await picked({}, client({ timeoutMs: 400 })), version);
    },
  );
}

test("a new install takes the next bundle after a 404", async () => {
  for (const version of ["1.0.0", "1.1.0", "1.2.0"]) release(version);
  delete files["/rules/g/bundles/1.2.0.json"];
  delete files["/rules/g/bundles/1.1.0.json"];
  assert.equal(await picked(), "1.0.0");
});

for (const name of ["TimeoutError", "AbortError"]) {
  test(`after a timeout named ${name}, nothing more is downloaded`, async (t) => {
    release("1.0.0");
    const pin = release("1.1.0");
    for (const language of ["de", "fr"]) translate(pin, language, "Name");
    const { mock } = t.mock.method(globalThis, "fetch", async ({ pathname }) => {
      if (pathname === INDEX) return new Response(files[INDEX]);
      throw new DOMException("Too slow.", name);
    });
    await assert.rejects(picked(), /Too slow/);
    assert.equal(mock.callCount(), 2);
    assert.equal(await called(pin, "de", "fr"), "English");
    assert.equal(mock.callCount(), 4);
  });
}

test("it never falls back on a withdrawn version", async () => {
  release("1.0.0");
  await picked();
  setStatus("withdrawn");
  release("1.1.0");
  delete files["/rules/g/bundles/1.1.0.json"];
  await assert.rejects(picked(), /HTTP 404/);
});

test("a cache that throws stops no match", async () => {
  const pin = release("1.0.0");
  for (const method of [fail, async () => fail()]) {
    cache = { get: method, set: method };
    assert.equal(await picked(), "1.0.0");
    assert.equal((await client().resumeMatch(pin)).version, "1.0.0");
  }
});

test("a full cache starts no withdrawn version, even once the site is gone", async () => {
  for (const version of ["1.0.0", "1.1.0"]) {
    release(version);
    await picked();
  }
  setStatus("withdrawn");
  cache.set = fail;
  const running = client();
  assert.equal(await picked({}, running), "1.0.0");
  files = {};
  assert.equal(await picked({}, running), "1.0.0");
});

test("a stale index undoes no withdrawal, and a restoration does", async () => {
  release("1.0.0");
  release("1.1.0");
  const stale = [files[INDEX], JSON.stringify({ format: 1, versions })];
  setStatus("withdrawn");
  await picked();
  for (files[INDEX] of stale) assert.equal(await picked(), "1.0.0");
  setStatus("released");
  assert.equal(await picked(), "1.1.0");
});

const MINUTE = 60_000;

/** Returns a function that moves the device's clock by some minutes. */
function clock(t) {
  let now = Date.UTC(2027, 0, 1);
  t.mock.method(Date, "now", () => now);
  return (minutes) => (now += minutes * MINUTE);
}

function revert() {
  versions.shift();
  revision -= 2;
  publish();
}

async function seeTwoReleases(by) {
  release("1.0.0");
  release("1.1.0");
  assert.equal(await picked({}, by), "1.1.0");
}

for (const restarts of [true, false]) {
  const app = () => (restarts ? undefined : client());

  test(`a lower revision is believed after an hour (restarts: ${restarts})`, async (t) => {
    const [wait, by] = [clock(t), app()];
    await seeTwoReleases(by);
    revert();
    for (const minutes of [0, 30, 29]) {
      wait(minutes);
      assert.equal(await picked({}, by), "1.1.0");
    }
    wait(1);
    assert.equal(await picked({}, by), "1.0.0");
    files = {};
    assert.equal(await picked({}, by), "1.0.0");
  });

  test(`a clock that is set back delays that by an hour (restarts: ${restarts})`, async (t) => {
    const [wait, by] = [clock(t), app()];
    await seeTwoReleases(by);
    revert();
    wait(-1_000_000);
    assert.equal(await picked({}, by), "1.1.0");
    wait(60);
    assert.equal(await picked({}, by), "1.0.0");
  });
}

test("a phone that returns after a week believes a lower revision at once", async (t) => {
  const wait = clock(t);
  await seeTwoReleases();
  revert();
  wait(7 * 24 * 60);
  assert.equal(await picked(), "1.0.0");
});

test("a stale copy is not believed while the site still gives the higher revision", async (t) => {
  const wait = clock(t);
  await seeTwoReleases();
  const stale = files[INDEX];
  setStatus("withdrawn");
  const fresh = files[INDEX];
  for (files[INDEX] of [fresh, stale, fresh, stale, fresh, stale]) {
    assert.equal(await picked(), "1.0.0");
    wait(25);
  }
});

for (const isFull of [false, true]) {
  test(`an index saved without a time holds for an hour (cache full: ${isFull})`, async (t) => {
    const [wait, by] = [clock(t), client()];
    await seeTwoReleases();
    cache.set("index-g", files[INDEX]);
    if (isFull) cache.set = fail;
    revert();
    assert.equal(await picked({}, by), "1.1.0");
    wait(60);
    for (const _ of [1, 2]) assert.equal(await picked({}, by), "1.0.0");
  });
}

test("a number that is used again, at an equal revision, gets past a cache", async () => {
  await seeTwoReleases();
  const path = "/rules/g/bundles/1.1.0.json";
  const [{ pin: old }, stale] = [await client().startMatch("g"), files[path]];
  revert();
  const again = release("1.1.0", { name: "Mended" });
  [files[`${path}?sha256=${again.sha256}`], files[path]] = [files[path], stale];
  for (const by of [client(), client({ cache: new Map() })]) {
    assert.deepEqual((await by.startMatch("g")).pin, again);
  }
  assert.equal((await client().resumeMatch(old)).name, undefined);
  files[path] = files[`${path}?sha256=${again.sha256}`];
  await assert.rejects(client({ cache: new Map() }).resumeMatch(old), /expected hash/);
});

test("without revisions, the site's index always wins", async () => {
  release("1.0.0");
  release("1.1.0");
  for (const [status, version] of Object.entries({ withdrawn: "1.0.0", released: "1.1.0" })) {
    setStatus(status);
    dropNewKeys();
    assert.equal(await picked(), version);
  }
});

test("a cache and a pin without the new keys work offline", async () => {
  const pin = release("1.0.0");
  dropNewKeys();
  cache.set("index-g", files[INDEX]).set(pin.sha256, files["/rules/g/bundles/1.0.0.json"]);
  files = {};
  assert.deepEqual((await client().startMatch("g")).pin, pin);
  assert.equal((await client().resumeMatch(pin)).version, "1.0.0");
});

test("it resumes no rules that this app cannot run", async () => {
  for (const [keys, more, reason] of [
    [{ requires: ["ring", "pot"] }, {}, /requires pot/],
    [{ format: 2 }, {}, /format 2/],
    [{ min_app_version: "2.0.0" }, {}, /needs app 2.0.0/],
    [{}, { players: 5 }, /2 to 4 players/],
    [{}, { variant: "big" }, /no variant big/],
  ]) {
    await assert.rejects(client().resumeMatch({ ...release("1.0.0", keys), ...more }), reason);
  }
});

test("an app's version is read as people write it, and nonsense meets no minimum", async () => {
  release("1.0.0");
  release("2.0.0", { min_app_version: "2.0.0" });
  for (const [version, apps] of Object.entries({
    "1.0.0": ["v1.0.0", "V1.9", "2.0.0-rc.1", "banana", "", undefined],
    "2.0.0": ["v2.0.0", "2.0", "10", "2.0.0+build-7", "2.0.0.1"],
  })) {
    for (const appVersion of apps) assert.equal(await picked({}, client({ appVersion })), version);
  }
});

test("it follows an entry's url, to start and to resume", async () => {
  const pin = release("1.0.0", {}, "../store/one.json");
  assert.equal(await picked(), "1.0.0");
  assert.equal((await client({ cache: new Map() }).resumeMatch(pin)).version, "1.0.0");
});

for (const hasNewKeys of [true, false]) {
  test(`it suits every app and the player count (new keys: ${hasNewKeys})`, async () => {
    release("1.0.0", { players: { min: 1, max: 6 } });
    release("2.0.0", { play: { turn: [{ type: "wait" }] } });
    release("3.0.0", { requires: ["pot"] });
    if (!hasNewKeys) dropNewKeys();
    const host = client({ supports: ["ring", "pot"] });
    const apps = (app) => ({ apps: [host.app, JSON.parse(JSON.stringify(client(app).app))] });
    assert.equal(await picked({ players: 5 }, host), "1.0.0");
    assert.equal(asked.length, hasNewKeys ? 2 : 4);
    assert.equal(await picked({ players: 1 }, host), "1.0.0");
    assert.equal(await picked({ players: 4 }, host), "3.0.0");
    assert.equal(await picked(apps(), host), "2.0.0");
    assert.equal(await picked(apps({ runsTurn: false }), host), "1.0.0");
    await assert.rejects(picked({ players: 5, ...apps({ ownTurn: false }) }, host), /no rules/);
  });
}

test("a variant is applied, judged by its own needs, and pinned", async () => {
  const overrides = { players: { min: 2, max: 8 }, coins: null };
  const big = (requires) => ({ coins: {}, variants: [{ id: "big", requires, overrides }] });
  const base = release("1.0.0", { ...big(["ring"]), requires: ["pot"] });
  release("2.0.0", big(["pot"]));
  const { pin, rules } = await client().startMatch("g", { players: 8, variant: "big" });
  assert.deepEqual(pin, { ...base, players: 8, variant: "big" });
  assert.deepEqual([rules.players.max, "coins" in rules], [8, false]);
  assert.deepEqual(await client().resumeMatch(pin), rules);
});

test("a variant ends with a version that lacks it, but for pins and older apps", async () => {
  const overrides = { players: { min: 2, max: 8 } };
  release("1.0.0", { variants: [{ id: "big", requires: ["ring"], overrides }] });
  const match = { players: 8, variant: "big" };
  const { pin } = await client().startMatch("g", match);
  release("2.0.0", { requires: ["ring", "pot"] });
  const newer = client({ supports: ["ring", "pot"] });
  await assert.rejects(picked(match, newer), /2.0.0: no variant big/);
  assert.equal((await newer.resumeMatch(pin)).players.max, 8);
  assert.equal(await picked(match), "1.0.0");
  assert.equal(await picked({ ...match, apps: [client().app] }, newer), "1.0.0");
  setStatus("withdrawn");
  assert.equal(await picked(match, newer), "1.0.0");
});

test("an app with the engine's SUPPORTS gets only what the engine plays", async () => {
  release("1.0.0");
  release("2.0.0", { requires: ["first"] });
  release("3.0.0", { requires: ["wins_needed"] });
  assert.equal(await picked({}, client({ supports: SUPPORTS })), "1.0.0");
  assert.equal(await picked({}, client({ supports: [...SUPPORTS, "first"] })), "2.0.0");
});

test("pre-releases are for those who ask", async () => {
  release("1.0.0");
  release("1.1.0-rc.1");
  assert.equal(await picked(), "1.0.0");
  assert.equal(await picked({ prereleases: true }), "1.1.0-rc.1");
});

const wordsPath = ({ version }, language) => `/rules/g/words/${version}.${language}.json`;

// A translation changes the index, but not its revision.
function translate(pin, language, name, more = {}) {
  const { version } = pin;
  const text = JSON.stringify({ format: 1, version, language, name, variants: {}, ...more });
  const sha256 = createHash("sha256").update(text).digest("hex");
  const entry = [...versions, ...scheduled].find((entry) => entry.version === version);
  const file = { url: `words/${version}.${language}.json`, sha256 };
  entry.languages = { ...entry.languages, [language]: file };
  files[wordsPath(pin, language)] = text;
  files[INDEX] = JSON.stringify({ format: 1, revision, versions, scheduled });
}

const called = async (pin, ...languages) =>
  (await client({ timeoutMs: 400 }).words(pin, languages))?.name ?? "English";

test("it picks the nearest language, and stops at English", () => {
  const offered = ["de", "pt", "pt-BR", "zh-Hans", "zh-Hant"];
  for (const [wanted, best] of [
    [["pt-BR"], ["pt-BR", "pt"]],
    [
      ["pt_PT", "DE-at"],
      ["pt", "pt-BR", "de"],
    ],
    [["zh-TW"], ["zh-Hant"]],
    [["fr", "en-GB", "de"], []],
    [["", "no tag"], []],
  ]) {
    assert.deepEqual(bestLanguages(wanted, offered), best);
  }
});

test("words are downloaded once, and a pinned match gets their correction", async () => {
  const pin = release("1.0.0");
  assert.equal(await called(pin, "de"), "English");
  translate(pin, "de", "Speil");
  translate(release("1.1.0"), "de", "Neu");
  for (const _ of [1, 2]) assert.equal(await called(pin, "de"), "Speil");
  assert.equal(asked.filter((path) => path.includes("words")).length, 1);
  translate(pin, "de", "Spiel");
  assert.equal(await called(pin, "de"), "Spiel");
  files = {};
  assert.equal(await called(pin, "de"), "Spiel");
});

for (const [fault, file] of Object.entries({ missing: undefined, stale: "{}", slow: () => {} })) {
  test(`words that are ${fault} give way to the last good ones, or to English`, async () => {
    const pin = release("1.0.0");
    translate(pin, "pt", "Jogo");
    await called(pin, "pt");
    translate(pin, "pt", "O jogo");
    translate(pin, "pt-BR", "Brasil");
    files[wordsPath(pin, "pt")] = files[wordsPath(pin, "pt-BR")] = file;
    assert.equal(await called(pin, "pt-BR"), "Jogo");
    cache = { get: fail, set: fail };
    assert.equal(await called(pin, "pt-BR"), "English");
  });
}

test("words come with the match's variant applied, and only in a known format", async () => {
  const pin = release("1.0.0");
  translate(pin, "de", "Spiel", { variants: { big: { overrides: { name: "Riesig" } } } });
  translate(pin, "fr", "Jeu", { format: 2 });
  assert.equal(await called({ ...pin, variant: "big" }, "fr", "de"), "Riesig");
});

// Schedules. Which version is chosen is left to the package's own cases.

const day = (number) => new Date(Date.UTC(2027, 0, number));
const on = (number, more) => ({ now: day(number), ...more });

function event(version, keys = {}, [starts, ends] = [8, 11]) {
  const pin = release(version, keys);
  const times = { starts: day(starts).toISOString(), ends: day(ends).toISOString() };
  scheduled.unshift({ ...versions.shift(), ...times, share: 10000 });
  publish();
  return pin;
}

for (const first of [1, 9]) {
  test(`an event and its words start and end offline, for an app last online on day ${first}`, async () => {
    translate(release("1.0.0"), "de", "Alltag");
    translate(event("1.1.0"), "de", "Fest");
    await called((await client().startMatch("g", on(first))).pin, "de");
    files = {};
    for (const [number, name] of Object.entries({ 7: "Alltag", 8: "Fest", 11: "Alltag" })) {
      assert.equal(await called((await client().startMatch("g", on(number))).pin, "de"), name);
    }
  });
}

test("fetchAhead does so with no match, and takes nothing that cannot be played", async () => {
  release("0.9.0");
  event("0.9.1");
  translate(release("1.0.0"), "de", "Alltag");
  event("1.1.0", {}, [1, 2]);
  event("1.2.0", { requires: ["pot"] });
  const pin = event("1.3.0");
  for (const language of ["de", "fr"]) translate(pin, language, "Fest");
  event("1.4.0");
  scheduled[0].status = "withdrawn";
  publish();
  assert.deepEqual(await client().fetchAhead("g", on(3, { languages: ["de"] })), []);
  const names = asked.map((path) => path.slice(path.lastIndexOf("/") + 1, -5));
  assert.deepEqual(names.sort(), ["1.0.0", "1.0.0.de", "1.3.0", "1.3.0.de", "index"]);
});

test("a first event is fetched ahead, though no match can start yet", async () => {
  event("1.0.0");
  await assert.rejects(picked(on(1)), /None is on offer/);
  files = {};
  assert.equal(await picked(on(8)), "1.0.0");
});

test("a missing event is asked for once, told as a failure, and stops no match", async () => {
  release("1.0.0");
  event("1.1.0");
  delete files["/rules/g/bundles/1.1.0.json"];
  for (const number of [1, 9]) {
    const { pin, failures } = await client().startMatch("g", on(number));
    assert.deepEqual([pin.version, failures.length], ["1.0.0", 1]);
    assert.match(failures[0].message, /1.1.0.json: HTTP 404/);
  }
});

test("a match resumes on another device after its event has ended", async () => {
  const pin = event("1.1.0");
  const [usual, elsewhere] = ["bundles/1.1.0.json", "store/event.json"];
  [files[`/rules/g/${elsewhere}`], scheduled[0].url] = [files[`/rules/g/${usual}`], elsewhere];
  delete files[`/rules/g/${usual}`];
  publish();
  assert.equal((await client().resumeMatch(pin)).version, "1.1.0");
});

test("an event that lacks a variant does not end it", async () => {
  release("1.0.0", { variants: [{ id: "big", requires: ["ring"] }] });
  event("1.1.0");
  assert.equal(await picked(on(9, { variant: "big" })), "1.0.0");
});

test("a time that is no Date is refused", async () => {
  release("1.0.0");
  for (const now of ["2027-01-09", 0, null, new Date("soon")]) {
    await assert.rejects(picked({ now }), /"now" must be a valid Date/);
  }
});

// Built-in files

async function told(by = client()) {
  const { pin, source, failures } = await by.startMatch("g");
  return [pin.version, source.index, source.bundle, ...failures.map(({ message }) => message)]
    .join(", ")
    .replace(/http\S+ /g, "");
}

test("startMatch says where its answer came from, and what failed", async () => {
  release("1.0.0");
  const builtIn = await client().collect(["g"]);
  const online = files;
  files = {};
  assert.equal(await told(client({ builtIn })), "1.0.0, built-in, built-in, HTTP 404");
  files = online;
  assert.equal(await told(client({ builtIn })), "1.0.0, network, cache");
  const stale = files[INDEX];
  release("1.1.0");
  assert.equal(await told(), "1.1.0, network, network");
  files[INDEX] = stale;
  assert.equal(await told(), "1.1.0, cache, cache");
  files[INDEX] = JSON.stringify({ format: 1, revision, versions, scheduled: 7 });
  assert.match(await told(), /^1.1.0, network, cache, .* schedule that cannot be read.$/);
  publish();
  cache = { get: fail, set: fail };
  assert.equal(await told(), "1.1.0, network, network, The cache failed: The disk is full.");
});

test("an old built-in index undoes no withdrawal, and no revert", async (t) => {
  const wait = clock(t);
  for (const takeBack of [() => setStatus("withdrawn"), revert]) {
    [cache, versions, revision] = [new Map(), [], 0];
    release("1.0.0");
    release("1.1.0");
    const builtIn = await client().collect(["g"]);
    takeBack();
    assert.equal(await picked({}, client({ builtIn })), "1.0.0");
    files = {};
    wait(600);
    assert.equal(await picked({}, client({ builtIn })), "1.0.0");
  }
});

test("an update of the app brings news to a phone that is offline", async () => {
  await seeTwoReleases();
  setStatus("withdrawn");
  const builtIn = await client().collect(["g"]);
  files = {};
  assert.equal(await told(client({ builtIn })), "1.0.0, built-in, built-in, HTTP 404");
});

test("built-in files may be read one by one, and are checked", async () => {
  const pin = release("1.0.0");
  translate(pin, "de", "Spiel");
  event("1.1.0");
  const shipped = await client().collect(["g"], on(1));
  shipped["g/bundles/1.1.0.json"] += " ";
  const by = client({ builtIn: async (path) => shipped[path] ?? fail() });
  files = {};
  assert.equal((await by.resumeMatch(pin)).version, "1.0.0");
  assert.equal(await picked(on(9), by), "1.0.0");
  assert.equal((await by.words(pin, ["de"])).name, "Spiel");
  assert.equal((await client().resumeMatch(pin)).version, "1.0.0");
});

test("collect takes each bundle that this app may need, and no other", async () => {
  release("1.0.0", { players: { min: 1, max: 4 } });
  release("1.1.0");
  release("1.2.0");
  event("1.3.0", {}, [1, 2]);
  event("1.4.0");
  release("1.5.0-rc.1");
  release("2.0.0", { requires: ["pot"] });
  const paths = ["1.0.0", "1.2.0", "1.4.0"].map((version) => `g/bundles/${version}.json`);
  const collected = await client().collect(["g"], on(3));
  assert.deepEqual(Object.keys(collected).sort(), [...paths, "g/index.json"]);
  await assert.rejects(client({ supports: [] }).collect(["g"]), /2.0.0: it requires pot/);
  delete files["/rules/g/bundles/1.2.0.json"];
  await assert.rejects(client().collect(["g"]), /HTTP 404/);
});
