// diff, merge-file and git-setup, by themselves and under a real git.
import { spawnSync } from 'node:child_process';
import iconv from 'iconv-lite';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { diffGames } from '../../library';
import { SCORESHEET, scoresheet } from '../support/cli';
import { everyResolution } from '../support/conflicts';
import { folderWith } from '../support/folder';
import { DATA, lacksData, lacksProgram } from '../support/machine';

const game = (moves) => `[Event "Caro-Kann"]\n\n1. e4 c6 ${moves} *\n`;
const BASE = game('2. d4 {solid} d5');
const OURS = game('2. d4 {solid} (2. c4) d5');
const THEIRS = game('2. d4 {solid} (2. Nc3) d5');
const MERGED = game('2. d4 {solid} (2. c4) (2. Nc3) d5');

function mergeFile(base, ours, theirs, ...options) {
  const { exit, stderr, cwd } = scoresheet(['merge-file', ...options, 'ours', 'base', 'theirs'], {
    files: { base, ours, theirs },
  });
  return { exit, stderr, bytes: readFileSync(join(cwd, 'ours')) };
}

describe('diff', () => {
  const files = {
    'a.pgn': BASE,
    'b.pgn': game('2. d4 {main\u001b} (2. c4 d5) d5'),
    'c.pgn': BASE.replaceAll('. ', '.'),
  };

  test('prints each change under its game, and exits 1', () => {
    expect(scoresheet(['diff', 'a.pgn', 'b.pgn'], { files })).toMatchObject({
      exit: 1,
      stdout: 'Caro-Kann (game 1)\n  ~ after 2. d4: "solid" is now "main\\u001b"\n  + 1. e4 c6 (2. c4 d5)\n',
    });
    expect(scoresheet(['diff', 'a.pgn', 'c.pgn'], { files })).toMatchObject({ exit: 0, stdout: '' });
  });

  test('--json prints what the library gives', () => {
    const { stdout } = scoresheet(['diff', '--json', 'a.pgn', '-'], { files, input: files['b.pgn'] });
    expect([JSON.parse(stdout)]).toEqual(diffGames(BASE, files['b.pgn']));
  });

  test.each([
    [['diff', 'a.pgn'], 64],
    [['diff', 'a.pgn', 'missing.pgn'], 66],
    [['merge-file', 'a.pgn', 'b.pgn'], 64],
    [['merge-file', 'a.pgn', 'b.pgn', 'missing.pgn'], 66],
  ])('%j fails with %i', (args, exit) => {
    expect(scoresheet(args, { files })).toMatchObject({ exit, stdout: '' });
  });
});

describe('merge-file', () => {
  const TEXTS = [
    game('2. d4 {déjà} d5'),
    game('2. d4 {déjà} d5 {très}'),
    game('2. d4! {déjà} d5 {où}'),
    game('2. d4! {déjà} d5 {très} {où}'),
  ];
  const FORMS = {
    utf8: (text) => Buffer.from(text),
    marked: (text) => Buffer.from(`\ufeff${text}`),
    windows: (text) => iconv.encode(text.replaceAll('\n', '\r\n'), 'windows-1252'),
    wide: (text) => iconv.encode(text, 'utf-16le', { addBOM: true }),
  };
  const names = Object.keys(FORMS);

  test.each(names.flatMap((old) => names.map((now) => [old, now])))(
    'a file in %s, that they save in %s',
    (old, now) => {
      const [base, ours, theirs, merged] = TEXTS.map((text, at) => FORMS[at < 2 ? old : now](text));
      expect(mergeFile(base, ours, theirs)).toEqual({ exit: 0, stderr: '', bytes: merged });
    },
  );

  test('keeps the bytes of a file that mixes encodings, and of one in an encoding that it cannot know', () => {
    const file = (moves) =>
      Buffer.concat([
        Buffer.from(`${game('{é}')}\n`),
        iconv.encode(game(moves).replace('Caro', 'Ђурђевић Ќ'), 'windows-1251'),
      ]);
    const { bytes } = mergeFile(file('2. d4 {Ѓ} d5'), file('2. d4! {Ѓ} d5'), file('2. d4 {Ѓ} d5 {ход}'));
    expect(bytes).toEqual(file('2. d4! {Ѓ} d5 {ход}'));
  });

  test('does not garble letters when one side converts such an encoding', () => {
    const [base, ours] = ['{ход}', '{ход} {да}'].map((moves) => iconv.encode(game(moves), 'windows-1251'));
    const guessed = mergeFile(base, ours, game('{ход} 2. d4'));
    expect(guessed).toMatchObject({ exit: 1, stderr: expect.stringContaining('--encoding') });
    expect(guessed.bytes.toString('latin1')).toContain(
      `<<<<<<< ours\n${ours.toString('latin1').split('\n')[2]}`,
    );
    const told = mergeFile(base, ours, game('{ход} 2. d4'), '--encoding', 'windows-1251');
    expect(told.bytes.toString()).toBe(game('{ход} {да} 2. d4'));
  });

  test('takes git’s labels and marker size', () => {
    const labels = ['-L', 'HEAD', '-L', 'old', '-L', 'topic', '--marker-size', '9'];
    const { exit, bytes } = mergeFile(BASE, game('2. d4 {a} d5'), game('2. d4 {b} d5'), ...labels);
    expect([exit, String(bytes)]).toEqual([
      1,
      game('2. d4\n<<<<<<<<< HEAD\n{a}\n=========\n{b}\n>>>>>>>>> topic\nd5'),
    ]);
  });

  test('says that it has not merged what is no text', () => {
    const [base, ours, theirs] = [BASE, OURS, THEIRS].map((text) => iconv.encode(text, 'utf-16le'));
    expect(mergeFile(base, ours, theirs)).toEqual({
      exit: 1,
      stderr: expect.stringContaining('NOT merged'),
      bytes: ours,
    });
  });
});

