import { readFileSync } from 'node:fs';

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

// Written by format version 1. Every later release must open them, so never regenerate them.
export const lookFileV1 = read('look-v1.json');
export const linkV1 = read('link-v1.txt').trim();
export const lookV1 = JSON.parse(lookFileV1);
