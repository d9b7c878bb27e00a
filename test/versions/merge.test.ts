import { describe, expect, test } from 'vitest';
import { checkPgn } from '../../core/chess/pgn/check';
import { moveFileLanguage } from '../../core/chess/convert/moveFileLanguage';
import { mergeFile } from '../../core/versions/mergeFile';
import { diffGames, mergeGames } from '../../library';
import { errorsIn, everyResolution, reviewed, taking } from '../support/conflicts';

function clean(base, ours, theirs) {
  const { text, conflicts } = mergeGames(ours, base, theirs);
  expect(conflicts, text).toBe(0);
  return text;
}

/** Each conflict's two sides, once it is sure that any mix of them is valid. */
function conflicts(base, ours, theirs) {
  const { text } = mergeGames(ours, base, theirs);
  expect(everyResolution(text).flatMap(errorsIn), text).toEqual([]);
  return [...text.matchAll(/^<{7} ours\n([^]*?)={7}\n([^]*?)>{7} theirs\n/gm)].map((found) =>
    found.slice(1).map((side) => side.trim()),
  );
}

// prettier-ignore
describe('within a game', () => {
  test.each([
    ['two new variations', '1. e4 e5 2. Nf3 *', '1. e4 e5 (1... c5) 2. Nf3 *', '1. e4 e5 (1... e6) 2. Nf3 *', '1. e4 e5 (1... c5) (1... e6) 2. Nf3 *'],
    ['the same new move', '1. e4 e5 *', '1. e4 e5 (1... c5 2. Nf3) *', '1. e4 e5 (1... c5 {sharp} 2. c3) *', '1. e4 e5 (1... c5 {sharp} 2. Nf3 (2. c3)) *'],
    ['two ways to go on', '1. e4 *', '1. e4 e5 *', '1. e4 c5 2. Nf3 *', '1. e4 e5 (1... c5 2. Nf3) *'],
    ['the line that was played to a result leads', '1. f3 e5 *', '1. f3 e5 2. e4 *', '1. f3 e5 2. g4 Qh4# 0-1', '1. f3 e5 2. g4 (2. e4) 2... Qh4# 0-1'],
    ['two new comments', '1. e4 *', '1. e4 {a} *', '1. e4 {b} *', '1. e4 {a} {b} *'],
    ['the same comment, wrapped', '1. e4 e5 *', '1. e4 {a b} e5 *', '1. e4 {a\nb} e5! *', '1. e4 {a b} e5! *'],
    ['new paragraphs', '1. e4 {a b} e5 *', '1. e4 {a b} e5! *', '1. e4 {a\n\nb} e5 *', '1. e4 {a\n\nb} e5! *'],
    ['a result for a game that the other side finished', '1. f3 e5 *', '1. f3 e5 2. g4 Qh4# *', '1. f3 e5 0-1', '1. f3 e5 2. g4 Qh4# 0-1'],
    ['a result for a game with a corrected move', '1. e4 e5 *', '1. e4 e6 *', '1. e4 e5 0-1', '1. e4 e6 0-1'],
    ['signs of two kinds', '1. e4 *', '1. e4 $14 *', '1. e4! *', '1. e4! $14 *'],
    ['a promotion and a note', '1. e4 e5 (1... c5 2. Nf3) 2. f4 *', '1. e4 e5 (1... c5 2. Nf3 {open}) 2. f4 *', '1. e4 c5 (1... e5 2. f4) 2. Nf3 *', '1. e4 c5 (1... e5 2. f4) 2. Nf3 {open} *'],
    ['a promotion and an edit of the words before it', '1. e4 ({Or} 1. d4) *', '1. d4 {Or} (1. e4) *', '1. e4 ({Better} 1. d4) *', '1. d4 {Better} (1. e4) *'],
    ['a promotion, and a sign before the move', '1. e4 (1. d4) *', '1. e4 ($142 1. d4) *', '1. d4 (1. e4) *', '1. d4 $142 (1. e4) *'],
    ['a promotion beats a deletion of the main move', '1. e4 (1. d4) (1. c4) *', '1. d4 (1. c4) *', '1. c4 (1. e4) (1. d4) *', '1. c4 (1. d4) *'],
    ['a corrected move stays the main one', '1. e4 e5 *', '1. e4 e5 (1... c5) *', '1. e4 e6 *', '1. e4 e6 (1... c5) *'],
    ['a line deleted, and shortened', '1. e4 (1. d4 d5 2. c4) *', '1. e4 (1. d4 d5) *', '1. e4 *', '1. e4 *'],
    ['words and a clock', '1. e4 {[%clk 0:03:00]} *', '1. e4 {[%clk 0:03:00] fast} *', '1. e4 {[%eval 0.3] [%clk 0:03:00]} *', '1. e4 { [%eval 0.3] [%clk 0:03:00] fast } *'],
    ['words and a score', '1. e4 {[%eval 0.3] old} *', '1. e4 {[%eval 0.5] old} *', '1. e4 {[%eval 0.3] new} *', '1. e4 { [%eval 0.5] new } *'],
    ['two comments beside one clock', '1. e4 {[%clk 0:03:00]} *', '1. e4 {[%clk 0:03:00] a} *', '1. e4 {[%clk 0:03:00] b} *', '1. e4 {[%clk 0:03:00] a} {b} *'],
    ['arrows', '1. e4 {[%cal Ga1a2,Gb1b2]} *', '1. e4 {[%cal Gb1b2,Rc1c2]} *', '1. e4 {[%cal Ga1a2,Gb1b2,Bd1d2]} *', '1. e4 { [%cal Bd1d2,Gb1b2,Rc1c2] } *'],
    ['comments that a program joined', '1. e4 {a} {b} *', '1. e4 {a b} *', '1. e4 {a} {c} *', '1. e4 {a} {c} *'],
    ['a repeated last move', '1. e4 e5 (1... e5 2. Nf3) *', '1. e4 e5 {end} (1... e5 2. Nf3) *', '1. e4 e5 (1... e5 2. Nf3 Nc6) *', '1. e4 e5 {end} (1... e5 2. Nf3 Nc6) *'],
    ['an escaped line', '1. e4 e5 *', '1. e4 e5! *', '1. e4\n% mine\ne5 *', '1. e4\n% mine\n1... e5! *'],
    ['tags', '[A "1"]\n[B "1"]\n[D "1"]\n\n1. e4 *', '[A "2"]\n[B "1"]\n[D "1"]\n\n1. e4 *', '[A "1"]\n[C "1"]\n[D "1"]\n\n1. e4 *', '[A "2"]\n[C "1"]\n[D "1"]\n\n1. e4 *'],
    ['first tags', '1. e4 *', '1. e4 e5 *', '[Event "A"]\n\n1. e4 *', '[Event "A"]\n\n1. e4 e5 *'],
    ['a result', '[Result "*"]\n\n1. e4 *', '[Result "*"]\n\n1. e4! *', '[Result "1-0"]\n\n1. e4 1-0', '[Result "1-0"]\n\n1. e4! 1-0'],
    ['a count of moves', '[PlyCount "1"]\n\n1. e4 *', '[PlyCount "2"]\n\n1. e4 e5 *', '[PlyCount "3"]\n\n1. e4 e5 2. f4 *', '[PlyCount "3"]\n\n1. e4 e5 2. f4 *'],
    ['our new layout', '1. e4 e5 2. Nf3 Nc6 *', '1.e4 e5\n2.Ng1-f3 Nc6\n*', '1. e4 e5! 2. Nf3 Nc6 *', '1.e4 e5!\n2.Ng1-f3 Nc6\n*'],
    ['the bytes between their changes', '1.e4 {a}  e5 2.Nf3 {b}  Nc6 3.Bb5 *', '1.e4 {a}  e5 2.Nf3 {c}  Nc6 3.Bb5 *', '1.e4! {a}  e5 2.Nf3 {b}  Nc6 3.Bb5! *', '1.e4! {a}  e5 2.Nf3 {c}  Nc6 3.Bb5! *'],
    ['the indented layout', '1. e4 e5\n  (1... c5)\n2. Nf3\n*', '1. e4 e5\n  (1... c5!)\n2. Nf3\n*', '1. e4 e5 (1... c5) (1... e6) 2. Nf3 *', '1. e4 e5\n  (1... c5!)\n  (1... e6)\n2. Nf3\n*'],
    ['another start', '[FEN "k7/8/8/8/8/8/8/KR6 w - - 0 1"]\n\n1. Rb2 *', '[FEN "k7/7p/8/8/8/8/8/KR6 w - - 0 1"]\n\n1. Rb2 *', '[FEN "k7/8/8/8/8/8/8/KR6 w - - 0 1"]\n\n1. Rb2! *', '[FEN "k7/7p/8/8/8/8/8/KR6 w - - 0 1"]\n\n1. Rb2! *'],
    ['a game that does not read', '1. e4 e5\n2. Ke3 a6\n3. a3 *', '1. e4! e5\n2. Ke3 a6\n3. a3 *', '1. e4 e5\n2. Ke3 a6\n3. a4 *', '1. e4! e5\n2. Ke3 a6\n3. a4 *'],
  ])('%s', (_, base, ours, theirs, merged) => {
    expect(clean(`${base}\n`, `${ours}\n`, `${theirs}\n`)).toBe(`${merged}\n`);
  });

  test.each([
    ['a comment', '1. e4 {a} e5 *', '1. e4 {b} e5 *', '1. e4 {c} e5 2. f4 *', [['{b}', '{c}']]],
    ['a comment deleted and changed', '1. e4 {a} 1... e5 *', '1. e4 e5 *', '1. e4 {c} 1... e5 *', [['', '{c}']]],
    ['a comment reworded and split', '1. e4 {a b} *', '1. e4 {a c} *', '1. e4 {a\n\nb} *', [['{a c}', '{a\n\nb}']]],
    ['a comment split in two ways', '1. e4 {a b c} *', '1. e4 {a\n\nb c} *', '1. e4 {a b\n\nc} *', [['{a\n\nb c}', '{a b\n\nc}']]],
    ['a result against a mate', '1. f3 e5 *', '1. f3 e5 2. g4 Qh4# *', '1. f3 e5 1-0', [['2. g4 Qh4# *', '1-0']]],
    ['a line played to its result, and demoted', '1. f3 e5 2. g4 (2. e4) *', '1. f3 e5 2. g4 (2. e4) Qh4# 0-1', '1. f3 e5 2. e4 (2. g4) *', [['2. g4 (2. e4) Qh4# 0-1', '2. e4 (2. g4 Qh4#) *']]],
    ['a score', '1. e4 *', '1. e4 {[%eval 1]} *', '1. e4 {[%eval 2]} *', [['{[%eval 1]}', '{[%eval 2]}']]],
    ['a sign', '1. e4 e5 2. f4 *', '1. e4 e5 2. f4! *', '1. e4 e5 2. f4? *', [['2. f4!', '2. f4?']]],
    ['a tag', '[A "1"]\n[B "1"]\n\n1. e4 *', '[A "2"]\n[B "1"]\n\n1. e4 *', '[A "3"]\n[B "1"]\n\n1. e4 e5 *', [['[A "2"]', '[A "3"]']]],
    ['a variation deleted and extended', '1. e4 (1. d4) e5 *', '1. e4 e5 *', '1. e4 (1. d4 d5) e5 *', [['', '(1. d4 d5)']]],
    ['an end deleted and annotated', '1. e4 e5 2. f4 *', '1. e4 e5 2. f4! *', '1. e4 *', [['e5 2. f4!', '']]],
    ['a game cut short under a new variation', '1. e4 e5 *', '1. e4 *', '1. e4 e5 (1... c5) *', [['', 'e5 (1... c5)']]],
    ['a main move deleted and annotated', '1. e4 e5 (1... c5 2. c3) (1... e6) 2. f4 *', '1. e4 c5 (1... e6) 2. c3 *', '1. e4 e5 (1... c5 2. c3) (1... e6) 2. f4! *', [['c5 (1... e6) 2. c3', 'e5 (1... c5 2. c3) (1... e6) 2. f4!']]],
    ['a result in the tag against one after the moves', '[Result "*"]\n\n1. e4 *', '[Result "1-0"]\n\n1. e4 *', '[Result "*"]\n\n1. e4 0-1', [['[Result "1-0"]', '[Result "*"]'], ['*', '0-1']]],
    ['several, each by itself', '1. e4 {a} e5 (1... c5) 2. f4 *', '1. e4 {b} e5 2. f4 d5! *', '1. e4 {c} e5 (1... c5!) 2. f4 d5? *', [['{b}', '{c}'], ['', '(1... c5!)'], ['d5!', 'd5?']]],
  ])('conflict: %s', (_, base, ours, theirs, sides) => {
    expect(conflicts(`${base}\n`, `${ours}\n`, `${theirs}\n`)).toEqual(sides);
  });

  test('two reviews are one conflict, and each side of it has what both authors wrote', () => {
    const base = '1. e4 e5 2. f4 *\n';
    const [ours, theirs] = [reviewed('1. e4! e5 2. f4 *\n', '0.10'), reviewed('1. e4 e5 {solid} 2. f4 *\n', '0.20')];
    expect(conflicts(base, ours, theirs)).toHaveLength(1);
    const { text } = mergeGames(ours, base, theirs);
    for (const [side, score] of [['ours', '0.10'], ['theirs', '0.20']])
      expect(diffGames(taking(text, () => side), reviewed('1. e4! e5 {solid} 2. f4 *\n', score))).toEqual([]);
  });

  test('moves that do not play from their new start are one conflict', () => {
    const game = (board, moves) => `[Event "A"]\n[FEN "${board} w - - 0 1"]\n\n${moves} *`;
    const [ours, theirs] = [game('k7/8/8/8/8/8/8/KR6', '1. Rb2 Ka7'), game('7k/8/8/8/8/8/8/KR6', '1. Rb2')];
    expect(conflicts(game('k7/8/8/8/8/8/8/KR6', '1. Rb2'), ours, theirs)).toEqual([[ours, theirs]]);
  });
});

