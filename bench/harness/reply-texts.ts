import { SAMPLE_REPLY } from '../../e2e/mock/sample-reply';

export const LAST_WORDS = 'Fin42';

function fill(bytes: number, piece: (index: number) => string): string {
  let text = '';
  for (let index = 0; text.length < bytes; index++) text += piece(index);
  return text;
}

/** Numbered, so that no renderer can reuse an earlier block's result. */
export const mixed = (bytes: number) =>
  fill(bytes, (index) =>
    SAMPLE_REPLY.replace(/look|light|pace|Prism|band|Restraint|duration/g, `$&${index}`),
  );

export const fence = (bytes: number) =>
  `\`\`\`js\n${fill(bytes, (index) => `const value${index} = mix(colors[${index}], 'ocean', 0.5); // step\n`)}\`\`\`\n\n`;

export const list = (bytes: number) =>
  fill(bytes, (index) => `- Item ${index} has **bold** and \`code\` in it\n`);

export const table = (bytes: number) =>
  `| Look | Duration | Strength |\n| --- | --- | --- |\n${fill(bytes, (index) => `| Look ${index} | **${index % 9}.5 s** | ${index % 100}% |\n`)}`;

export const wideTable = (bytes: number) =>
  table(bytes * 0.7).replace(
    /^\| (.*) \|$/gm,
    (row, cells) => `${row} ${cells.split(' | ').slice(1).join(' | ')} |`,
  );

export const paragraph = (bytes: number) =>
  fill(bytes, (index) => `Sentence ${index} has **bold** and \`code\` in it, and goes on for a while. `);

export const quotation = (bytes: number) => list(bytes).replace(/^- /gm, '> - ');

export const nestedList = (bytes: number) => `1. Steps\n${list(bytes).replace(/^- /gm, '   - ')}`;
