import { isUtf8 } from 'node:buffer';
import type { Charset } from '../../core/chess/chessbase/text';
import { EIGHT_BIT, loadIconv } from '../files/decoder';

/** No Western word has as many accents in a row, but a Russian or Greek one read as Windows-1252 has. */
const MISREAD_WORD = /[À-ÖØ-öø-ÿ]{4}/;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** `onGuess` hears of a text that is unlikely to be Windows-1252, if the user named no encoding. */
export async function charsetFor(encoding: string | undefined, onGuess?: () => void): Promise<Charset> {
  const iconv = await loadIconv();
  return {
    isUtf8,
    utf8: (bytes) => utf8.decode(bytes),
    eightBit(bytes) {
      const text = iconv.decode(Buffer.from(bytes), encoding ?? EIGHT_BIT);
      if (!encoding && MISREAD_WORD.test(text)) onGuess?.();
      return text;
    },
  };
}