describe('the games of a file', () => {
  const [RUY, SLAV, ENGLISH] = [
    '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6',
    '1. d4 d5 2. c4 c6 3. Nf3 Nf6 4. Nc3 dxc4 5. a4 Bf5 6. e3 e6 7. Bxc4 Bb4',
    '1. c4 e5 2. g3 Nf6',
  ];
  const game = (name, moves) => `${name ? `[Event "${name}"]\n\n` : ''}${moves} *\n`;
  const file = (...games) => games.join('\n');
  const [a, b, c] = [game('A', RUY), game('B', SLAV), game('C', ENGLISH)];
  const noted = (text) => text.replace(' *', ' {note} *');
  const praised = (text) => text.replace(/1\. \w+/, '$&!');

  test('one side reorders and renames, and the other annotates', () => {
    const renamed = game('Ruy', `${RUY} 8. c3`);
    expect(clean(file(a, b, c), file(c, b, renamed), file(praised(a), noted(b), c))).toBe(
      file(c, noted(b), praised(renamed)),
    );
  });

  test('chapters that take over each other’s names are known by their moves', () => {
    const ours = file(game('A', ENGLISH), game('B', `${RUY} 8. c3`), game('C', `${SLAV} 8. O-O`));
    expect(clean(file(a, b), ours, file(praised(a), b))).toBe(ours.replace('1. e4', '1. e4!'));
  });

  test('a copy under a new name is not taken for the chapter that grew', () => {
    const grown = game('C', `${ENGLISH} 3. Bg2 d5 4. cxd5 Nxd5 5. Nc3 Nb6`);
    expect(clean(c, file(game('Copy', ENGLISH), grown), praised(c))).toBe(
      file(game('Copy', ENGLISH), praised(grown)),
    );
  });

  test('what each side adds stays where it put it, whatever the other moved or deleted', () => {
    const [d, e] = [game('D', '1. b3'), game('E', '1. g3')];
    expect(clean(file(a, b, c), file(c, d, a), file(a, b, c, e))).toBe(file(c, d, a, e));
  });

  test.each(['', 'Casual'])('games with the same tags or none: %j', (name) => {
    const [x, y, z] = [RUY, SLAV, ENGLISH].map((moves) => game(name, moves));
    expect(clean(file(x, y, z), file(noted(z), noted(y)), file(x, praised(y), praised(z)))).toBe(
      file(praised(noted(z)), praised(noted(y))),
    );
  });

  test('of two identical games, each side changes its own', () => {
    expect(clean(file(a, c, c, b), file(noted(a), noted(c), c, noted(b)), file(a, c, praised(c), b))).toBe(
      file(noted(a), noted(c), praised(c), noted(b)),
    );
  });

  test('a game is not taken for a deleted one whose name many have', () => {
    const [x, y, z] = [RUY, SLAV, ENGLISH].map((moves) => game('Casual', moves));
    expect(conflicts(file(x, y), file(x, z), file(x, praised(y)))).toEqual([['', praised(y).trim()]]);
  });

  test('a played game is not taken for another in the same line, but is known under corrected names', () => {
    const played = (black, moves) => `[Event "Open"]\n[White "Roy"]\n[Black "${black}"]\n\n${moves} 1-0\n`;
    const [base, other] = [played('Dupont', `${RUY} 8. c3`), played('Martin', `${RUY} 8. a4`)];
    expect(conflicts(base, other, praised(base))).toEqual([['', praised(base).trim()]]);
    const renamed = base.replace('Dupont', 'Dupond');
    expect(clean(base, renamed, praised(base))).toBe(praised(renamed));
  });

  test('of many alike games that all changed, each is still itself', () => {
    const all = (movesOf) => file(...Array.from({ length: 60 }, (_, at) => game('', movesOf(at))));
    const longer = (at) => (at === 50 ? '1. e4 e5 2. f4' : '1. e4 e5');
    expect(
      clean(
        all(() => '1. e4 e5'),
        all(() => '1. e4! e5'),
        all(longer),
      ),
    ).toBe(all((at) => praised(longer(at))));
  });

  test('a game deleted and changed is a conflict, but not one deleted and only reformatted', () => {
    const { text } = mergeGames(file(a, c), file(a, b, c), file(a, noted(b), c));
    expect(conflicts(file(a, b, c), file(a, c), file(a, noted(b), c))).toEqual([['', noted(b).trim()]]);
    expect(taking(text, () => 'theirs')).toBe(file(a, noted(b), c));
    expect(clean(file(a, b, c), file(a, c), file(a, b.replaceAll('. ', '.'), c))).toBe(file(a, c));
  });

  test('with an empty base, one chapter is joined and different games are not', () => {
    expect(clean('', file(a, noted(c)), file(a, b, praised(c)))).toBe(file(a, b, praised(noted(c))));
    expect(clean('', '1. e4 e5 *\n', '1. e4 c5 *\n')).toBe('1. e4 e5 *\n\n1. e4 c5 *\n');
    const played = (moves) => game('Casual', moves).replace('*', '1-0');
    expect(clean('', played(RUY), played(SLAV))).toBe(file(played(RUY), played(SLAV)));
  });

  test('two new chapters with one name and no move in common both stay', () => {
    const [x, y] = [RUY, SLAV].map((moves) => game('New chapter', moves));
    expect(clean(c, file(c, x), file(c, y))).toBe(file(c, x, y));
  });

  describe('in a workbook, a game stays with its chapter', () => {
    const [one, two, three] = ['a3', 'b3', 'g3'].map((move) => `[ChapterTitle "${move}"]\n\n1. ${move} *\n`);
    const base = file(one, a, two, b);
    test.each([
      ['that moved', file(two, b, one, a), file(one, a, c, two, b), file(two, b, one, a, c)],
      ['that has a new one below it', file(base, three), file(base, c), file(base, c, three)],
      ['to which it moved', file(two, b, one, a), file(one, two, b, a), file(two, b, a, one)],
    ])('%s', (_, first, second, merged) => {
      expect([clean(base, first, second), clean(base, second, first)]).toEqual([merged, merged]);
    });

    test.each([
      ['added a game to it', file(base, c), file(two, b, c)],
      ['annotated its game', file(one, a, two, noted(b)), file(two, noted(b))],
      [
        'annotated its tree',
        file(one, a, two.replace('b3 *', 'b3 {so} *'), b),
        file(two.replace('b3 *', 'b3 {so} *'), b),
      ],
    ])('that one side deleted is one conflict, if the other %s', (_, changed, chapter) => {
      expect(conflicts(base, file(one, a), changed)).toEqual([['', chapter.trim()]]);
      expect(conflicts(base, changed, file(one, a))).toEqual([[chapter.trim(), '']]);
    });

    test('that one side deleted is gone, if the other only moved it or took a game out', () => {
      expect(clean(base, file(one, a), file(two, b, one, a))).toBe(file(one, a));
      expect(clean(base, file(one, a), file(one, a, two))).toBe(file(one, a));
    });

    test('so a game that each side added to another chapter is in both', () =>
      expect(clean(base, file(one, a, c, two, b), file(base, c))).toBe(file(one, a, c, two, b, c)));

    test('so a game that each side moved to another chapter is a conflict at both places', () =>
      expect(conflicts(file(base, three), file(one, two, b, a, three), file(one, two, b, three, a))).toEqual([
        [a.trim(), ''],
        ['', a.trim()],
      ]));

    test('also where one side joined that to the one above, and the other changed it', () => {
      const changed = two.replace('b3 *', 'b3 {so} *');
      expect(conflicts(file(base, c), file(one, a, b, c), file(one, a, changed, b, c))).toEqual([
        [file(b, c).trim(), ''],
        ['', file(changed, b, c).trim()],
      ]);
      expect(clean(base, file(one, a, b), file(one, a, two, noted(b)))).toBe(file(one, a, noted(b)));
    });

    test('so a new chapter is not the other side’s new game with the same moves', () =>
      expect(clean(base, file(base, three), file(base, '[Event "x"]\n\n1. g3 *\n'))).toBe(
        file(base, '[Event "x"]\n\n1. g3 *\n', three),
      ));

    test('so a game that was moved out of a deleted chapter is a conflict', () =>
      expect(conflicts(base, file(one, a), file(one, a, b, two))).toEqual([['', b.trim()]]));

    test('so a game that was moved into a deleted chapter is where the chosen side has it', () => {
      const [deleted, moved] = [file(one, a, three), file(one, three, two, b, a)];
      const { text } = mergeGames(deleted, file(one, a, three, two, b), moved);
      const words = (each) => each.split(/\s+/).filter(Boolean).join(' ');
      expect(['ours', 'theirs'].map((side) => words(taking(text, () => side)))).toEqual(
        [deleted, moved].map(words),
      );
    });
  });

  test('a game stays where each side deleted another copy of it', () => {
    expect(clean(file(a, b, a), file(a, b), file(b, a))).toBe(file(b, a));
    expect(clean(file(a, b, noted(a)), file(a, b), file(b, noted(a))).split(/\s+/)).toEqual(
      file(noted(a), b).split(/\s+/),
    );
    expect(clean(file(a, b, c), file(a, b), file(b, c))).toBe(file(b));
  });

  test('two unfinished games of one day and pairing stay two', () => {
    const [first, second] = ['e5', 'c5'].map(
      (move) => `[White "Ann"]\n[Black "Bo"]\n[Date "2026.01.31"]\n\n1. e4 ${move} *\n`,
    );
    expect(clean(a, file(a, first), file(a, second))).toBe(file(a, first, second));
  });

  test('text between games is merged by lines, and stays when its game goes', () => {
    const heading = (first, last) => `${first}\nof the\n${last}\n`;
    expect(
      clean(
        file(heading('Games', 'club'), a, b),
        file(heading('Best', 'club'), b),
        file(heading('Games', 'year'), a, b),
      ),
    ).toBe(file(heading('Best', 'year'), b));
  });

  test('new line ends hold for the other side’s lines too', () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    expect(clean(file(a, b), file(noted(a), b, c), crlf(file(praised(a), b)))).toBe(
      crlf(file(praised(noted(a)), b, c)),
    );
    const { text } = mergeGames(crlf(noted(a)), crlf(a), crlf(file(a.replace('[', '[Site "x"]\n['), b)));
    expect(text).not.toMatch(/[^\r]\n/);
  });

  test('a base that holds markers does not decide for either side', () => {
    const inner = { markerSize: 9 };
    const [ours, theirs] = ['1. e4 {b} e5 *\n', '1. e4 {c} e5 *\n'];
    const base = mergeGames(ours, '1. e4 {a} e5 *\n', theirs, inner).text;
    expect(conflicts(base, ours, theirs)).toEqual([['{b}', '{c}']]);
    const disputed = mergeGames(file(a, noted(b)), file(a, b), a, inner).text;
    expect(clean(disputed, file(a, noted(b)), praised(a))).toBe(file(praised(a), noted(b)));
  });
});

