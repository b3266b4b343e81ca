/** What boot.js shares with kit/wording.js, and what a compiled language adds itself to. */

/** A plural has a form for each of Intl.PluralRules' categories. */
export type Translation = string | Record<string, string>;

export interface Language {
  /** The language in use. */
  tag: string;
  /** By tag: those that a player may choose, each as it calls itself. */
  names: Record<string, string>;
  /** By tag and then by key: those that have been fetched. */
  sentences: Record<string, Record<string, Translation>>;
  find(english: string): Translation | undefined;
  /** The best for the browser's own settings. */
  preferred(): string;
  use(tag: string, done: () => void): void;
}

declare global {
  /** The build fills this in. */
  const LANGUAGE_NAMES: Language["names"];
  var quickbonesLanguage: Language | undefined;
}
