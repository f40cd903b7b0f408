// Carries a record in and out of the page: as a link, from a file, and in the browser's storage.
const LINK_FORMAT = 1;
const LINK = "#match=";
const MOST_MEGABYTES = 20;
const MOST_IN_A_FILE = 5_000;
const MOST_KEPT = 20;

// Why a link or a file is not opened: "damaged", "too_large" or "too_new".
class Refusal extends Error {}

function must(holds, why = "damaged") {
  if (!holds) throw new Refusal(why);
}

// Whatever else goes wrong in reading a stranger's bytes means that they are damaged.
async function refusing(read) {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("damaged");
  }
}

async function unpacked(blob, method) {
  const reader = blob.stream().pipeThrough(new DecompressionStream(method)).getReader();
  const parts = [];
  for (let size = 0, part; (part = (await reader.read()).value); parts.push(part)) {
    must((size += part.length) <= MOST_MEGABYTES * 1e6, "too_large");
  }
  return new Blob(parts);
}

// `game`, `version` and `rules` say what a record was played under. A file has a `sha256` instead of `rules`.
function checked({ format, game, version, rules, sha256, variant, players, start, seats, seed, moves, at }) {
  must(!(format > LINK_FORMAT), "too_new");
  must(format === LINK_FORMAT && [game, version, rules ?? sha256, variant ?? ""].every((text) => typeof text === "string"));
  must(moves.length <= MOST_MOVES, "too_large");
  must([players, seed, at].every(Number.isInteger) && players > 0 && at >= 0 && at <= moves.length);
  must(moves.every((move) => isTurn(move) || move.constructor === Object));
  must(!seats || (seats.length === players && seats.every((sitter) => SITTERS.includes(sitter))));
  return { game, version, rules, sha256, variant: variant ?? null, players, start: start ?? null, seats, seed, moves, at };
}

// Returns the end of an address. Deflate's own checksum tells a link that was cut short or changed.
async function linkOf({ variant, players, start, seats, seed, moves, at }) {
  const { head: { game, version }, rules } = data;
  const json = JSON.stringify({ format: LINK_FORMAT, game, version, rules, variant, players, start, seats, seed, at, moves });
  const packed = new Response(new Blob([json]).stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
  return LINK + btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const readLink = (link) => refusing(async () => {
  const [, text] = link.match(/#match(?:=|%3D)([\w-]*)/i);
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  return checked(JSON.parse(await (await unpacked(new Blob([bytes]), "deflate")).text()));
});

// A pasted link may stand among words, or a mail program may have broken it into lines.
const recordOfLink = (link) => readLink(link).catch((refusal) => {
  const joined = link.replace(/\s|%20|%0[AD]/gi, "");
  if (joined === link || refusal.message !== "damaged") throw refusal;
  return readLink(joined);
});

// Returns the matches in a file of replays or in JSON Lines. Each has `read`, and perhaps a `name` and the `source` of its line.
const matchesIn = (file) => refusing(async () => {
  must(file.size <= MOST_MEGABYTES * 1e6, "too_large");
  const blob = /\.gz$/i.test(file.name) ? await unpacked(file, "gzip") : file;
  // Unlike blob.text(), this follows a byte order mark.
  const text = await new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsText(blob);
  });
  const lines = text.split("\n").flatMap((line, index) => (line.trim() ? [[index, line]] : []));
  const isLines = /\.(jsonl|ndjson)(\.gz)?$/i.test(file.name) || (lines.length > 1 && /^\{.*\}\s*$/.test(lines[0][1]));
  const onLine = ([index, line]) => matchesOnLine(line).map((match) => ({ ...match, source: `${file.name}:${index + 1}` }));
  const matches = isLines ? lines.slice(0, MOST_IN_A_FILE + 1).flatMap(onLine) : matchesOf(text);
  must(matches.length <= MOST_IN_A_FILE, "too_large");
  must(matches.length > 0);
  return matches;
});

// One broken line does not spoil a log.
function matchesOnLine(line) {
  try {
    return matchesOf(line);
  } catch {
    return [{ read: () => refusing(() => must(false)) }];
  }
}

function matchesOf(json) {
  const { replays, ...head } = JSON.parse(json);
  must(!(head.format > LINK_FORMAT), "too_new");
  return replays.map((replay) => ({
    name: typeof replay.name === "string" && replay.name,
    read: () => refusing(() => {
      const moves = replay.turns.flatMap(({ seat, inputs }) => [seat, ...inputs.map(asMove)]);
      const { players, start } = replay;
      const isOnlyWords = data.head.bundle.variants.some(({ id, overrides }) => id === replay.variant && !overrides);
      const variant = isOnlyWords ? null : replay.variant;
      return { ...checked({ ...head, rules: undefined, variant, players, start, seats: null, seed: anySeed(), moves, at: moves.length }), replay };
    }),
  }));
}

const anySeed = () => Math.floor(Math.random() * 2 ** 32);

// What this browser remembers. One that refuses storage still remembers until the page is left.
const memory = {
  fallback: {},
  all() {
    try { return { ...localStorage, ...this.fallback }; } catch { return this.fallback; }
  },
  set(key, text) {
    try {
      localStorage.setItem(key, text);
      delete this.fallback[key];
    } catch {
      this.remove(key);
      this.fallback[key] = text;
    }
  },
  remove(key) {
    delete this.fallback[key];
    try { localStorage.removeItem(key); } catch {}
  },
};

// The latest matches of this game. Each has a key of its own, so that tabs do not overwrite each other's.
const kept = {
  prefix: `rulesc match ${data.head.game} `,
  list() {
    const entries = Object.entries(memory.all()).filter(([key]) => key.startsWith(this.prefix));
    return entries.flatMap(([key, text]) => {
      try { return [{ ...JSON.parse(text), id: key.slice(this.prefix.length) }]; } catch { return []; }
    }).sort((one, other) => other.time - one.time);
  },
  put(id, entry) {
    memory.set(this.prefix + id, JSON.stringify({ ...entry, time: Date.now() }));
    for (const old of this.list().slice(MOST_KEPT)) memory.remove(this.prefix + old.id);
  },
};