describe('a move file', () => {
  const merged = (...texts) => {
    const [base, ours, theirs] = texts.map((moves) => `// rules: full\n${moves.replaceAll(' ', '\n')}\n`);
    return mergeFile({ ours, base, theirs }, moveFileLanguage).text.split('\n').slice(1).join(' ').trim();
  };

  test('is merged by lines', () => {
    expect(merged('e2-e4 e7-e5', 'e2-e4 //good e7-e5', 'e2-e4 e7-e5 g1-f3')).toBe('e2-e4 //good e7-e5 g1-f3');
  });

  test('has a conflict where the lines would not play together', () => {
    expect(merged('e2-e4 e7-e5', 'd2-d4 e7-e5', 'e2-e4 e7-e5 f1-c4')).toBe(
      '<<<<<<< ours d2-d4 e7-e5 ======= e2-e4 e7-e5 f1-c4 >>>>>>> theirs',
    );
  });
});

describe('check', () => {
  const found = (text, check = checkPgn) =>
    check(text, {}).problems.map(({ code, start }) => `${code} ${text.slice(start, start + 1)}`);
  const both = ['conflict-marker <', 'conflict-marker >'];
  const conflict = (ours, theirs, base = '') =>
    `<<<<<<< HEAD\n${ours}${base}=======\n${theirs}>>>>>>> topic\n`;

  test.each([
    ['moves', `1. e4\n${conflict('e5!\n', 'e5?\n')}2. Nf3 *\n`, 1],
    ['moves, with the base', `1. e4\n${conflict('e5!\n', 'e5?\n', '||||||| base\ne5\n')}2. Nf3 *\n`, 1],
    ['tags', `[Event "A"]\n${conflict('[Site "B"]\n', '[Site "C"]\n')}\n1. e4 *\n`, 1],
    ['a whole game', `1. d4 *\n\n${conflict('[Event "A"]\n\n1. e4 *\n', '')}`, 2],
    [
      'a comment, in a long file',
      `1. e4 {a\n${conflict('b\n', 'c\n')}} *\n\n${'1. d4 d5 *\n\n'.repeat(999)}`,
      1000,
    ],
  ])('reports the markers, and nothing else, around %s', (_, text, games) => {
    expect([found(text), checkPgn(text, {}).games]).toEqual([both, games]);
  });

  test('reports them in a move file', () => {
    expect(found(`e2-e4\n${conflict('e7-e5\n', 'c7-c5\n')}`, moveFileLanguage.check)).toEqual(
      expect.arrayContaining(both),
    );
  });

  test('takes no rule or decoration for one', () => {
    expect(found('=======\n<<<<<<<< Games >>>>>>>>\n\n1. e4 {a\n=======\n} *\n')).toEqual(['stray-text =']);
  });
});
