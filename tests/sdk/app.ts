// An app as the manual describes one. Each call stands for one launch, and only `disk` outlives it.

import type { Answer, Question, SiteFiles, Store, Weighted } from "rulesc-sdk";
import { Match, RulesClient, SUPPORTS } from "rulesc-sdk";

interface Launch {
  site: string;
  disk: Store;
  builtIn: SiteFiles;
  now: Date;
  ids: string[];
}

function clientOf({ site, disk, builtIn }: Launch) {
  const app = { appVersion: "2.0.0", supports: SUPPORTS, ownTurn: false };
  return new RulesClient({ site, cache: disk, builtIn, ...app });
}

export function build(launch: Launch) {
  return clientOf(launch).collect(["test"], { now: launch.now });
}

export async function start(launch: Launch) {
  const { pin, source, failures } = await clientOf(launch).startMatch("test", { now: launch.now });
  return [pin.version, source.index, failures.length];
}

export async function lobbies(launch: Launch) {
  const [client, { now }] = [clientOf(launch), launch];
  const versions: Record<string, string> = {};
  for (const id of launch.ids) {
    versions[id] = (await client.startMatch("test", { now, id })).pin.version;
  }
  return versions;
}

let seed = 1;

function pick<T>(things: T[]): T {
  seed = (seed * 48271) % 2147483647;
  return things[seed % things.length];
}

function weighted(things: Weighted[]) {
  return pick(things.flatMap(({ id, weight }) => Array<string>(weight).fill(id)));
}

function answer(question: Question): Answer {
  switch (question.ask) {
    case "roll":
      return { faces: Array.from({ length: question.count }, () => pick(question.faces)) };
    case "draw":
      return { card: weighted(question.cards) };
    case "spin":
      return { wedge: weighted(question.wedges) };
    case "option":
      return { option: pick(question.of) };
    case "player":
      return { player: pick(question.of) };
    default:
      throw new Error(`This app cannot answer ${question.ask}.`);
  }
}

/** Starts a match, and dies at a choice in the middle of it. Returns the question left open. */
export async function playUntilKilled(launch: Launch) {
  const players = 3;
  const { pin, rules } = await clientOf(launch).startMatch("test", { players, now: launch.now });
  const match = new Match(rules, { players, log: true });
  while (!match.winners) {
    const turn = match.turn();
    for (let step = turn.next(); !step.done; step = turn.next(answer(step.value))) {
      await launch.disk.set("match", JSON.stringify({ ...match.save(), pin }));
      if (step.value.ask === "option" && match.round > 1) return step.value;
    }
  }
}

export async function resume(launch: Launch) {
  const saved = JSON.parse((await launch.disk.get("match")) ?? "");
  const match = Match.restore(await clientOf(launch).resumeMatch(saved.pin), saved);
  const question = match.turn().next().value;
  while (!match.winners) {
    const turn = match.turn();
    for (let step = turn.next(); !step.done; ) step = turn.next(answer(step.value));
  }
  return { question, log: match.log(saved.pin) };
}