describe.skipIf(lacksProgram('git'))('under git', () => {
  const env = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_EDITOR: 'true', LC_ALL: 'C' };
  const identity = ['-c', 'user.name=Ann', '-c', 'user.email=ann@example.invalid'];

  function repository(cwd = folderWith()) {
    const git = (...args) => {
      const { status, stdout, stderr } = spawnSync('git', [...identity, ...args], {
        cwd,
        env: { ...process.env, ...env },
        encoding: 'utf8',
      });
      return { exit: status, stdout, stderr };
    };
    const commit = (files) => {
      for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
      git('add', '-A');
      git('commit', '-m', 'Edit');
    };
    const setUp = (...options) => scoresheet(['git-setup', ...options], { cwd, env });
    return { cwd, git, commit, setUp, read: (name = 'my games.pgn') => readFileSync(join(cwd, name)) };
  }

  /** Leaves `main` checked out, with `topic` to merge. */
  function branches(base, ours, theirs, name = 'my games.pgn') {
    const repo = repository();
    repo.git('init', '-b', 'main');
    repo.setUp();
    repo.commit(base === undefined ? {} : { [name]: base });
    repo.git('checkout', '-b', 'topic');
    repo.commit({ [name]: theirs });
    repo.git('checkout', 'main');
    repo.commit({ [name]: ours });
    return repo;
  }

  test('git-setup shows, writes, and then changes nothing', () => {
    const { git, setUp, read } = repository(
      folderWith({ '.gitattributes': '*.png binary\r\n*.chess merge=scoresheet  diff=scoresheet' }),
    );
    expect(setUp().exit).toBe(65);
    git('init');
    const state = () => [read('.gitattributes'), read('.git/config')].map(String);
    const before = state();
    expect(setUp('--dry-run').stdout).toContain('*.pgn diff=scoresheet merge=scoresheet');
    expect(state()).toEqual(before);
    expect(setUp().stdout).toContain('merge.scoresheet.driver');
    const after = state();
    expect(after[0]).toBe(
      `${before[0]}\r\n*.pgn diff=scoresheet merge=scoresheet\r\n*.PGN diff=scoresheet merge=scoresheet\r\n`,
    );
    expect([setUp().stdout, state()]).toEqual(['Git is set up already: nothing has changed.\n', after]);
  });

  test('merge and rebase keep both variations, also of a file that both added', () => {
    for (const base of [BASE, undefined]) {
      const { git, read } = branches(base, OURS, THEIRS);
      expect([git('merge', 'topic').exit, String(read())]).toEqual([0, MERGED]);
      git('checkout', 'topic');
      expect([git('rebase', 'main^').exit, String(read())]).toEqual([0, MERGED]);
    }
  });

  test('a conflict stops the merge, and check and diff say so', () => {
    const { git, read, cwd } = branches(BASE, game('2. d4 {a} d5'), game('2. d4 {b} d5 3. e5'));
    expect(git('merge', 'topic').exit).toBe(1);
    expect(String(read())).toMatch(
      /2\. d4\n<{7} (ours|HEAD)\n\{a\}\n={7}\n\{b\}\n>{7} (theirs|topic)\nd5 3\. e5 \*/,
    );
    expect(scoresheet(['check', '.'], { cwd }).stdout).toContain('4:1: error: A merge conflict starts here');
    expect(git('diff', '--cached').exit).toBe(0);
  });

  test('branches that crossed, and settled a conflict in two ways, have that conflict again', () => {
    const { git, commit, read } = branches(BASE, game('2. d4 {a} d5'), game('2. d4 {b} d5'));
    git('tag', 'first');
    git('merge', 'topic');
    commit({ 'my games.pgn': game('2. d4 {a} d5') });
    git('checkout', 'topic');
    git('merge', 'first');
    commit({ 'my games.pgn': game('2. d4 {b} d5') });
    expect(git('merge', 'main').exit).toBe(1);
    expect(everyResolution(String(read())).map((text) => text.replace(/\s+/g, ' '))).toEqual(
      ['b', 'a'].map((words) => game(`2. d4 {${words}} d5`).replace(/\s+/g, ' ')),
    );
  });

  test('a move file is known by its name, which git’s temporary files lack', () => {
    const moves = (...list) => `// rules: full\n${list.join('\n')}\n`;
    const { git } = branches(
      moves('e2-e4', 'e7-e5'),
      moves('d2-d4', 'e7-e5'),
      moves('e2-e4', 'e7-e5', 'f1-c4'),
      'a.chess',
    );
    expect(git('diff', 'main^', 'topic').stdout).toBe('diff a.chess\nGame 1\n  + 1. e4 e5 (2. Bc4)\n');
    expect(git('merge', 'topic').exit).toBe(1);
  });

  test('diff, show and log tell moves, for added, renamed and deleted files too', () => {
    const { git, commit } = branches(BASE, OURS, THEIRS);
    const change = 'diff my games.pgn\nCaro-Kann (game 1)\n  + 1. e4 c6 (2. c4)\n';
    expect(git('diff', 'main^', 'main')).toEqual({ exit: 0, stdout: change, stderr: '' });
    expect(git('show', '--ext-diff').stdout).toContain(change);
    expect(git('show').stdout).toContain(`+${OURS.split('\n')[2]}`);
    expect(git('log', '-p', '--ext-diff').stdout).toContain(
      'diff my games.pgn: a new file\n+ Caro-Kann (game 1) is added\n',
    );
    git('mv', 'my games.pgn', './-new.pgn');
    expect(git('diff', 'HEAD').stdout).toContain(
      'diff my games.pgn: renamed to -new.pgn\nNo game has changed',
    );
    commit({});
    git('rm', './-new.pgn');
    expect(git('diff', 'HEAD').stdout).toBe('diff -new.pgn: deleted\n- Caro-Kann (game 1) is removed\n');
  });

  test('a clone with no config merges by lines', () => {
    const origin = branches(BASE, OURS, THEIRS);
    const { git, read } = repository();
    git('clone', origin.cwd, '.');
    expect(git('merge', 'origin/topic').exit).toBe(1);
    expect(String(read())).toMatch(/<{7}[^]*2\. c4[^]*2\. Nc3/);
  });

  test.each([
    ['is gone', (script) => rmSync(script)],
    ['crashes with the exit code of a conflict', (script) => writeFileSync(script, 'throw new Error()')],
    ['is killed', (script) => writeFileSync(script, 'process.kill(process.pid, "SIGKILL")')],
  ])('if the program %s, git’s own merge and diff take over', (_, spoil) => {
    const { git, read, cwd } = branches(BASE, OURS, THEIRS);
    const script = join(folderWith(), "it's 100%A", 'scoresheet.js');
    cpSync(dirname(SCORESHEET), dirname(script), {
      recursive: true,
      filter: (path) => !path.endsWith('engine'),
    });
    spawnSync(process.execPath, [script, 'git-setup'], { cwd, env: { ...process.env, ...env } });
    expect([git('merge', 'topic').exit, String(read())]).toEqual([0, MERGED]);
    git('reset', '--hard', 'HEAD^');
    spoil(script);
    expect(git('diff', 'topic')).toMatchObject({ exit: 0, stdout: expect.stringContaining('+1. e4 c6') });
    expect(git('merge', 'topic')).toMatchObject({
      exit: 1,
      stderr: expect.stringContaining('git merges its lines'),
    });
    expect(String(read())).toMatch(/<{7}[^]*2\. c4[^]*2\. Nc3/);
  });

  describe.skipIf(lacksData())('a real workbook, edited on two branches', () => {
    const FORMS = {
      'as it is': (text) => Buffer.from(text),
      'in 8 bits with CRLF': (text) =>
        iconv.encode(text.replace(/^\ufeff/, '').replace(/\r?\n/g, '\r\n'), 'windows-1252'),
    };
    const cases = ['caro-kann-black', 'french-black', 'rubinstein'].flatMap((name) =>
      Object.keys(FORMS).map((form) => [name, form]),
    );

    test.each(cases)('%s, %s, gets both sides’ edits and no other byte', (name, form) => {
      const text = readFileSync(join(DATA, 'repertoire', `${name}.pgn`), 'utf8');
      // Each side marks every other one of the moves that have a number and no note.
      const edited = (isMarked) => {
        let count = 0;
        const move = /\{[^}]*\}|(\d\. [NBRQ][a-h][1-8])(?= [a-hNBRQ])/g;
        return FORMS[form](
          text.replace(move, (all, plain) => (plain && isMarked(count++) ? `${plain}!?` : all)),
        );
      };
      const [base, ours, theirs, merged] = [() => false, (n) => n % 2, (n) => !(n % 2), () => true].map(
        edited,
      );
      expect(ours.equals(base) || theirs.equals(base)).toBe(false);
      const { git, read } = branches(base, ours, theirs);
      expect([git('merge', 'topic').exit, read().equals(merged)]).toEqual([0, true]);
      git('checkout', 'topic');
      expect([git('rebase', 'main^').exit, read().equals(merged)]).toEqual([0, true]);
    });
  });
});
