// What there is to fetch, read from a name or an address.
import { t } from '../text/l10n';
import { quoted } from '../text/printable';

export type Site = 'lichess' | 'chess.com';

export interface Account {
  readonly kind: 'player';
  readonly site: Site;
  readonly name: string;
}

/** Something that has a page of its own on lichess. */
export interface LichessPage {
  readonly kind: 'game' | 'study' | 'round' | 'tournament';
  readonly id: string;
  /** One chapter of a study, or one board of a round. */
  readonly chapter?: string;
}

export type GameSource = Account | LichessPage | { readonly kind: 'masters' };

const NAME = /^\w[\w-]{1,49}$/;
const TOKEN = /\bli[po]_\w{20,}/;
const PREFIXED_NAME = /^(lichess|chess\.?com)(?:\.org)?:\s*@?(.*)$/i;
const ADDRESS = /^(?:https?:\/\/)?(?:\w+\.)?(lichess\.org|chess\.com)(\/[^?#\s]*)/i;
const CHESS_COM_PROFILE =
  /^(?:\/[a-z]{2}(?:-\w+)?)?\/(?:member|games\/archive|stats\/(?:overview|(?:live|daily)\/\w+)|pub\/player)\/([^/]+)/;
const LICHESS_PAGES: readonly (readonly [LichessPage['kind'], RegExp])[] = [
  ['study', /^\/(?:api\/)?study\/(?:embed\/)?(\w{8})(?:\/(\w{8}))?$/],
  ['round', /^\/(?:api\/)?broadcast\/(?:round|[^/]+\/[^/]+)\/(\w{8})(?:\/(\w{8}))?$/],
  ['tournament', /^\/broadcast\/[^/]+\/(\w{8})$/],
  // A player's own address for a game has four more letters.
  ['game', /^\/(?:(?:embed\/)?game\/(?:export\/)?)?([a-z\d]{8})(?:[\w-]{4})?(?:\/white|\/black)?$/i],
];

function account(site: Site, name: string): Account | string {
  return NAME.test(name) ? { kind: 'player', site, name } : t('{0} is no name of an account', quoted(name));
}

function siteAndPath(address: string): { site: Site; path: string } | undefined {
  const [, host, path] = ADDRESS.exec(address.trim()) ?? [];
  if (!host) return undefined;
  return { site: /^l/i.test(host) ? 'lichess' : 'chess.com', path: path.replace(/(\.pgn|\/)$/, '') };
}

export function lichessPageAt(address: string): LichessPage | undefined {
  const { site, path = '' } = siteAndPath(address) ?? {};
  for (const [kind, pattern] of site === 'lichess' ? LICHESS_PAGES : []) {
    const [, id, chapter] = pattern.exec(path) ?? [];
    if (id) return { kind, id, chapter };
  }
  return undefined;
}

/** The source, or else the reason that the text names none. */
export function readSource(written: string): GameSource | string {
  const text = written.trim();
  // It would be sent as a name, and quoted in a message.
  if (TOKEN.test(text)) return t('That is a lichess token, and no name or address');
  if (text.toLowerCase() === 'masters') return { kind: 'masters' };
  const prefixed = PREFIXED_NAME.exec(text);
  if (prefixed) return account(/^l/i.test(text) ? 'lichess' : 'chess.com', prefixed[2]);
  const { site, path = '' } = siteAndPath(text) ?? {};
  if (!site)
    return t(
      '{0} is nothing to fetch: give lichess:NAME, chess.com:NAME, masters, or an address on either site',
      quoted(text),
    );
  const name = (site === 'lichess' ? /^\/@\/([^/]+)/ : CHESS_COM_PROFILE).exec(path)?.[1];
  if (name) return account(site, name);
  if (site === 'chess.com') return t('chess.com gives games only by player: give chess.com:NAME');
  return lichessPageAt(text) ?? t('That address is no player, game, study or broadcast on lichess');
}

/** As `readSource`, but a bare name stands for that account on each site. */
export function sourcesMeantBy(written: string): GameSource[] | string {
  const source = readSource(written);
  if (typeof source !== 'string') return [source];
  const name = written.trim().replace(/^@/, '');
  if (!NAME.test(name) || TOKEN.test(name)) return source;
  return (['lichess', 'chess.com'] as const).map((site) => ({ kind: 'player', site, name }));
}

/** A text that `readSource` reads as this source. */
export function writeSource(source: GameSource): string {
  if (source.kind === 'masters') return 'masters';
  if (source.kind === 'player') return `${source.site}:${source.name}`;
  const folder = { game: '', study: 'study/', round: 'broadcast/-/-/', tournament: 'broadcast/-/' }[
    source.kind
  ];
  return `lichess.org/${folder}${source.id}${source.chapter ? `/${source.chapter}` : ''}`;
}

/** The name of a file for its games, or of a folder for `masters`. */
export function usualName(source: GameSource): string {
  if (source.kind === 'masters') return 'masters';
  if (source.kind === 'player') return `${source.site}-${source.name.toLowerCase()}.pgn`;
  return `lichess-${source.kind}-${source.id}${source.chapter ? `-${source.chapter}` : ''}.pgn`;
}
