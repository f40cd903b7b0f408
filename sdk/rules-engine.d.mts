/**
 * Returns those of `requires` that keep this engine from playing one game, as a replay holds it.
 * Who starts, a series of games and each "app:<id>" are left to the app, so they do not.
 * @param {readonly string[]} requires
 */
export function lacks(requires: readonly string[]): string[];
/**
 * Returns the bundle with a variant applied, or as it is if `id` is null.
 * @param {Bundle} bundle
 * @param {string | null} [id]
 * @returns {Bundle}
 */
export function withVariant(bundle: Bundle, id?: string | null): Bundle;
export function inputFor(question: Question, answer: Answer): Input;
/**
 * Plays a replay. Returns null if this engine agrees with it, or else the first difference.
 * @param {Bundle} bundle
 * @param {Replay} replay
 */
export function checkReplay(bundle: Bundle, replay: Replay): string | null;
/**
 * @import { Bundle, ChoiceEffect, Deck, Effect, ForEffect, IfEffect } from "./types/bundle.js"
 * @import { Card, Contest, Factor, Marker, Players, RollEffect, Test, Tile, Wedge, Wheel } from "./types/bundle.js"
 * @import { Amount, Given, HasAmount, Limit, Owner, Player, Receiver } from "./types/inner.js"
 * @import { Run, Title, TurnMemory, TurnUnderWay } from "./types/inner.js"
 * @import { Answer, EventKeys, Input, Log, MatchEvent, MatchOptions } from "./types/match.js"
 * @import { Question, Replay, SavedMatch, State, Turn, Weighted } from "./types/match.js"
 */
/** The names of `requires` that this engine plays. An app adds those that it plays itself. */
export const SUPPORTS: readonly string[];
/** A turn that went on past the limits. The match cannot be played further. */
export class CutOff extends Error {
    /** @param {Limit} limit */
    constructor(limit: Limit);
    limit: Limit;
}
/** One game. Seat 0 starts: `first` and `wins_needed` are left to the app. */
export class Match {
    /**
     * Returns the match that `save` wrote down. Its `turn()` goes on from the open question, if any.
     * `onEvent` gets only what happens from there on.
     * @param {Bundle} bundle
     * @param {SavedMatch} saved
     * @param {Pick<MatchOptions, "onEvent">} [options]
     */
    static restore(bundle: Bundle, saved: SavedMatch, { onEvent }?: Pick<MatchOptions, "onEvent">): Match;
    /**
     * @param {Bundle} bundle A bundle whose `play` has a `turn`. It must not change afterwards.
     * @param {MatchOptions} options
     */
    constructor(bundle: Bundle, { players, variant, start, onEvent, log }: MatchOptions);
    /** Whose turn is next, or under way, and its round. */
    seat: number;
    round: number;
    /**
     * Null until the game is over. Then the winning seats, which may be none.
     * @type {number[] | null}
     */
    winners: number[] | null;
    /**
     * Returns a replay's `after`. After a turn, `round` is that of the turn just taken.
     * @returns {State}
     */
    state(): State;
    /**
     * Plays one whole turn, or the rest of one whose question is open. It yields each question, and
     * is resumed with a replay's input for it.
     * @returns {Generator<Question, void, Answer>}
     */
    turn(): Generator<Question, void, Answer>;
    /**
     * Returns the turns that have ended as a file of replays, for `rulesc verify`.
     * @param {{sha256: string, variant?: string | null}} pin As `startMatch` gave it.
     * @returns {Log}
     */
    log({ sha256, variant }: {
        sha256: string;
        variant?: string | null;
    }): Log;
    /**
     * Returns the match as plain JSON, at a question, between turns, or when the game is over.
     * @returns {SavedMatch}
     */
    save(): SavedMatch;
    #private;
}
import type { Bundle } from "./types/bundle.js";
import type { Question } from "./types/match.js";
import type { Answer } from "./types/match.js";
import type { Input } from "./types/match.js";
import type { Replay } from "./types/match.js";
import type { Limit } from "./types/inner.js";
import type { State } from "./types/match.js";
import type { Log } from "./types/match.js";
import type { SavedMatch } from "./types/match.js";
import type { MatchOptions } from "./types/match.js";
