// What `assets/web/build` writes into `built.js`.

/** The size of the packed program. */
export const PROGRAM_BYTES: number;
/** The names of the fonts and the translations, which are fetched apart from it. */
export const LATE_FILES: string[];
/** The page's own messages, by language and then by key. */
export const MESSAGES: Record<string, Record<string, string>>;
