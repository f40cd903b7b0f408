// Runs the client for test_client.py: node drive-client.mjs '<JSON job>'
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { RulesClient, compareVersions } from "../../sdk/rules-client.mjs";

const job = JSON.parse(process.argv[2]);
const onDisk = {
  get: (key) => (existsSync(`cache-${key}`) ? readFileSync(`cache-${key}`, "utf8") : null),
  set: (key, text) => writeFileSync(`cache-${key}`, text),
};
const client = (cache) => new RulesClient({ ...job, cache });

// With an empty cache every time, any fault of the endpoint is thrown.
async function poll() {
  const { pin } = await client(new Map()).startMatch(job.game);
  const versions = [pin.version];
  console.log("polling");
  const deadline = Date.now() + 60_000;
  for (let last = false; !last && Date.now() < deadline; ) {
    last = existsSync("stop");
    const { version } = (await client(new Map()).startMatch(job.game)).pin;
    if (version !== versions.at(-1)) versions.push(version);
    await client(new Map()).resumeMatch(pin);
  }
  return versions;
}

const jobs = {
  start: async () => (await client(onDisk).startMatch(job.game, job.match)).pin,
  resume: async () => (await client(job.fresh ? new Map() : onDisk).resumeMatch(job.pin)).version,
  words: async () => (await client(onDisk).words(job.pin, job.languages))?.name,
  sort: async () => job.versions.sort(compareVersions),
  poll,
};
console.log(JSON.stringify(await jobs[job.do]().catch((error) => ({ error: error.message }))));
