import type { Command } from '../command';

export const fetch: Command = {
  usage: '[options] SOURCE',
  summary: `Brings games from lichess or chess.com. Into the same file again, it adds only what is new.

SOURCE is one of:
  lichess:NAME, chess.com:NAME  all of a player's games. The profile's address works too
  an address on lichess         a game, a study, a chapter or a broadcast
  masters                       the last twelve months of master games (CC BY-SA 4.0), into a folder`,
  options: {
    out: { value: 'PATH', help: 'add to this file or folder instead of printing' },
    since: { value: 'DATE', help: 'only games from then on, like 2024 or 2024-03-07' },
    until: { value: 'DATE', help: 'only games up to then' },
    overwrite: { help: 'replace chapters and games that have changed both here and on the site' },
  },
  remarks: `LICHESS_TOKEN opens your private studies. HTTPS_PROXY and NO_PROXY are honoured.

Exit codes: 0 done, 1 changes of yours are in the way, 64 wrong call, 65 unusable reply or file,
66 no such player, game or study, 69 the site refused or cannot be reached, 73 --out cannot be written.`,
  run: async (args) => (await import('../fetch/run')).runFetch(args),
};
