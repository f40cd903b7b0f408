export { RulesClient } from "./rules-client.mjs";
export { CutOff, checkReplay, lacks, Match, SUPPORTS, withVariant } from "./rules-engine.mjs";
