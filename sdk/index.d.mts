export { RulesClient } from "./rules-client.mjs";
export { CutOff, checkReplay, lacks, Match, SUPPORTS, withVariant } from "./rules-engine.mjs";
export type * from "./types/bundle.js";
export type * from "./types/client.js";
export type { GameIndex } from "./types/game-index.js";
export type * from "./types/match.js";
export type { Words as Translation } from "./types/words.js";
