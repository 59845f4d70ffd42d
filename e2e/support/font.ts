/** The Studio's font, for pages without its styles. Metal casts text, and each browser has its own default. */
export const FONT = 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
