// What `assets/web/build` writes into `built.js`.

/** The size of the packed program. */
export const PROGRAM_BYTES: number;
/** The names of the fonts that are fetched apart from it. */
export const FONTS: string[];
/** The page's own messages, by language and then by key. */
export const MESSAGES: Record<string, Record<string, string>>;
