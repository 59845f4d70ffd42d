import { Lexer } from 'marked';
import { MarkdownStream } from '../markdown/stream';

/** The DOM once every chunk has been drawn in turn. */
function show(chunks, ending = 'whole') {
  const root = document.createElement('div');
  const stream = new MarkdownStream(root);
  let text = '';
  for (const chunk of chunks) stream.update((text += chunk), 'growing');
  stream.update(text, ending);
  return root;
}

function atOnce(text, ending = 'whole') {
  const root = document.createElement('div');
  new MarkdownStream(root).update(text, ending);
  return root;
}

/** Counts the characters that marked reads for one more token on a text that has streamed in. */
function readForOneMore(text) {
  const stream = new MarkdownStream(document.createElement('div'));
  for (let end = 0; end < text.length; end += 997) stream.update(text.slice(0, end), 'growing');
  stream.update(text, 'growing');
  const { blockTokens } = Lexer.prototype;
  let read = 0;
  Lexer.prototype.blockTokens = function (source, ...rest) {
    read += source.length;
    return blockTokens.call(this, source, ...rest);
  };
  stream.update(`${text}more`, 'growing');
  Lexer.prototype.blockTokens = blockTokens;
  return read;
}

Object.assign(window, { probe: { show, atOnce, MarkdownStream, readForOneMore } });
