import { InputError } from '../rules/errors.js';

/** UTF-16 shows itself by its byte order mark, or else by the zero half of a first ASCII letter. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

/** A file's text, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('this is not text in UTF-8 or UTF-16: save it again as UTF-8.');
  }
}
