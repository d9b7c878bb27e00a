// Explains each syntax error in a line, with advice on how to fix it.
import { t } from '../../text/l10n';
import { quoted, shortened } from '../../text/printable';
import type { EverydayForm, TidyLine } from './everyday';
import type { SyntaxFault } from './grammar';
import { holdsOnlyCoordinates, type Translation } from './standardNotation';

export interface Explanation {
  readonly code: string;
  readonly cause: string;
  readonly advice: string;
}

const EVERYDAY_CAUSES: Readonly<Record<EverydayForm, () => string>> = {
  'empty-line': () => t('a move file has no empty lines'),
  space: () => t('spaces are only allowed inside a comment'),
  'capital-letter': () => t('files are written in lower case'),
  separator: () => t('the two squares are joined by a plain hyphen'),
  'move-number': () => t('moves are not numbered'),
  'check-sign': () => t('a check is not marked'),
  'trailing-comment': () => t('a comment needs a line of its own'),
  'promotion-spelling': () => t('a promotion ends in =Q, =R, =B or =N'),
  'final-newline': () => t('the last move needs a newline after it'),
};

export function explainEveryday(form: EverydayForm, line: TidyLine): Explanation {
  let advice = t('write {0}', line.move || '//');
  if (form === 'empty-line') advice = t('remove the line');
  else if (form === 'final-newline') advice = t('add one');
  else if (form === 'trailing-comment') advice = t('move it below the move');
  else if (line.move === '') advice = t('start the comment at the margin');
  return { code: form, cause: EVERYDAY_CAUSES[form](), advice };
}

export function explainEmptyEnd(): Explanation {
  const cause = t('the commands refuse a file that ends in an empty line');
  return { code: 'empty-line', cause, advice: t('type the next move here, or remove the line') };
}

export function explainStandardNotation(source: string, translation?: Translation): Explanation {
  const moves = translation?.moves ?? [];
  const coordinates = shortened(moves.join(', '), 60);
  if (moves.length > 1 && holdsOnlyCoordinates(source)) {
    return { code: 'several-moves', cause: t('a line holds one move'), advice: t('give each its own line') };
  }
  return {
    code: 'standard-notation',
    cause: t('this is standard notation, and a move file names both squares'),
    advice: translation
      ? t('write {0}, one move to a line, or use a .pgn file', coordinates)
      : t('write each move like e2-e4, or use a .pgn file'),
  };
}

export function isProse(source: string): boolean {
  const opening = source.slice(0, 200);
  return /\p{L}{3}/u.test(opening) && !/^\s*(?:\d+\.+\s*)?[a-z]\d|\0/i.test(opening);
}

export function explainConflict(): Explanation {
  return {
    code: 'conflict-marker',
    cause: t('this marks a merge conflict'),
    advice: t('keep one side, and delete the markers'),
  };
}

export function explainProse(source: string): Explanation {
  return /^\s*\[\w+ "/.test(source)
    ? {
        code: 'prose',
        cause: t('this is a PGN tag'),
        advice: t('use a .pgn file, or start the line with //'),
      }
    : {
        code: 'prose',
        cause: t('this is text, not a move'),
        advice: t('start the line with // to make it a comment'),
      };
}

export function explainFault(fault: SyntaxFault, source: string): Explanation {
  const code = fault.kind === 'scan' ? 'scan-error' : 'parse-error';
  const advice = t('write a move like e2-e4');
  if (source.includes('\0'))
    return { code, cause: t('this is not a text file'), advice: t('check the file name') };
  if (fault.found === "'/'")
    return { code, cause: t('a comment starts with two slashes'), advice: t('write {0}', '//') };
  if (fault.found === "'='" && fault.tokensRead === 5) {
    return { code, cause: t('a promotion ends in =Q, =R, =B or =N'), advice: t('name the new piece') };
  }
  if (fault.tokensRead >= 5) {
    const cause = fault.kind === 'parse' ? t('a line holds one move') : t('nothing may follow the move');
    return { code, cause, advice: t('end the line here') };
  }
  if (/^[A-Z]/.test(fault.found)) return { code, cause: t('the move is not finished'), advice };
  if (fault.tokensRead === 2) return { code, cause: EVERYDAY_CAUSES.separator(), advice };
  const cause =
    fault.tokensRead % 3 === 0
      ? t('a square starts with a file from a to h, not {0}', fault.found)
      : t('a square ends with a rank from 1 to 8, not {0}', fault.found);
  return { code, cause, advice };
}

export function explainBasicPromotion(): Explanation {
  const advice = t('add {0} above the first move', quoted('// rules: full'));
  return { code: 'needs-full-rules', cause: t('promotion needs the full rules'), advice };
}
