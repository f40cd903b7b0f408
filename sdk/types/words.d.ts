// Made from words.schema.json by `make schemas`.

/**
 * The keys here whose text holds English.
 */
export type English = string[];
/**
 * The keys here whose text holds English.
 */
export type English1 = string[];
/**
 * The keys here whose text holds English.
 */
export type English2 = string[];
/**
 * The keys here whose text holds English.
 */
export type English3 = string[];
/**
 * The keys here whose text holds English.
 */
export type English4 = string[];
/**
 * The keys here whose text holds English.
 */
export type English5 = string[];
/**
 * The keys here whose text holds English.
 */
export type English6 = string[];
/**
 * The keys here whose text holds English.
 */
export type English7 = string[];

/**
 * The file <game>/words/<version>.<language>.json: one release's names and finished sentences in one language.
 */
export interface Words {
  /**
   * The format of this file.
   */
  format: 1;
  /**
   * The game's id.
   */
  game: string;
  /**
   * The release's version.
   */
  version: string;
  /**
   * The language's tag, such as pt-BR.
   */
  language: string;
  /**
   * The language's name, as its speakers write it.
   */
  language_name: string;
  /**
   * The direction in which it is written.
   */
  direction: "ltr" | "rtl";
  /**
   * The game's name.
   */
  name: string;
  /**
   * The title of its rules.
   */
  title: string;
  /**
   * The release's notes, in Markdown.
   */
  notes?: string;
  /**
   * What a player does to take a turn, if the game has its own phrase.
   */
  take_turn?: string;
  english?: English;
  /**
   * How to write an amount of coins, of shields, or of a counter, by its id.
   */
  amounts: {
    [k: string]: Amount;
  };
  /**
   * By id.
   */
  tiles: {
    [k: string]: Piece;
  };
  /**
   * Start, Finish and each space with a tile, by number.
   */
  spaces: {
    [k: string]: Piece;
  };
  /**
   * By id.
   */
  decks: {
    [k: string]: Deck;
  };
  /**
   * By id.
   */
  wheels: {
    [k: string]: Wheel;
  };
  /**
   * Their names, by id. Absent if there are none.
   */
  markers?: {
    [k: string]: Piece;
  };
  /**
   * Their names, by id. Absent if there are none.
   */
  contests?: {
    [k: string]: Piece;
  };
  /**
   * The lines on each topic, as in the bundle.
   */
  explanations: {
    [k: string]: Line[];
  };
  /**
   * The designer's sections of the page, in the bundle's order.
   */
  sections: Section[];
  /**
   * By id.
   */
  variants: {
    [k: string]: Variant;
  };
}
/**
 * The forms of an amount such as 5 coins, and how to choose among them.
 */
export interface Amount {
  /**
   * Put the number in place of {n}. A real brace is doubled.
   */
  forms: string[];
  /**
   * The index of the form for each number from 0 to 199. A larger one takes that of 100 plus its last two digits.
   */
  table: number[];
  /**
   * The index of the form for whole millions.
   */
  millions: number;
  english?: English1;
}
/**
 * A tile, a space, a card, a wedge, a marker or a contest.
 */
export interface Piece {
  /**
   * Its name, if it has one.
   */
  name?: string;
  reads?: Reads;
  english?: English2;
}
/**
 * The finished text.
 */
export interface Reads {
  [k: string]: string;
}
/**
 * A deck of cards.
 */
export interface Deck {
  /**
   * Its name.
   */
  name?: string;
  /**
   * By id.
   */
  cards: {
    [k: string]: Piece;
  };
  english?: English3;
}
/**
 * A wheel.
 */
export interface Wheel {
  /**
   * Its name.
   */
  name?: string;
  /**
   * By id.
   */
  wedges: {
    [k: string]: Piece;
  };
  english?: English4;
}
/**
 * One line of an explanation.
 */
export interface Line {
  reads: Reads1;
  english?: English5;
}
/**
 * The finished text.
 */
export interface Reads1 {
  [k: string]: string;
}
/**
 * A section. Its sentences, if it has its own, are Markdown.
 */
export interface Section {
  /**
   * Its heading.
   */
  heading?: string;
  reads?: Reads2;
  english?: English6;
}
/**
 * The finished text.
 */
export interface Reads2 {
  [k: string]: string;
}
/**
 * A variant.
 */
export interface Variant {
  /**
   * Its name.
   */
  name?: string;
  reads?: Reads3;
  english?: English7;
  /**
   * The keys of this file that the variant replaces, each whole. A null removes its key. Absent for a variant that is only words.
   */
  overrides?: {
    /**
     * The game's name.
     */
    name?: string;
    /**
     * The title of its rules.
     */
    title?: string;
    /**
     * The release's notes, in Markdown.
     */
    notes?: string | null;
    /**
     * What a player does to take a turn, if the game has its own phrase.
     */
    take_turn?: string | null;
    /**
     * How to write an amount of coins, of shields, or of a counter, by its id.
     */
    amounts?: {
      [k: string]: Amount;
    };
    /**
     * By id.
     */
    tiles?: {
      [k: string]: Piece;
    };
    /**
     * Start, Finish and each space with a tile, by number.
     */
    spaces?: {
      [k: string]: Piece;
    };
    /**
     * By id.
     */
    decks?: {
      [k: string]: Deck;
    };
    /**
     * By id.
     */
    wheels?: {
      [k: string]: Wheel;
    };
    /**
     * Their names, by id. Absent if there are none.
     */
    markers?: {
      [k: string]: Piece;
    } | null;
    /**
     * Their names, by id. Absent if there are none.
     */
    contests?: {
      [k: string]: Piece;
    } | null;
    /**
     * The lines on each topic, as in the bundle.
     */
    explanations?: {
      [k: string]: Line[];
    };
    /**
     * The designer's sections of the page, in the bundle's order.
     */
    sections?: Section[];
    /**
     * Which of the game's own texts hold English.
     */
    english?: string[] | null;
  };
}
/**
 * The finished text.
 */
export interface Reads3 {
  [k: string]: string;
}
