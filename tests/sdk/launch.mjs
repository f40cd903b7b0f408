// Launches the compiled app once, on a device whose disk is a folder: node launch.mjs '<JSON job>'

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { call, device, now, ...job } = JSON.parse(process.argv[2]);
const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : null);
mkdirSync(device, { recursive: true });
const disk = {
  get: (key) => read(`${device}/${key}`),
  set: (key, text) => writeFileSync(`${device}/${key}`, text),
};
const builtIn = JSON.parse(read("app/built-in.json") ?? "{}");
const app = await import(pathToFileURL("app/app.js"));
console.log(JSON.stringify(await app[call]({ ...job, disk, builtIn, now: new Date(now) })));
